"""What an object is: its values, its schema, its tree and its record. It imports no other wing."""
