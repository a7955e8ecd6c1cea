"""One object, whoever made it, gets its defaults, edits and rules. Start with `review.py`."""
