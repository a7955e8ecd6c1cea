"""Builders, values, scopes and the life of a resource. Nothing here knows a kind."""
