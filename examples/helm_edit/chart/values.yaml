# How many servers run.
replicas: 1
# The requests and limits of each server.
resources: {}
tolerations: []
