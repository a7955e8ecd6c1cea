"""From a finished block to the SDK: what is sent, and what it depends on."""
