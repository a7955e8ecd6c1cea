"""`make bench`: this library beside the plain SDK and its peers."""
