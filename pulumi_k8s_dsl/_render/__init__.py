"""Runs a program with no engine, to get its manifests."""
