"""One record of an object, whoever made it, and the one way in which it gets defaults and rules."""
