"""`scope` and `policy`."""
