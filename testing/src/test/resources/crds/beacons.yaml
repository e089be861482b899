# Two versions that differ and have no conversion, and a default on the status.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: beacons.lights.example.com}
spec:
  group: lights.example.com
  scope: Namespaced
  names: {kind: Beacon, plural: beacons}
  versions:
  - name: v1
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              colour: {type: string}
              range:
                type: integer
                default: 5
                x-kubernetes-validations: [{rule: self < 9, message: too far, messageExpression: "'was %d'.format([oldSelf])"}]
              lamps: {type: object, additionalProperties: {type: integer, x-kubernetes-validations: [{rule: self > 0}]}}
          status: {type: object, default: {phase: Pending}, properties: {phase: {type: string}}}
  - name: v1beta1
    served: true
    storage: false
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec: {type: object, properties: {colour: {type: string}, fuel: {type: string}}}
