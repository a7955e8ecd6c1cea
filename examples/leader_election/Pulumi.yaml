name: leader-election
description: A Lease for leader election, the RBAC to hold it, and a patch that tunes it
runtime: python
