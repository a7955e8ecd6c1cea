"""What takes the objects of a program, and what happens when the program ends."""
