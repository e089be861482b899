# Valid objects that between them use every field of the kinds that have rules, and the required
# fields of the other kinds. BuiltInRulesTest mutates them.
apiVersion: v1
kind: Pod
metadata:
  name: containers
  labels: {app: shop}
  annotations: {controller.kubernetes.io/pod-deletion-cost: '5', container.apparmor.security.beta.kubernetes.io/side: runtime/default}
spec:
  activeDeadlineSeconds: 600
  automountServiceAccountToken: false
  enableServiceLinks: false
  hostname: shop
  subdomain: shops
  setHostnameAsFQDN: true
  hostnameOverride: shop
  imagePullSecrets: [{name: registry}]
  restartPolicy: OnFailure
  serviceAccountName: shop
  shareProcessNamespace: true
  terminationGracePeriodSeconds: 20
  readinessGates: [{conditionType: example.com/ready}]
  resourceClaims: [{name: gpu, resourceClaimName: gpu}, {name: nic, resourceClaimTemplateName: nic}]
  dnsPolicy: None
  dnsConfig: {nameservers: [10.0.0.10], searches: [example.com], options: [{name: ndots, value: '2'}]}
  hostAliases: [{ip: 10.0.0.1, hostnames: [db.example.com]}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: data, readOnly: true}}, {name: scratch}, {name: disk, persistentVolumeClaim: {claimName: disk}}]
  initContainers:
  - {name: setup, image: 'registry.example.com:5000/setup', command: [sh], args: [-c, 'true']}
  - {name: side, image: 'side:latest', restartPolicy: Always, startupProbe: {exec: {command: [check]}}, ports: [{containerPort: 81, hostPort: 8081}]}
  containers:
  - name: app
    image: shop:1.4
    imagePullPolicy: Never
    workingDir: /work
    stdin: true
    stdinOnce: true
    tty: true
    terminationMessagePath: /end
    terminationMessagePolicy: FallbackToLogsOnError
    ports: [{name: http, containerPort: 8080, hostPort: 8080, hostIP: 10.0.0.2}, {name: dns, containerPort: 53, protocol: UDP}]
    env:
    - {name: PLAIN, value: text}
    - {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
    - {name: APP, valueFrom: {fieldRef: {apiVersion: v1, fieldPath: "metadata.labels['app']"}}}
    - {name: CPU, valueFrom: {resourceFieldRef: {containerName: app, resource: limits.cpu, divisor: 1m}}}
    - {name: MEMORY, valueFrom: {resourceFieldRef: {resource: requests.memory}}}
    - {name: MODE, valueFrom: {configMapKeyRef: {name: shop, key: mode, optional: true}}}
    - {name: KEY, valueFrom: {secretKeyRef: {name: shop, key: key, optional: true}}}
    envFrom: [{prefix: A_, configMapRef: {name: shop, optional: true}}, {secretRef: {name: shop, optional: true}}]
    resources:
      limits: {cpu: '1', memory: 1Gi, ephemeral-storage: 1Gi, hugepages-2Mi: 4Mi, example.com/gpu: '1'}
      requests: {cpu: 0.5, memory: 512Mi, example.com/gpu: '1'}
      claims: [{name: gpu, request: one}, {name: nic}]
    resizePolicy: [{resourceName: cpu, restartPolicy: NotRequired}, {resourceName: memory, restartPolicy: RestartContainer}]
    volumeMounts:
    - {name: data, mountPath: /data, subPath: shop, readOnly: true, recursiveReadOnly: Enabled}
    - {name: scratch, mountPath: /tmp, subPathExpr: $(POD), mountPropagation: HostToContainer}
    volumeDevices: [{name: disk, devicePath: /dev/disk}]
    livenessProbe:
      httpGet: {host: localhost, path: /live, port: http, scheme: HTTPS, httpHeaders: [{name: X-Probe, value: live}]}
      initialDelaySeconds: 1
      timeoutSeconds: 2
      periodSeconds: 3
      successThreshold: 1
      failureThreshold: 4
      terminationGracePeriodSeconds: 5
    readinessProbe: {tcpSocket: {host: localhost, port: 8080}, successThreshold: 2}
    startupProbe: {grpc: {port: 9090}}
    lifecycle: {postStart: {httpGet: {port: 8080}}, preStop: {sleep: {seconds: 5}}, stopSignal: SIGINT}
  - name: log
    image: log@sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
    lifecycle: {postStart: {exec: {command: [start]}}, preStop: {tcpSocket: {port: 1}}}
    readinessProbe: {grpc: {port: 9091, service: log}}
---
apiVersion: v1
kind: Pod
metadata: {name: scheduling, labels: {app: shop, track: stable}}
spec:
  schedulerName: other
  schedulingGates: [{name: example.com/quota}, {name: second}]
  nodeSelector: {example.com/disk: fast}
  resources: {limits: {cpu: '2', memory: 2Gi}, requests: {memory: 1Gi}}
  tolerations:
  - {key: example.com/spot, operator: Equal, value: 'yes', effect: NoExecute, tolerationSeconds: 30}
  - {operator: Exists, effect: NoSchedule}
  topologySpreadConstraints:
  - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, minDomains: 2, nodeAffinityPolicy: Honor, nodeTaintsPolicy: Ignore, labelSelector: {matchLabels: {app: shop}}, matchLabelKeys: [track]}
  - {maxSkew: 2, topologyKey: host, whenUnsatisfiable: ScheduleAnyway}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions: [{key: zone, operator: In, values: [a, b]}, {key: cores, operator: Gt, values: ['4']}]
          matchFields: [{key: metadata.name, operator: NotIn, values: [node-1]}]
      preferredDuringSchedulingIgnoredDuringExecution:
      - {weight: 10, preference: {matchExpressions: [{key: gpu, operator: Exists}, {key: zone, operator: In, values: [a]}]}}
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: zone, namespaces: [shop], labelSelector: {matchExpressions: [{key: app, operator: In, values: [db]}]}, matchLabelKeys: [track]}
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - {weight: 100, podAffinityTerm: {topologyKey: host, labelSelector: {matchLabels: {app: shop}}, namespaceSelector: {matchLabels: {team: a}}, mismatchLabelKeys: [track]}}
  containers: [{name: app, image: shop, resources: {limits: {cpu: '1'}, requests: {memory: 256Mi}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: linux}
spec:
  os: {name: linux}
  hostUsers: false
  nodeName: node-1
  securityContext:
    runAsUser: 1000
    runAsGroup: 1000
    runAsNonRoot: true
    fsGroup: 2000
    fsGroupChangePolicy: OnRootMismatch
    supplementalGroups: [3000]
    supplementalGroupsPolicy: Strict
    seLinuxChangePolicy: Recursive
    seLinuxOptions: {user: u, role: r, type: t, level: 's0:c1'}
    seccompProfile: {type: RuntimeDefault}
    appArmorProfile: {type: Localhost, localhostProfile: shop}
    sysctls: [{name: net.core.somaxconn, value: '1024'}, {name: kernel.shmmax, value: '1'}]
  containers:
  - name: app
    image: shop:1
    securityContext:
      allowPrivilegeEscalation: false
      privileged: false
      procMount: Unmasked
      readOnlyRootFilesystem: true
      runAsUser: 1
      runAsGroup: 1
      runAsNonRoot: true
      capabilities: {add: [NET_BIND_SERVICE], drop: [ALL]}
      seLinuxOptions: {level: 's0:c2'}
      seccompProfile: {type: Localhost, localhostProfile: profiles/shop.json}
      appArmorProfile: {type: Unconfined}
---
apiVersion: v1
kind: Pod
metadata: {name: windows}
spec:
  os: {name: windows}
  hostNetwork: true
  securityContext: {windowsOptions: {hostProcess: false, runAsUserName: 'NT AUTHORITY\SYSTEM', gmsaCredentialSpecName: shop, gmsaCredentialSpec: '{}'}}
  containers:
  - {name: app, image: 'shop:1', ports: [{containerPort: 80}, {containerPort: 81, hostPort: 81}], securityContext: {windowsOptions: {hostProcess: false}}}
  - {name: log, image: 'log:1'}
---
apiVersion: v1
kind: Pod
metadata: {name: volumes}
spec:
  hostPID: true
  hostIPC: true
  serviceAccount: shop
  containers: [{name: app, image: 'shop:1', restartPolicy: Always, volumeMounts: [{name: j, mountPath: /model}]}]
  volumes:
  - {name: j, image: {reference: 'model:1'}}
  - {name: a, emptyDir: {medium: Memory, sizeLimit: 1Gi}}
  - {name: b, hostPath: {path: /var/log, type: Directory}}
  - {name: c, configMap: {name: shop, optional: true, defaultMode: 256, items: [{key: a, path: a, mode: 256}]}}
  - {name: d, secret: {secretName: shop, optional: true, items: [{key: a, path: b/c}]}}
  - name: e
    downwardAPI:
      items: [{path: labels, mode: 256, fieldRef: {fieldPath: metadata.labels}}, {path: cpu, resourceFieldRef: {containerName: app, resource: limits.memory, divisor: 1Mi}}]
  - name: f
    projected:
      sources:
      - {configMap: {name: shop, optional: true, items: [{key: a, path: a}]}}
      - {secret: {name: shop, optional: true, items: [{key: a, path: b}]}}
      - {downwardAPI: {items: [{path: c, fieldRef: {fieldPath: metadata.name}}]}}
      - {serviceAccountToken: {path: token, audience: shop, expirationSeconds: 600}}
      - {clusterTrustBundle: {name: roots, path: roots}}
  - {name: g, csi: {driver: csi.example.com, fsType: ext4, readOnly: true, volumeAttributes: {a: b}, nodePublishSecretRef: {name: shop}}}
  - name: h
    ephemeral:
      volumeClaimTemplate: {metadata: {labels: {a: b}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
  - {name: i, nfs: {server: nfs.example.com, path: /shop, readOnly: true}}
---
apiVersion: v1
kind: Pod
metadata: {name: old-volumes}
spec:
  containers: [{name: app, image: 'shop:1'}]
  volumes:
  - {name: a, awsElasticBlockStore: {volumeID: v, fsType: ext4, partition: 1, readOnly: true}}
  - {name: b, azureDisk: {diskName: d, diskURI: 'https://example.com/d'}}
  - {name: c, azureFile: {secretName: s, shareName: s, readOnly: true}}
  - {name: d, cephfs: {monitors: ['m:1'], path: /, user: u, secretFile: /s, secretRef: {name: s}}}
  - {name: e, cinder: {volumeID: v, secretRef: {name: s}}}
  - {name: f, fc: {targetWWNs: [w], lun: 1}}
  - {name: g, flexVolume: {driver: d, options: {a: b}, secretRef: {name: s}}}
  - {name: h, flocker: {datasetName: d}}
  - {name: i, gcePersistentDisk: {pdName: d, partition: 1}}
  - {name: j, gitRepo: {repository: r, revision: main, directory: src}}
  - {name: k, glusterfs: {endpoints: e, path: p}}
  - {name: l, iscsi: {targetPortal: 't:1', iqn: 'iqn.2001-04.com.example:a', lun: 1, chapAuthSession: true, secretRef: {name: s}, initiatorName: 'iqn.2001-04.com.example:b', portals: ['p:1']}}
  - {name: m, photonPersistentDisk: {pdID: d}}
  - {name: 'n', portworxVolume: {volumeID: v}}
  - {name: o, quobyte: {registry: 'r:1', volume: v, tenant: t, user: u, group: g}}
  - {name: p, rbd: {monitors: ['m:1'], image: i}}
  - {name: q, scaleIO: {gateway: g, system: s, volumeName: v, secretRef: {name: s}}}
  - {name: r, storageos: {volumeName: v, volumeNamespace: shop, secretRef: {name: s}}}
  - {name: s, vsphereVolume: {volumePath: p}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop, labels: {app: shop}, annotations: {example.com/note: a}, finalizers: [example.com/keep]}
spec:
  replicas: 0
  paused: true
  minReadySeconds: 5
  progressDeadlineSeconds: 60
  revisionHistoryLimit: 2
  strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}}
  selector: {matchLabels: {app: shop}, matchExpressions: [{key: track, operator: NotIn, values: [old]}]}
  template:
    metadata: {labels: {app: shop, track: stable}, annotations: {example.com/note: a}}
    spec:
      hostNetwork: true
      priorityClassName: high
      preemptionPolicy: Never
      runtimeClassName: sandbox
      overhead: {cpu: 100m}
      topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: shop}}, matchLabelKeys: [track]}]
      containers: [{name: app, image: shop, ports: [{containerPort: 80}], resources: {limits: {cpu: '1'}}}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 0
  serviceName: db
  minReadySeconds: 1
  revisionHistoryLimit: 2
  podManagementPolicy: Parallel
  ordinals: {start: 1}
  persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}
  updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 1, maxUnavailable: 1}}
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec: {containers: [{name: db, image: 'db:1', volumeMounts: [{name: data, mountPath: /data}], volumeDevices: [{name: raw, devicePath: /dev/raw}]}], hostname: db, subdomain: db, volumes: [{name: data, nfs: {server: a, path: /a}}]}
  volumeClaimTemplates:
  - {metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], storageClassName: fast, resources: {requests: {storage: 1Gi}}}}
  - {metadata: {name: raw}, spec: {accessModes: [ReadWriteOnce], volumeMode: Block, resources: {requests: {storage: 1Gi}}}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  minReadySeconds: 1
  revisionHistoryLimit: 2
  updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 10%, maxUnavailable: 0}}
  selector: {matchLabels: {app: agent}}
  template: {metadata: {labels: {app: agent}}, spec: {containers: [{name: agent, image: 'agent:1'}]}}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: shop}
