"""Reads CustomResourceDefinitions into the schema, and checks objects against them."""
