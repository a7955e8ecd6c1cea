"""Writes typed modules from the schema: for users' CRDs and charts, and for `api`."""
