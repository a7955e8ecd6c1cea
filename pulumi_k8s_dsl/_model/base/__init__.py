"""What every folder needs: errors, the user's line, and what we use of the SDK."""
