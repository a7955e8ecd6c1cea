"""The commands, `render` for tests, and notebooks. A deployment needs none of these."""