spec:
  replicas: 0
  minReadySeconds: 1
  selector: {matchLabels: {app: set}}
  template: {metadata: {labels: {app: set}}, spec: {containers: [{name: app, image: 'shop:1'}]}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: indexed}
spec:
  completionMode: Indexed
  completions: 5
  parallelism: 5
  activeDeadlineSeconds: 60
  backoffLimit: 3
  backoffLimitPerIndex: 1
  maxFailedIndexes: 2
  ttlSecondsAfterFinished: 60
  managedBy: example.com/queue
  suspend: true
  podReplacementPolicy: Failed
  successPolicy: {rules: [{succeededIndexes: '0,2-3', succeededCount: 2}]}
  podFailurePolicy:
    rules:
    - {action: FailIndex, onExitCodes: {containerName: work, operator: In, values: [1, 42]}}
    - {action: Ignore, onPodConditions: [{type: DisruptionTarget}]}
  template: {metadata: {labels: {app: work}}, spec: {restartPolicy: Never, nodeSelector: {a: b}, containers: [{name: work, image: 'work:1'}]}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: manual}
spec:
  manualSelector: true
  selector: {matchLabels: {app: work}}
  template: {metadata: {labels: {app: work}}, spec: {restartPolicy: OnFailure, containers: [{name: work, image: 'work:1'}]}}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: nightly}
