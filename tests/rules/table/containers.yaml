- object: pod
  at: spec.containers.0
  cases:
    - [name, a.b, a-b, dns-label]
    - [image, "", a, required]
    - [image, "nginx ", nginx, image-whitespace]
    - [imagePullPolicy, always, "", enum]
    - [imagePullPolicy, IfNotPresnt, IfNotPresent, enum]
    - [terminationMessagePolicy, file, File, enum]
    - [restartPolicy, always, Always, enum]
    - [ports, [{containerPort: 65536}], [{containerPort: 65535}], 'out-of-range [0].containerPort']
    - [ports, [{containerPort: 80, hostPort: -1}], [{containerPort: 80, hostPort: 0}], 'out-of-range [0].hostPort']
    - [ports, [{containerPort: 80, protocol: TPC}], [{containerPort: 80, protocol: TCP}], 'enum [0].protocol']
    - [ports, [{containerPort: 80, name: !text 16}], [{containerPort: 80, name: !text 15}], 'port-name [0].name']
    - [ports, [{containerPort: 80, name: "80"}], [{containerPort: 80, name: 80a}], 'port-name [0].name']
    - [ports, !many [2, {containerPort: 80, name: a}], [{containerPort: 80, name: ""}, {containerPort: 81, name: ""}], 'duplicate [1].name']
    - [resizePolicy, !many [2, {resourceName: cpu, restartPolicy: NotRequired}], [{resourceName: cpu, restartPolicy: NotRequired}], 'duplicate [1].resourceName']
    - [resizePolicy, [{resourceName: CPU, restartPolicy: notRequired}], [{resourceName: memory, restartPolicy: RestartContainer}], 'enum [0].resourceName; enum [0].restartPolicy']
    - [env, [{name: A=B}], [{name: 1 a}], 'env-name [0].name']
    - [env, [{name: A, value: b, valueFrom: &uid {fieldRef: {fieldPath: metadata.uid}}}], [{name: A, value: "", valueFrom: *uid}], 'conflicting-fields [0].valueFrom']
    - [envFrom, [{prefix: "=", secretRef: {name: a}}], [{prefix: A_, secretRef: {name: a}}], 'env-name [0].prefix']
    - [envFrom, [{prefix: A}], [{configMapRef: {name: a}}], 'needs-one-of [0]']
    - [envFrom, [{configMapRef: {name: a}, secretRef: {name: a}}], [{configMapRef: {name: a}}, {secretRef: {name: a}}], 'conflicting-fields [0].secretRef']
    - [envFrom, [{secretRef: {name: A}}], [{secretRef: {name: a}}], 'dns-subdomain [0].secretRef.name']
    - [lifecycle.preStop, {}, {exec: {command: [a]}}, needs-one-of]
    - [lifecycle.preStop, {sleep: {seconds: 1}, tcpSocket: {port: 80}}, {tcpSocket: {port: 80}}, conflicting-fields .tcpSocket]
    - [lifecycle.preStop.sleep.seconds, -1, 0, out-of-range]
    - [securityContext.runAsUser securityContext.runAsGroup, -1, 0, out-of-range]
    - [securityContext, {privileged: true, allowPrivilegeEscalation: false}, {privileged: true}, privilege-escalation .allowPrivilegeEscalation]
    - [securityContext, {capabilities: {add: [CAP_SYS_ADMIN]}, allowPrivilegeEscalation: false}, {capabilities: {add: [SYS_ADMIN]}, allowPrivilegeEscalation: false}, privilege-escalation .allowPrivilegeEscalation]
    - [securityContext.procMount, default, Default, enum]
    - [securityContext.seccompProfile securityContext.appArmorProfile, {type: Localhost}, {type: Localhost, localhostProfile: a}, required-if .localhostProfile]
    - [securityContext.seccompProfile, {type: Unconfined, localhostProfile: a}, {type: Unconfined}, not-allowed-if .localhostProfile]
    - [securityContext.seccompProfile, {type: Localhost, localhostProfile: /a}, {type: Localhost, localhostProfile: a/b}, relative-path .localhostProfile]
  warns:
    - [imagePullPolicy, Sometimes, Never, enum]
- object: pod
  at: spec.containers.0
  with: {env: [{name: A}]}
  cases:
    - [env.0.valueFrom, {}, {resourceFieldRef: {resource: limits.hugepages-2Mi}}, needs-one-of]
    - [env.0.valueFrom, {secretKeyRef: &key {name: a, key: b}, configMapKeyRef: *key}, {configMapKeyRef: *key}, conflicting-fields .configMapKeyRef]
    - [env.0.valueFrom.secretKeyRef, {name: A, key: b}, {name: a.b, key: B}, dns-subdomain .name]
    - [env.0.valueFrom.secretKeyRef, {name: a, key: b/c}, {name: a, key: .b}, data-key .key]
    - [env.0.valueFrom.fieldRef.fieldPath, status.podIp, status.podIP, enum]
    - [env.0.valueFrom.fieldRef.fieldPath, metadata.labels.app, "metadata.labels['app']", field-path]
    - [env.0.valueFrom.fieldRef.fieldPath, metadata.annotations, "metadata.annotations['A.com/b']", field-path]
    - [env.0.valueFrom.fieldRef, {apiVersion: v2, fieldPath: spec.nodeName}, {apiVersion: v1, fieldPath: spec.host}, enum .apiVersion]
    - [env.0.valueFrom.resourceFieldRef.resource, limit.cpu, limits.cpu, enum]
