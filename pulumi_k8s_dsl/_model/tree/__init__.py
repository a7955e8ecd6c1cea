"""The values that builders collect: how they get in, and how they come out."""
