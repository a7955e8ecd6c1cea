"""Where a chart comes from, and the tools that build it."""