spec:
  schedule: 0,30 */2 1-15 JAN-jun mon
  timeZone: Europe/Berlin
  concurrencyPolicy: Forbid
  startingDeadlineSeconds: 60
  successfulJobsHistoryLimit: 1
  failedJobsHistoryLimit: 2
  suspend: true
  jobTemplate:
    metadata: {labels: {app: work}}
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: work, image: 'work:1'}]}}}
---
apiVersion: v1
kind: Service
metadata: {name: balanced}
spec:
  type: LoadBalancer
  selector: {app: shop}
  allocateLoadBalancerNodePorts: true
  externalIPs: [192.0.2.1]
  externalTrafficPolicy: Local
  internalTrafficPolicy: Local
  ipFamilies: [IPv4]
  ipFamilyPolicy: SingleStack
  loadBalancerClass: example.com/balancer
  loadBalancerIP: 192.0.2.2
  loadBalancerSourceRanges: [192.0.2.0/24]
  publishNotReadyAddresses: true
  sessionAffinity: ClientIP
  sessionAffinityConfig: {clientIP: {timeoutSeconds: 60}}
  trafficDistribution: PreferClose
  ports: [{name: http, port: 80, targetPort: http, appProtocol: http}, {name: dns, port: 53, protocol: UDP, targetPort: 5353}]
