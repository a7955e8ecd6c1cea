"""Reading YAML as kubectl and the Pulumi CLI do, and writing it."""
