"""How a policy reaches the objects that no builder makes."""