- object: pod
  at: spec.containers.0
  with: {livenessProbe: &probe {tcpSocket: {port: 80}}, readinessProbe: *probe, startupProbe: *probe}
  cases:
    - [livenessProbe.successThreshold startupProbe.successThreshold, 2, 1, probe-success-threshold]
    - [readinessProbe.successThreshold, -1, 2, out-of-range]
    - [readinessProbe.terminationGracePeriodSeconds, 1, ~, readiness-grace-period]
    - [livenessProbe.terminationGracePeriodSeconds, 0, 1, out-of-range]
    - [livenessProbe.initialDelaySeconds livenessProbe.timeoutSeconds livenessProbe.periodSeconds livenessProbe.failureThreshold, -1, 0, out-of-range]
    - [livenessProbe.periodSeconds, 2147483648, 2147483647, out-of-range]
    - [livenessProbe, {periodSeconds: 1}, {grpc: {port: 80}}, needs-one-of]
    - [livenessProbe, {grpc: {port: 0}}, {grpc: {port: 1}}, out-of-range .grpc.port]
    - [livenessProbe.httpGet, {port: 80}, ~, conflicting-fields]
    - [livenessProbe.tcpSocket.port, "80", http, port]
    - [livenessProbe, {httpGet: {port: 80, scheme: https}}, {httpGet: {port: 80, scheme: HTTPS, path: no-slash}}, enum .httpGet.scheme]
    - [livenessProbe, {httpGet: {port: 80, httpHeaders: [{name: a b, value: c}]}}, {httpGet: {port: 80, httpHeaders: [{name: A-b, value: c}]}}, 'header-name .httpGet.httpHeaders[0].name']
- object: pod
  at: spec.containers.0
  with: {volumeMounts: [{name: data, mountPath: /a}]}
  cases:
    - [volumeMounts.0.name, date, data, unknown-volume]
    - [volumeMounts, !many [2, {name: data, mountPath: /a}], !many [2, {name: data, mountPath: /a#}], 'duplicate [1].mountPath']
    - [volumeMounts.0.subPath volumeMounts.0.subPathExpr, /a, a, relative-path]
    - [volumeMounts.0.subPath, a/../b, a/..b, parent-path]
    - [volumeMounts.0, {name: data, mountPath: a, subPath: a, subPathExpr: b}, {name: data, mountPath: a, subPath: "", subPathExpr: b}, conflicting-fields .subPathExpr]
    - [volumeMounts.0.mountPropagation, Bidirectional, HostToContainer, mount-propagation]
    - [volumeMounts.0.recursiveReadOnly, disabled, Disabled, enum]
    - [volumeMounts.0.recursiveReadOnly, Enabled, Disabled, recursive-read-only]
- object: pod
  at: spec
  with: {volumes: !many [2, {name: a#, persistentVolumeClaim: {claimName: a#}}]}
  cases:
    - [containers.0.volumeDevices, !many [2, {name: a#, devicePath: /a}], !many [2, {name: a#, devicePath: /a#}], 'duplicate [1].devicePath']
- object: pod
  at: spec.containers.0.resources
  cases:
    - [limits.memory, 512mb, 512Mi, quantity]
    - [limits.memory, 1K, 1k, quantity]
    - [limits.memory, 1 Gi, " 1Gi ", quantity]
    - [limits.memory, 1e3Mi, "1e3", quantity]
    - [limits.memory, "", "+.5E", quantity]
    - [limits.memory, 1.2.3, "1.", quantity]
    - [limits.cpu requests.cpu, "-1", "-0", out-of-range]
    - [limits, {gpu: "1"}, {example.com/gpu: "1"}, resource-name .gpu]
    - [limits, {example.com/gpu: 500m}, {example.com/gpu: 1000m}, 'whole-amount ["example.com/gpu"]']
    - [., {requests: {cpu: 1001m}, limits: {cpu: "1"}}, {requests: {cpu: 100m}, limits: {cpu: "0.1"}}, request-above-limit .requests.cpu]
    - [., {requests: {memory: 1Gi}, limits: {memory: 1G}}, {requests: {memory: 1G}, limits: {memory: 1Gi}}, request-above-limit .requests.memory]
    - [., {requests: {a.com/b: "1"}, limits: {a.com/b: "2"}}, {requests: {a.com/b: "2"}, limits: {a.com/b: "2"}}, 'request-above-limit .requests["a.com/b"]']
    - [., {requests: {a.com/b: "1"}}, {limits: {a.com/b: "1"}}, 'request-without-limit .requests["a.com/b"]']
