"""Reads each side of a `diff`, and compares two sides as a whole."""
