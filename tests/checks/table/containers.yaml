- object: pod
  at: spec.containers.0
  cases:
    - [name, a.b, a-b]
    - [image, "", a]
    - [image, "nginx ", nginx]
    - [imagePullPolicy, always, ""]
    - [imagePullPolicy, IfNotPresnt, IfNotPresent]
    - [terminationMessagePolicy, file, File]
    - [restartPolicy, always, Always]
    - [ports, [{containerPort: 65536}], [{containerPort: 65535}]]
    - [ports, [{containerPort: 80, hostPort: -1}], [{containerPort: 80, hostPort: 0}]]
    - [ports, [{containerPort: 80, protocol: TPC}], [{containerPort: 80, protocol: TCP}]]
    - [ports, [{containerPort: 80, name: !text 16}], [{containerPort: 80, name: !text 15}]]
    - [ports, [{containerPort: 80, name: "80"}], [{containerPort: 80, name: 80a}]]
    - [ports, !many [2, {containerPort: 80, name: a}], [{containerPort: 80, name: ""}, {containerPort: 81, name: ""}]]
    - [resizePolicy, !many [2, {resourceName: cpu, restartPolicy: NotRequired}], [{resourceName: cpu, restartPolicy: NotRequired}]]
    - [resizePolicy, [{resourceName: CPU, restartPolicy: notRequired}], [{resourceName: memory, restartPolicy: RestartContainer}]]
    - [env, [{name: A=B}], [{name: 1 a}]]
    - [env, [{name: A, value: b, valueFrom: &uid {fieldRef: {fieldPath: metadata.uid}}}], [{name: A, value: "", valueFrom: *uid}]]
    - [envFrom, [{prefix: "=", secretRef: {name: a}}], [{prefix: A_, secretRef: {name: a}}]]
    - [envFrom, [{prefix: A}], [{configMapRef: {name: a}}]]
    - [envFrom, [{configMapRef: {name: a}, secretRef: {name: a}}], [{configMapRef: {name: a}}, {secretRef: {name: a}}]]
    - [envFrom, [{secretRef: {name: A}}], [{secretRef: {name: a}}]]
    - [lifecycle.preStop, {}, {exec: {command: [a]}}]
    - [lifecycle.preStop, {sleep: {seconds: 1}, tcpSocket: {port: 80}}, {tcpSocket: {port: 80}}]
    - [lifecycle.preStop.sleep.seconds, -1, 0]
    - [securityContext.runAsUser securityContext.runAsGroup, -1, 0]
    - [securityContext, {privileged: true, allowPrivilegeEscalation: false}, {privileged: true}]
    - [securityContext, {capabilities: {add: [CAP_SYS_ADMIN]}, allowPrivilegeEscalation: false}, {capabilities: {add: [SYS_ADMIN]}, allowPrivilegeEscalation: false}]
    - [securityContext.procMount, default, Default]
    - [securityContext.seccompProfile securityContext.appArmorProfile, {type: Localhost}, {type: Localhost, localhostProfile: a}]
    - [securityContext.seccompProfile, {type: Unconfined, localhostProfile: a}, {type: Unconfined}]
    - [securityContext.seccompProfile, {type: Localhost, localhostProfile: /a}, {type: Localhost, localhostProfile: a/b}]
  warns:
    - [imagePullPolicy, Sometimes, Never]
- object: pod
  at: spec.containers.0
  with: {env: [{name: A}]}
  cases:
    - [env.0.valueFrom, {}, {resourceFieldRef: {resource: limits.hugepages-2Mi}}]
    - [env.0.valueFrom, {secretKeyRef: &key {name: a, key: b}, configMapKeyRef: *key}, {configMapKeyRef: *key}]
    - [env.0.valueFrom.secretKeyRef, {name: A, key: b}, {name: a.b, key: B}]
    - [env.0.valueFrom.secretKeyRef, {name: a, key: b/c}, {name: a, key: .b}]
    - [env.0.valueFrom.fieldRef.fieldPath, status.podIp, status.podIP]
    - [env.0.valueFrom.fieldRef.fieldPath, metadata.labels.app, "metadata.labels['app']"]
    - [env.0.valueFrom.fieldRef.fieldPath, metadata.annotations, "metadata.annotations['A.com/b']"]
    - [env.0.valueFrom.fieldRef, {apiVersion: v2, fieldPath: spec.nodeName}, {apiVersion: v1, fieldPath: spec.host}]
    - [env.0.valueFrom.resourceFieldRef.resource, limit.cpu, limits.cpu]