---
{apiVersion: v1, kind: Service, metadata: {name: headless}, spec: {clusterIP: None, clusterIPs: [None], selector: {app: db}}}
---
{apiVersion: v1, kind: Service, metadata: {name: plain}, spec: {ports: [{port: 80}]}}
---
{apiVersion: v1, kind: Service, metadata: {name: node}, spec: {type: NodePort, ports: [{port: 80, nodePort: 30047}]}}
---
{apiVersion: v1, kind: Service, metadata: {name: alias}, spec: {type: ExternalName, externalName: db.example.com.}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: shop, annotations: {kubernetes.io/ingress.class: public}}
spec:
  ingressClassName: public
  defaultBackend: {resource: {apiGroup: example.com, kind: Bucket, name: pages}}
  tls: [{hosts: [shop.example.com, '*.example.com'], secretName: shop}]
  rules:
  - host: shop.example.com
    http:
      paths:
      - {path: /, pathType: Prefix, backend: {service: {name: shop, port: {number: 80}}}}
      - {pathType: ImplementationSpecific, backend: {service: {name: shop, port: {name: http}}}}
  - {host: '*.example.com'}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: shop}
spec:
  podSelector: {matchLabels: {app: shop}}
  policyTypes: [Ingress, Egress]
  ingress:
  - from: [{podSelector: {matchLabels: {app: web}}, namespaceSelector: {matchLabels: {team: a}}}, {ipBlock: {cidr: 10.0.0.0/8, except: [10.1.0.0/16]}}]
    ports: [{port: http}]
  egress: [{to: [{ipBlock: {cidr: '2001:db8::/32', except: ['2001:db8:1::/48']}}], ports: [{protocol: UDP, port: 53, endPort: 54}]}]
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: shop}, immutable: true, data: {mode: fast}, binaryData: {logo: YQ==}}
---
{apiVersion: v1, kind: Secret, metadata: {name: plain}, immutable: true, data: {a: YQ==}, stringData: {b: text}}
---
{apiVersion: v1, kind: Secret, metadata: {name: tls}, type: kubernetes.io/tls, data: {tls.crt: YQ==, tls.key: YQ==}}
---
{apiVersion: v1, kind: Secret, metadata: {name: basic}, type: kubernetes.io/basic-auth, stringData: {username: ann}}
---
{apiVersion: v1, kind: Secret, metadata: {name: ssh}, type: kubernetes.io/ssh-auth, stringData: {ssh-privatekey: key}}
---
{apiVersion: v1, kind: Secret, metadata: {name: pull}, type: kubernetes.io/dockerconfigjson, stringData: {.dockerconfigjson: '{}'}}
---
{apiVersion: v1, kind: Secret, metadata: {name: old-pull}, type: kubernetes.io/dockercfg, stringData: {.dockercfg: '{}'}}
---
{apiVersion: v1, kind: Secret, metadata: {name: token, annotations: {kubernetes.io/service-account.name: shop}}, type: kubernetes.io/service-account-token}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec:
  accessModes: [ReadWriteOnce, ReadOnlyMany]
  storageClassName: fast
  volumeAttributesClassName: gold
  volumeMode: Block
  volumeName: disk
  selector: {matchLabels: {disk: fast}}
  resources: {requests: {storage: 1Gi}, limits: {storage: 2Gi}}
  dataSource: {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: nightly}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: copy}
spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, dataSourceRef: {kind: PersistentVolumeClaim, name: data}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: shop}, automountServiceAccountToken: false, secrets: [{name: token, namespace: shop}], imagePullSecrets: [{name: pull}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: reader}, rules: [{apiGroups: [''], resources: [pods], resourceNames: [shop], verbs: [get]}]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: reader}
aggregationRule: {clusterRoleSelectors: [{matchLabels: {example.com/reader: 'true'}}]}
rules: [{nonResourceURLs: [/healthz], verbs: [get]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: reader}
roleRef: {kind: Role, name: reader}
subjects: [{kind: ServiceAccount, name: shop}, {kind: User, name: ann}, {kind: Group, apiGroup: rbac.authorization.k8s.io, name: staff}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: reader}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: reader}
subjects: [{kind: ServiceAccount, name: shop, namespace: shop}]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: shop}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: shop}
  minReplicas: 2
  maxReplicas: 5
  behavior:
    scaleUp: {selectPolicy: Min, stabilizationWindowSeconds: 10, tolerance: '0.1', policies: [{type: Pods, value: 1, periodSeconds: 60}]}
  metrics:
  - {type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 60}}}
  - {type: ContainerResource, containerResource: {name: memory, container: app, target: {type: AverageValue, averageValue: 1Gi}}}
  - {type: Pods, pods: {metric: {name: requests, selector: {matchLabels: {a: b}}}, target: {type: AverageValue, averageValue: '10'}}}
  - {type: Object, object: {describedObject: {apiVersion: v1, kind: Service, name: shop}, metric: {name: requests}, target: {type: Value, value: '10'}}}
  - {type: External, external: {metric: {name: queue}, target: {type: Value, value: '10'}}}
