config:
  dynamic-resources:legacy: true
