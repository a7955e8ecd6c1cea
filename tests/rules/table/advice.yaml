# What the server takes, and nobody means.

- object: pod
  at: spec.containers.0
  advises:
    - [resources.limits.memory resources.requests.memory, 512m, 512Mi, byte-amount]
    - [resources.limits.ephemeral-storage, "512", 512M, byte-amount]
    - [resources.limits.memory, 1.1Ki, 1.5Ki, byte-amount]
    - [., {readinessProbe: &probe {httpGet: {port: http}}}, {readinessProbe: *probe, ports: [{name: http, containerPort: 80}]}, missing-port .readinessProbe.httpGet.port]
    - [image, "https://a.example/a", a.example/a, image-name]
    - [command readinessProbe.exec.command, [python a.py], [python, a.py], 'command-line [0]']
    - [env, [&uses {name: A, value: $(B)}, &used {name: B, value: b}], [*used, *uses], 'variable-order [0].value']
- object: pod
  at: spec
  advises:
    - [volumes.0.emptyDir.sizeLimit, 100m, 100Mi, byte-amount]
    - [containers, [&a {name: a, image: a, ports: [{containerPort: 80}]}, {name: b, image: b, ports: [{containerPort: 80}]}], [*a], 'port-taken [1].ports[0].containerPort']
    - [imagePullSecrets, [{}], [{name: a}], 'ignored-field [0]']
    - [terminationGracePeriodSeconds, -1, 0, ignored-field]
    - [nodeSelector, {beta.kubernetes.io/os: linux}, {kubernetes.io/os: linux}, 'deprecated ["beta.kubernetes.io/os"]']
    - [topologySpreadConstraints, [{maxSkew: 1, topologyKey: a, whenUnsatisfiable: DoNotSchedule}], [], 'selects-no-pod [0].labelSelector']
    - [topologySpreadConstraints, [{maxSkew: 1, topologyKey: failure-domain.beta.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {}}], [], 'deprecated [0].topologyKey']
    - [affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution, [{topologyKey: a}], [{topologyKey: a, labelSelector: {}}], 'selects-no-pod [0].labelSelector']
    - [affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms, [{matchExpressions: [{key: beta.kubernetes.io/arch, operator: Exists}]}], [{}], 'deprecated [0].matchExpressions[0].key']
- object: pod
  at: spec.volumes.0
  with: {emptyDir: ~}
  advises:
    - [configMap, {name: a, items: [{key: a, path: a}, {key: b, path: a/b}]}, {name: a}, 'overlapping-paths .items[1].path']
    - [projected.sources, [&token {configMap: {name: a, items: [{key: a, path: a}]}}, {secret: {name: a, items: [{key: a, path: a/b}]}}], [*token], 'overlapping-paths [1].secret.items[0].path']
    - [gitRepo, {repository: a}, ~, deprecated]
    - [cephfs, {monitors: [a]}, ~, deprecated]
    - [flocker, {datasetName: a}, ~, deprecated]
    - [glusterfs, {endpoints: a, path: a}, ~, deprecated]
    - [photonPersistentDisk, {pdID: a}, ~, deprecated]
    - [quobyte, {registry: "a:1", volume: a}, ~, deprecated]
    - [rbd, {monitors: [a], image: a}, ~, deprecated]
    - [scaleIO, {gateway: a, system: a, volumeName: a, secretRef: {name: a}}, ~, deprecated]
    - [storageos, {volumeName: a}, ~, deprecated]
- object: pod
  at: metadata
  advises:
    - [name, a.b, a-b, name-for-pods]
    - [annotations, {pulumi.com/skipawait: "true"}, {pulumi.com/skipAwait: "true"}, 'provider-annotation ["pulumi.com/skipawait"]']
    - [annotations, {scheduler.alpha.kubernetes.io/critical-pod: ""}, {a: b}, 'deprecated ["scheduler.alpha.kubernetes.io/critical-pod"]']
- object: service
  advises:
    - [spec.externalName, a.example, ~, ignored-field]
    - [metadata.annotations, {service.kubernetes.io/topology-aware-hints: auto}, {}, 'deprecated ["service.kubernetes.io/topology-aware-hints"]']
