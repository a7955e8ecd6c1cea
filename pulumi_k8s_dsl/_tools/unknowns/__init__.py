"""What a program gets with no engine, where only a deployment knows the real value."""
