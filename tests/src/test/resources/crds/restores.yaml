apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: restores.cold-store.example.com
spec:
  group: cold-store.example.com
  scope: Namespaced
  names: {kind: Restore, plural: restores}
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
                image: {type: string, description: 'Deprecated: use worker.'}
                source:
                  type: object
                  properties:
                    bucket: {type: string}
                    region: {type: string}
                worker:
                  type: object
                  required: [name]
                  properties:
                    name: {type: string}
                    image: {type: string}
                    imagePullPolicy: {type: string}
                    env:
                      type: array
                      items:
                        type: object
                        required: [name]
                        properties:
                          name: {type: string}
                          value: {type: string}
                    ports:
                      type: array
                      items:
                        type: object
                        required: [containerPort]
                        properties:
                          containerPort: {type: integer, format: int32}
                          protocol: {type: string}
            status:
              type: object
              properties:
                conditions:
                  type: array
                  items:
                    type: object
                    required: [type, status, reason, message, lastTransitionTime]
                    properties:
                      type: {type: string, maxLength: 316}
                      status: {type: string, enum: ['True', 'False', Unknown]}
                      reason: {type: string, minLength: 1}
                      message: {type: string}
                      lastTransitionTime: {type: string, format: date-time}
