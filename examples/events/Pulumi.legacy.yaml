config:
  events:legacy: true
