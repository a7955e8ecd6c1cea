"""What every other folder needs: errors, the user's line, and the SDK's unexported names."""
