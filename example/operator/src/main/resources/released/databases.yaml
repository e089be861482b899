# The baseline: the CRD with v1alpha1 alone. Replace it with the generated one at each release.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: databases.operator.example.com
spec:
  group: operator.example.com
  names:
    kind: Database
    listKind: DatabaseList
    plural: databases
    singular: database
    shortNames:
    - db
  scope: Namespaced
  versions:
  - name: v1alpha1
    served: true
    storage: true
    subresources:
      status: {}
    schema:
      openAPIV3Schema:
        description: A Valkey primary and its read-only replicas, as the first release had them.
        type: object
        required:
        - spec
        properties:
          apiVersion:
            description: The API group and version.
            type: string
          kind:
            description: The name of the kind.
            type: string
          metadata:
            type: object
          spec:
            description: What to run. A server checks only the version that is written, so the rules are here too.
            type: object
            required:
            - version
            - replicas
            - storage
            properties:
              version:
                description: The major version of Valkey.
                type: integer
                format: int32
                minimum: 7
                maximum: 2147483647
                x-kubernetes-validations:
                - rule: self >= oldSelf
                  message: an older version cannot read the data
              replicas:
                description: How many servers to run besides the primary.
                type: integer
                format: int32
                minimum: 0
                maximum: 8
              storage:
                description: The size of each server's volume.
                x-kubernetes-int-or-string: true
                anyOf:
                - type: integer
                - type: string
                pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?0*([0-9]{1,3}|1000)))?$
                maxLength: 1000
                x-kubernetes-validations:
                - rule: self == oldSelf
                  message: is immutable
          status:
            description: How far the servers have got.
            type: object
            properties:
              readyServers:
                description: How many servers take connections.
                type: integer
                format: int32
                minimum: -2147483648
                maximum: 2147483647
              conditions:
                description: '`Ready` is true when every server runs the present spec.'
                type: array
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys:
                - type
                items:
                  description: A controller's answer to one question about an object, such as whether it is ready.
                  type: object
                  required:
                  - type
                  - status
                  - lastTransitionTime
                  - reason
                  - message
                  properties:
                    type:
                      description: The question, such as `Ready`.
                      type: string
                    status:
                      description: '`True`, `False` or `Unknown`.'
                      type: string
                    observedGeneration:
                      description: The generation that the answer is about.
                      type: integer
                      format: int64
                    lastTransitionTime:
                      description: When the answer last changed.
                      type: string
                      format: date-time
                      pattern: ^[-0-9]{10}[Tt][:0-9]{8}([.,][0-9]+)?([Zz]|[+-][0-9]{2}:[0-9]{2})$
                    reason:
                      description: Why, as one CamelCase word for programs.
                      type: string
                    message:
                      description: Why, for people. May be empty.
                      type: string
        x-kubernetes-validations:
        - rule: self.metadata.name.matches('^[a-z][-a-z0-9]{0,51}$')
          message: 'the name must suit a Service and a StatefulSet: a letter first, no dots, and at most 52 characters'