---
{apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, metadata: {name: old}, spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: shop}, maxReplicas: 5, targetCPUUtilizationPercentage: 60}}
---
{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: shop}, spec: {minAvailable: 50%, unhealthyPodEvictionPolicy: AlwaysAllow, selector: {matchLabels: {app: shop}}}}
---
{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: db}, spec: {maxUnavailable: 1}}
---
{apiVersion: v1, kind: PodTemplate, metadata: {name: shop}, template: {spec: {containers: [{name: app, image: shop}]}}}
---
{apiVersion: v1, kind: ReplicationController, metadata: {name: shop}, spec: {replicas: 0, selector: {app: rc}, template: {metadata: {labels: {app: rc}}, spec: {containers: [{name: app, image: shop}]}}}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: shop}}
---
{apiVersion: v1, kind: Node, metadata: {name: node-1}, spec: {taints: [{key: a, effect: NoSchedule}]}, status: {addresses: [{type: Hostname, address: a}]}}
---
{apiVersion: v1, kind: Endpoints, metadata: {name: shop}, subsets: [{addresses: [{ip: 10.0.0.1}], ports: [{port: 80, protocol: TCP}]}]}
---
{apiVersion: v1, kind: Event, metadata: {name: seen}, involvedObject: {kind: Pod, name: shop, namespace: <ns>}, reason: Seen}
---
{apiVersion: v1, kind: LimitRange, metadata: {name: shop}, spec: {limits: [{type: Container, max: {cpu: '1'}}]}}
---
{apiVersion: v1, kind: ResourceQuota, metadata: {name: shop}, spec: {hard: {pods: '1'}, scopes: [BestEffort], scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: Exists}]}}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: disk}
spec:
  accessModes: [ReadWriteOnce]
  capacity: {storage: 1Gi}
  persistentVolumeReclaimPolicy: Retain
  volumeMode: Filesystem
  csi: {driver: csi.example.com, volumeHandle: disk}
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [a]}]}]}}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: shop}
addressType: IPv4
endpoints: [{addresses: [10.0.0.1], hints: {forZones: [{name: a}], forNodes: [{name: a}]}}]
ports: [{port: 80, protocol: TCP}]
---
{apiVersion: events.k8s.io/v1, kind: Event, metadata: {name: seen}, eventTime: '2030-01-01T00:00:00.000000Z', regarding: {kind: Pod, name: shop, namespace: <ns>}, type: Normal, reason: Seen, action: See, reportingController: example.com/a, reportingInstance: a, series: {count: 2, lastObservedTime: '2030-01-01T00:00:00.000000Z'}}
---
{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: shop}, spec: {holderIdentity: a}}
---
{apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: public}, spec: {controller: example.com/a, parameters: {kind: K, name: a}}}
---
{apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: sandbox}, handler: sandbox, scheduling: {tolerations: [{key: a, operator: Exists}]}}
---
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 10, preemptionPolicy: Never}
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: fast}, provisioner: example.com/a, reclaimPolicy: Retain, volumeBindingMode: Immediate, allowedTopologies: [{matchLabelExpressions: [{key: zone, values: [a]}]}]}
---
{apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: csi.example.com}, spec: {tokenRequests: [{audience: a}]}}
---
{apiVersion: storage.k8s.io/v1, kind: CSINode, metadata: {name: node-1}, spec: {drivers: [{name: csi.example.com, nodeID: a}]}}
---
{apiVersion: storage.k8s.io/v1, kind: CSIStorageCapacity, metadata: {name: fast}, storageClassName: fast, nodeTopology: {matchLabels: {zone: a}}}
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata: {name: disk}
spec: {attacher: csi.example.com, nodeName: node-1, source: {persistentVolumeName: disk}}
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: FlowSchema
metadata: {name: shop}
spec:
  priorityLevelConfiguration: {name: shop}
  distinguisherMethod: {type: ByUser}
  rules:
  - subjects: [{kind: User, user: {name: ann}}, {kind: ServiceAccount, serviceAccount: {name: a, namespace: a}}]
    resourceRules: [{verbs: [get], apiGroups: [''], resources: [pods], clusterScope: true}]
    nonResourceRules: [{verbs: [get], nonResourceURLs: [/a]}]
