name: web-app
description: A web application with config, a secret, probes and an Ingress
runtime: python
