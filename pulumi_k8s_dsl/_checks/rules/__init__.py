"""What a rule is, and the rules that hold for many kinds. Start with `rule.py`."""