---
{apiVersion: flowcontrol.apiserver.k8s.io/v1, kind: PriorityLevelConfiguration, metadata: {name: shop}, spec: {type: Limited, limited: {limitResponse: {type: Reject}}}}
---
{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: gpu}, spec: {selectors: [{cel: {expression: 'true'}}], config: [{opaque: {driver: example.com, parameters: {a: b}}}]}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: gpu}
spec: {devices: {requests: [{name: a, exactly: {deviceClassName: gpu, tolerations: [{key: a, operator: Exists, effect: NoSchedule}]}}, {name: b, firstAvailable: [{name: c, deviceClassName: gpu}]}]}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: gpus}
spec:
  driver: example.com
  nodeName: node-1
  pool: {name: a, generation: 1, resourceSliceCount: 1}
  sharedCounters: [{name: a, counters: {a: {value: '1'}}}]
  devices: [{name: a, capacity: {memory: {value: 1Gi}}, taints: [{key: a, effect: NoSchedule}], consumesCounters: [{counterSet: a, counters: {a: {value: '1'}}}]}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: shop}
spec:
  failurePolicy: Ignore
  matchConstraints: {matchPolicy: Exact, objectSelector: {matchLabels: {a: b}}, resourceRules: [{apiGroups: [example.com], apiVersions: [v1], resources: [none], operations: [CREATE]}]}
  matchConditions: [{name: a, expression: 'true'}]
  variables: [{name: a, expression: '1'}]
  validations: [{expression: 'true'}]
  auditAnnotations: [{key: a, valueExpression: "'a'"}]
---
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: shop}, spec: {policyName: shop, validationActions: [Audit]}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: nones.mutated.example.com}
spec:
  group: mutated.example.com
  scope: Cluster
  names: {kind: None, plural: nones}
  versions:
  - name: v1
    served: true
    storage: true
    additionalPrinterColumns: [{name: A, type: string, jsonPath: .a}]
    schema: {openAPIV3Schema: {type: object, x-kubernetes-validations: [{rule: 'true', reason: FieldValueInvalid}]}}
---
{apiVersion: apps/v1, kind: ControllerRevision, metadata: {name: shop}, revision: 1, data: {a: b}}
