"""Refuses what the API server would take, but what would lose something under Pulumi."""
