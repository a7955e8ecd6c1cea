name: custom-resources
description: A typed builder for a CRD of our own
runtime: python
