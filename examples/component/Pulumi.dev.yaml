config:
  component:overlay: dev
