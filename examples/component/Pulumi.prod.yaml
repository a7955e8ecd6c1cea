config:
  component:overlay: prod
