"""What kinds and fields there are."""
