"""From a finished block to Pulumi: what is sent, and what it depends on."""
