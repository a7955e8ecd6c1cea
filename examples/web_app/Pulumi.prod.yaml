config:
  web-app:replicas: 5
  web-app:greeting: Welcome
