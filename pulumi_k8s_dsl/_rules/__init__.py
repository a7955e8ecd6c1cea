"""The API server's rules, in a file for each subject. Start with `rule.py`."""
