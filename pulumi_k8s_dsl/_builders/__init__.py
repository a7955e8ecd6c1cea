"""What users call: factories, builders, options and scopes."""
