"""From programs to manifests, and from manifests to programs."""
