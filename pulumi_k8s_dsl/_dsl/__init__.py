"""What a program calls, and the way from there to Pulumi."""
