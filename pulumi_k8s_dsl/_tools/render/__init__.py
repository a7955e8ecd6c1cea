"""Runs a program with no engine, to get its records and its manifests."""
