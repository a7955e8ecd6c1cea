"""What is wrong between objects. `report.py` runs every check."""
