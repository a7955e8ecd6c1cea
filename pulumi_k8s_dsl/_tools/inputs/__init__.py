"""Finds and reads what a command is given."""
