"""Reads the values of a chart into the schema, for `generate` and `explain`."""
