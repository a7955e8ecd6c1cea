name: helm-patch
description: A Helm chart, and a patch for a setting that the chart does not offer
runtime: python
