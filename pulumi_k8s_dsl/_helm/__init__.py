"""Charts, kustomize folders and groups of YAML files, apart from any run of a program."""