- object: service
  at: spec
  with: {type: LoadBalancer}
  advises:
    - [loadBalancerIP, 192.0.2.01, 192.0.2.1, ambiguous-address]
- object: network-policy
  server: 1.29.4 # newer ones can refuse these
  at: spec
  advises:
    - [egress, [{to: [{ipBlock: {cidr: 10.0.0.1/8}}]}], [], 'ambiguous-address [0].to[0].ipBlock.cidr']
    - [egress, [{to: [{ipBlock: {cidr: 10.0.0.0/8, except: [10.0.0.1/16]}}]}], [], 'ambiguous-address [0].to[0].ipBlock.except[0]']
- object: ingress
  advises:
    - [metadata.annotations, {kubernetes.io/ingress.class: a}, {}, 'deprecated ["kubernetes.io/ingress.class"]']
- object: service-account
  advises:
    - [metadata.annotations, {kubernetes.io/enforce-mountable-secrets: "true"}, {}, 'deprecated ["kubernetes.io/enforce-mountable-secrets"]']
- object: claim
  advises:
    - [spec.resources.requests.storage spec.resources.limits.storage, 500m, 500Mi, byte-amount]
    - [metadata.annotations, {volume.beta.kubernetes.io/storage-class: a}, {}, 'deprecated ["volume.beta.kubernetes.io/storage-class"]']
- object: volume
  advises:
    - [spec.capacity.storage, 500m, 500Mi, byte-amount]
    - [spec.persistentVolumeReclaimPolicy, Recycle, Retain, deprecated]
- object: limit-range
  at: spec.limits.0
  advises:
    - [default.memory defaultRequest.memory max.memory, 512m, 512Mi, byte-amount]
- object: quota
  at: spec
  advises:
    - [hard.memory, 512m, 512Mi, byte-amount]
    - [hard, {cpu: "2", limits.cpu: "1"}, {cpu: "1", limits.cpu: "1"}, quota-order .cpu]
- object: role
  at: rules.0
  with: {apiGroups: [""], resources: [secrets], verbs: [get]}
  advises:
    - [apiGroups, [v1], [""], 'grants-nothing [0]']
    - [apiGroups, [core], ["*"], 'grants-nothing [0]']
    - [resources, [Secret], [pods/log], 'grants-nothing [0]']
    - [resources, [deployments], ["*"], 'grants-nothing [0]']
    - [resources, [secrts], [secrets], 'grants-nothing [0]']
    - [verbs, [read], [impersonate], 'grants-nothing [0]']
    - [verbs, [GET], [use], 'grants-nothing [0]']
- object: secret
  with: {type: kubernetes.io/tls}
  advises:
    - [stringData, {tls.crt: a, tls.key: ""}, {tls.crt: "", tls.key: ""}, 'not-pem ["tls.crt"]']
- object: pod
  at: spec.affinity.nodeAffinity
  advises:
    - [preferredDuringSchedulingIgnoredDuringExecution, [{weight: 1, preference: {matchExpressions: [{key: a, operator: In, values: [a b]}]}}], [], 'ignored-field [0].preference.matchExpressions[0].values[0]']
- object: pod
  server: 1.29.4
  advises:
    - [spec.hostAliases, [{ip: 010.0.0.1}], [{ip: 10.0.0.1}], 'ambiguous-address [0].ip']
- object: service
  at: spec
  with: {type: LoadBalancer}
  server: 1.29.4
  advises:
    - [externalIPs, [192.0.2.01], [192.0.2.1], 'ambiguous-address [0]']
    - [loadBalancerSourceRanges, [192.0.2.1/24], [192.0.2.0/24], 'ambiguous-address [0]']
- object: volume
  with: {spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], nfs: {server: a, path: /a}}}
  advises:
    - [metadata.annotations, {volume.beta.kubernetes.io/mount-options: a}, {}, 'deprecated ["volume.beta.kubernetes.io/mount-options"]']
- object: budget
  at: spec
  advises:
    - [maxUnavailable, 0, 1, blocks-eviction]
    - [maxUnavailable, 0%, 1%, blocks-eviction]
    - [minAvailable, 100%, 99%, blocks-eviction]
