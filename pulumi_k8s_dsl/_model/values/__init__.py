"""What a body holds, how it is walked, and how it is sent and printed."""
