"""Writes Python that people will read."""
