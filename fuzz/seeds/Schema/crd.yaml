apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
spec:
  group: a.io
  scope: Cluster
  names: {kind: Toy, plural: toys}
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        type: object
        description: A `toy` */ $L.
        properties:
          a: {type: string, enum: [x, y-z], default: x, pattern: ^a, maxLength: 3}
          b: {type: integer, format: int32, minimum: 1, nullable: true}
          c: {x-kubernetes-int-or-string: true}
          d:
            type: array
            x-kubernetes-list-type: map
            x-kubernetes-list-map-keys: [k]
            items: {type: object, required: [k], properties: {k: {type: string}}}
