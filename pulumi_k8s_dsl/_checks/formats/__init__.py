"""The formats of single values, such as names, quantities and times."""
