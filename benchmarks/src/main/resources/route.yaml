apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: routes.traffic.example.com
spec:
  group: traffic.example.com
  scope: Namespaced
  names: {kind: Route, plural: routes}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              hosts: {type: array, items: {type: string}}
              gateway: {type: string}
              rules:
                type: array
                items:
                  type: object
                  properties:
                    path: {type: string}
                    method: {type: string}
                    timeoutSeconds: {type: integer, format: int32}
                    headers: {type: object, additionalProperties: {type: string}}
                    backends:
                      type: array
                      items:
                        type: object
                        properties:
                          service: {type: string}
                          port: {type: integer, format: int32}
                          weight: {type: integer, format: int32}
                          tls: {type: boolean}
