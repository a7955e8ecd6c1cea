"""The API server's rules for all other built-in kinds, in a file for each subject."""
