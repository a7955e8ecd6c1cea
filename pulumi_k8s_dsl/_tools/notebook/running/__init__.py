"""What the objects of a notebook do in the cluster: their state, their logs and their ports."""
