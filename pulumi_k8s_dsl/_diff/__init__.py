"""What changes from one set of objects to another, for `diff` and for a notebook."""
