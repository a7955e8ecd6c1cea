"""A notebook's stack through Pulumi's Automation API, and the guards around it."""
