apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: lanterns.fake.example.com}
spec:
  group: fake.example.com
  scope: Namespaced
  names: {kind: Lantern, plural: lanterns, singular: lantern, shortNames: [lt]}
  versions:
  - name: v1
    served: true
    storage: true
    selectableFields: [{jsonPath: .spec.colour}]
    subresources:
      status: {}
      scale: {specReplicasPath: .spec.replicas, statusReplicasPath: .status.replicas}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            x-kubernetes-validations:
            - {rule: '!has(self.low) || !has(self.high) || self.low <= self.high', message: low is above high}
            properties:
              replicas: {type: integer, format: int32}
              colour: {type: string, enum: [a, b], default: a}
              low: {type: integer}
              high: {type: integer, maximum: 100}
              serial:
                type: string
                x-kubernetes-validations: [{rule: 'self == oldSelf || oldSelf != "fixed"'}]
              ratio: {type: number}
              port: {x-kubernetes-int-or-string: true}
              hint: {type: string, nullable: true}
              wick:
                type: object
                properties:
                  length: {type: integer, default: 1}
                  braid: {type: object, properties: {strands: {type: integer}}}
              hook:
                type: object
                x-kubernetes-map-type: atomic
                properties: {wall: {type: string}, height: {type: integer, default: 2}}
              panes:
                type: array
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [side, glass]
                items:
                  type: object
                  required: [side]
                  properties:
                    side: {type: integer}
                    glass: {type: string, default: a}
                    marks: {type: array, x-kubernetes-list-type: set, items: {type: string}}
              rooms:
                type: object
                additionalProperties:
                  type: object
                  properties: {lit: {type: boolean}, hours: {type: array, items: {type: integer}}}
              notes:
                type: object
                x-kubernetes-preserve-unknown-fields: true
                properties: {author: {type: string}}
              anything: {x-kubernetes-preserve-unknown-fields: true}
              spare: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
          status:
            type: object
            properties:
              replicas: {type: integer, format: int32}
              phase: {type: string, maxLength: 8}
              seen: {type: array, x-kubernetes-list-type: set, items: {type: string}}
