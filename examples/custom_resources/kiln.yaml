apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: kilns.demo.example
spec:
  group: demo.example
  scope: Namespaced
  names: {kind: Kiln, plural: kilns}
  versions:
  - name: v1
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        description: A kiln, and how to fire it.
        type: object
        required: [spec]
        properties:
          spec:
            type: object
            required: [fuel]
            x-kubernetes-validations:
            - rule: "self.fuel != 'Wood' || !has(self.stages) || self.stages.all(s, s.celsius <= 1300)"
              message: a wood fire stays below 1300 degrees
              fieldPath: .stages
            properties:
              fuel:
                description: What heats the kiln.
                type: string
                enum: [Electric, Gas, Wood]
              secretName:
                description: The Secret with the glaze recipes.
                type: string
              stages:
                description: The firings, in order.
                type: array
                maxItems: 20
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [name]
                items:
                  type: object
                  required: [name, celsius]
                  properties:
                    name: {type: string}
                    celsius: {type: integer, minimum: 100, maximum: 1400}
                    hold: {type: string, pattern: '^[0-9]+[mh]$'}
          status:
            type: object
            properties:
              celsius: {type: integer}
              conditions:
                type: array
                items:
                  type: object
                  required: [type]
                  properties:
                    type: {type: string}
