"""Keeps the blocks of a notebook's cells."""
