name: component
description: A reusable ComponentResource, with dev and prod overlays on one base
runtime: python
