"""What users call: factories, builders, options and shortcuts."""
