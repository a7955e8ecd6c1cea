name: events
description: An Event about a release, and a patch that annotates it
runtime: python
