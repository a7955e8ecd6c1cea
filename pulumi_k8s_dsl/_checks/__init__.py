"""What is wrong with one object, and between the objects of a stack."""
