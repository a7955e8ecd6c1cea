"""The objects that the provider would make of a chart."""
