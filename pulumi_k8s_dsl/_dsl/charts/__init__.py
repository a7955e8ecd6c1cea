"""A chart in a program: `edit`, `drop` and `find`, and what reaches its objects."""