- object: pod
  at: spec.containers.0
  with: {livenessProbe: &probe {tcpSocket: {port: 80}}, readinessProbe: *probe, startupProbe: *probe}
  cases:
    - [livenessProbe.successThreshold startupProbe.successThreshold, 2, 1]
    - [readinessProbe.successThreshold, -1, 2]
    - [readinessProbe.terminationGracePeriodSeconds, 1, ~]
    - [livenessProbe.terminationGracePeriodSeconds, 0, 1]
    - [livenessProbe.initialDelaySeconds livenessProbe.timeoutSeconds livenessProbe.periodSeconds livenessProbe.failureThreshold, -1, 0]
    - [livenessProbe.periodSeconds, 2147483648, 2147483647]
    - [livenessProbe, {periodSeconds: 1}, {grpc: {port: 80}}]
    - [livenessProbe, {grpc: {port: 0}}, {grpc: {port: 1}}]
    - [livenessProbe.httpGet, {port: 80}, ~]
    - [livenessProbe.tcpSocket.port, "80", http]
    - [livenessProbe, {httpGet: {port: 80, scheme: https}}, {httpGet: {port: 80, scheme: HTTPS, path: no-slash}}]
    - [livenessProbe, {httpGet: {port: 80, httpHeaders: [{name: a b, value: c}]}}, {httpGet: {port: 80, httpHeaders: [{name: A-b, value: c}]}}]
- object: pod
  at: spec.containers.0
  with: {volumeMounts: [{name: data, mountPath: /a}]}
  cases:
    - [volumeMounts.0.name, date, data]
    - [volumeMounts, !many [2, {name: data, mountPath: /a}], !many [2, {name: data, mountPath: /a#}]]
    - [volumeMounts.0.subPath volumeMounts.0.subPathExpr, /a, a]
    - [volumeMounts.0.subPath, a/../b, a/..b]
    - [volumeMounts.0, {name: data, mountPath: a, subPath: a, subPathExpr: b}, {name: data, mountPath: a, subPath: "", subPathExpr: b}]
    - [volumeMounts.0.mountPropagation, Bidirectional, HostToContainer]
    - [volumeMounts.0.recursiveReadOnly, disabled, Disabled]
    - [volumeMounts.0.recursiveReadOnly, Enabled, Disabled]
- object: pod
  at: spec
  with: {volumes: !many [2, {name: a#, persistentVolumeClaim: {claimName: a#}}]}
  cases:
    - [containers.0.volumeDevices, !many [2, {name: a#, devicePath: /a}], !many [2, {name: a#, devicePath: /a#}]]
- object: pod
  at: spec.containers.0.resources
  cases:
    - [limits.memory, 512mb, 512Mi]
    - [limits.memory, 1K, 1k]
    - [limits.memory, 1 Gi, " 1Gi "]
    - [limits.memory, 1e3Mi, "1e3"]
    - [limits.memory, "", "+.5E"]
    - [limits.memory, 1.2.3, "1."]
    - [limits.cpu requests.cpu, "-1", "-0"]
    - [limits, {gpu: "1"}, {example.com/gpu: "1"}]
    - [limits, {example.com/gpu: 500m}, {example.com/gpu: 1000m}]
    - [., {requests: {cpu: 1001m}, limits: {cpu: "1"}}, {requests: {cpu: 100m}, limits: {cpu: "0.1"}}]
    - [., {requests: {memory: 1Gi}, limits: {memory: 1G}}, {requests: {memory: 1G}, limits: {memory: 1Gi}}]
    - [., {requests: {a.com/b: "1"}, limits: {a.com/b: "2"}}, {requests: {a.com/b: "2"}, limits: {a.com/b: "2"}}]
    - [., {requests: {a.com/b: "1"}}, {limits: {a.com/b: "1"}}]
