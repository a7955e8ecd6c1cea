name: priority-classes
description: Scheduling tiers made in a loop, a patch, and a Job that uses one
runtime: python
