"""Keeps secrets out of the state as plain text."""
