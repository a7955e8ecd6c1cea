"""The API server's rules for pods, and for what runs them."""
