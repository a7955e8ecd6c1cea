"""The one record of an object, with its lines, its settings and its findings."""
