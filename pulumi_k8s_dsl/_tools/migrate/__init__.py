"""Plain SDK code to builders.

`sdk_calls` reads each call into a tree, whose leaves may be the user's own expressions. `placing`
has `convert`'s writer spell it, `rewriting` edits the file, and `proof` runs both programs.
"""
