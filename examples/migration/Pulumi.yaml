name: migration
description: Runs a migration Job, and rolls out the new version once that has succeeded
runtime: python
