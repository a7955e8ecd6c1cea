"""The objects of a chart, a kustomize folder or YAML files: editing, dropping and finding them."""
