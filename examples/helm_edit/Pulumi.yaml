name: helm-edit
description: A Helm chart with an edit, a drop and a reference to its Service
runtime: python
