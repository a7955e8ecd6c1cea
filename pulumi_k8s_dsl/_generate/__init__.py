"""Writes typed modules from the schema: for users' CRDs, and for `api`."""
