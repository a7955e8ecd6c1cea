name: dynamic-resources
description: A GPU for a pod through dynamic resource allocation, in v1 and v1alpha2
runtime: python
