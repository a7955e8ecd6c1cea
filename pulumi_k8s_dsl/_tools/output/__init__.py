"""The forms in which the commands print or store their results."""
