- id: pulumi-k8s-dsl-check
  name: pulumi-k8s-dsl check
  description: Finds mistakes in Kubernetes programs and manifests, and in the links between objects.
  entry: pulumi-k8s-dsl check
  language: python
  types_or: [python, yaml, json]
  # A link crosses files, so the hook checks the paths in `args` whichever file changed.
  pass_filenames: false
  args: ["."]
