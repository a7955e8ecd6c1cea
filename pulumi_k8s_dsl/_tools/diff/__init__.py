"""What changes from one list of records to another, for `diff` and for a notebook."""
