apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: backups.cold-store.example.com
spec:
  group: cold-store.example.com
  scope: Namespaced
  names: {kind: Backup, plural: backups}
  versions:
    - name: v1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: Copies a volume on a schedule.
          type: object
          properties:
            spec:
              type: object
              required: [schedule]
              properties:
                schedule: {type: string, description: 'A cron line, such as */5 * * * *.'}
                mode: {type: string, enum: [Full, Incremental], default: Full}
                default: {type: boolean}
                retention:
                  type: object
                  properties:
                    days: {type: integer, format: int32, minimum: 1}
                template:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
            status:
              type: object
              properties:
                lastRun: {type: string, format: date-time}
