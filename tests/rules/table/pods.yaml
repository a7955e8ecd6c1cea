- object: pod
  at: spec
  cases:
    - [containers, [], [{name: a, image: a}], required]
    - [containers, !many [2, {name: a, image: a}], !many [2, {name: a#, image: a}], 'duplicate [1].name']
    - [initContainers, [{name: web, image: a}], [{name: init, image: a}], 'duplicate [0].name']
    - [initContainers, [{name: a, image: a, startupProbe: &probe {grpc: {port: 1}}}], [{name: a, image: a, startupProbe: *probe, restartPolicy: Always}], 'init-container-probe [0].startupProbe']
    - [ephemeralContainers, [{name: a, image: a}], [], ephemeral-containers]
    - [restartPolicy, always, Always, enum]
    - [activeDeadlineSeconds, 0, 1, out-of-range]
    - [hostname subdomain, a.b, a-b, dns-label]
    - [nodeName serviceAccountName, a_b, a.b, dns-subdomain]
    - [nodeSelector, {a: b c}, {a: b}, label-value .a]
    - [containers.0.lifecycle.preStop.sleep.seconds, 31, 30, sleep-too-long]
    - [., {containers: &sleeper [{name: a, image: a, lifecycle: {preStop: {sleep: {seconds: 60}}}}], terminationGracePeriodSeconds: 59}, {containers: *sleeper, terminationGracePeriodSeconds: 60}, 'sleep-too-long .containers[0].lifecycle.preStop.sleep.seconds']
    - [os.name, Linux, linux, enum]
    - [., {hostPID: true, shareProcessNamespace: true}, {hostPID: true, shareProcessNamespace: false}, not-allowed-if .shareProcessNamespace]
    - [containers.0.ports, !many [2, {containerPort: 1, hostPort: 1}], [{containerPort: 1, hostPort: 1}, {containerPort: 1, hostPort: 1, protocol: UDP}], 'duplicate [1].hostPort']
    - [., {dnsPolicy: None}, {dnsPolicy: None, dnsConfig: {nameservers: [1.1.1.1]}}, dns-servers .dnsConfig.nameservers]
    - [dnsConfig.nameservers, [dns.example], ["2001:db8::1"], 'ip-address [0]']
    - [dnsConfig.nameservers, !many [4, 10.0.0.#], !many [3, 10.0.0.#], too-many]
    - [dnsConfig.searches, [a b], [_a.example., .], 'dns-subdomain [0]']
    - [dnsConfig.options, [{name: ""}], [{name: ndots}], 'required [0].name']
    - [hostAliases, [{ip: 10.0.0.256}], [{ip: 10.0.0.255}], 'ip-address [0].ip']
    - [hostAliases, [{ip: 10.0.0.1, hostnames: [A]}], [{ip: 10.0.0.1, hostnames: [a]}], 'dns-subdomain [0].hostnames[0]']
    - [readinessGates, [{conditionType: a b}], [{conditionType: a.com/B}], 'qualified-name [0].conditionType']
    - [schedulingGates, [{name: a b}], [{name: a.com/B}], 'qualified-name [0].name']
    - [schedulingGates, !many [2, {name: a}], !many [2, {name: a#}], 'duplicate [1].name']
    - [resourceClaims, !many [2, {name: a, resourceClaimName: a}], !many [2, {name: a#, resourceClaimName: a}], 'duplicate [1].name']
    - [securityContext.fsGroup securityContext.runAsUser, 2147483648, 2147483647, out-of-range]
    - [securityContext.supplementalGroups, [-1], [0], 'out-of-range [0]']
    - [securityContext.seLinuxChangePolicy, recursive, Recursive, enum]
    - [securityContext.fsGroupChangePolicy, always, Always, enum]
    - [securityContext.supplementalGroupsPolicy, merge, Merge, enum]
    - [securityContext.sysctls, [{name: Net.core, value: "1"}], [{name: net/core, value: "1"}], 'sysctl-name [0].name']
    - [securityContext.sysctls, !many [2, {name: a, value: "1"}], !many [2, {name: a#, value: "1"}], 'duplicate [1].name']
- {object: deployment, at: spec.template.spec, cases: [[priorityClassName runtimeClassName, High, high, dns-subdomain], [preemptionPolicy, never, Never, enum]]}
- object: pod
  at: spec
  with: {hostNetwork: true}
  cases:
    - [containers.0.ports, [{containerPort: 80, hostPort: 81}], [{containerPort: 80, hostPort: 80}], 'host-network-port [0].hostPort']
- object: pod
  at: spec
  with: {resourceClaims: [{name: gpu, resourceClaimName: a}]}
  cases:
    - [containers.0.resources.claims, [{name: tpu}], [{name: gpu}], 'unknown-resource-claim [0].name']
    - [resourceClaims.0.name, A, a, dns-label]
    - [resourceClaims.0.resourceClaimName, A, a, dns-subdomain]
    - [resourceClaims.0.resourceClaimTemplateName, a, ~, conflicting-fields]
    - [resourceClaims.0, {name: a}, {name: a, resourceClaimTemplateName: a}, needs-one-of]
    - [resourceClaims.0, {name: a, resourceClaimTemplateName: A}, {name: a, resourceClaimTemplateName: a.b}, dns-subdomain .resourceClaimTemplateName]

# Placement
- object: pod
  at: spec
  with:
    tolerations: [{key: a}]
    topologySpreadConstraints: [&spread {maxSkew: 1, topologyKey: a, whenUnsatisfiable: DoNotSchedule, nodeAffinityPolicy: Honor, nodeTaintsPolicy: Honor}]
  cases:
    - [tolerations.0.key, a b, a-b, qualified-name]
    - [tolerations.0.value, a b, a-b, label-value]
    - [tolerations.0, {operator: Exists, value: a}, {operator: Exists, value: ""}, not-allowed-if .value]
    - [tolerations.0, {effect: NoSchedule}, {effect: NoSchedule, operator: Exists}, toleration-key .operator]
    - [tolerations.0, {key: a, tolerationSeconds: 0}, {key: a, tolerationSeconds: 0, effect: NoExecute}, toleration-seconds .effect]
    - [topologySpreadConstraints.0.maxSkew topologySpreadConstraints.0.minDomains, 0, 1, out-of-range]
    - [topologySpreadConstraints, [*spread, *spread], [*spread, {<<: *spread, whenUnsatisfiable: ScheduleAnyway}], 'duplicate [1]']
    - [topologySpreadConstraints.0, {<<: *spread, minDomains: 2, whenUnsatisfiable: ScheduleAnyway}, {<<: *spread, minDomains: 2}, not-allowed-if .minDomains]
    - [topologySpreadConstraints.0, {<<: *spread, matchLabelKeys: [a]}, {<<: *spread, matchLabelKeys: [a], labelSelector: {}}, not-allowed-if .matchLabelKeys]
    - [topologySpreadConstraints.0, {<<: *spread, matchLabelKeys: [a b], labelSelector: {}}, {<<: *spread, matchLabelKeys: []}, 'qualified-name .matchLabelKeys[0]']
- object: pod
  at: spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution
  with: {nodeSelectorTerms: [{}]}
  cases:
    - [nodeSelectorTerms, [], [{}], required]
    - [nodeSelectorTerms.0.matchExpressions, [{key: a b, operator: Exists}], [{key: a, operator: Exists}], 'qualified-name [0].key']
    - [nodeSelectorTerms.0.matchExpressions, [{key: a, operator: Gt, values: ["1", "2"]}], [{key: a, operator: Gt, values: ["1"]}], 'selector-values [0].values']
    - [nodeSelectorTerms.0.matchFields, [{key: metadata.names, operator: In, values: [a]}], [{key: metadata.name, operator: In, values: [a]}], 'enum [0].key']
- object: pod
  at: spec.affinity
  cases:
    - [nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution, [{weight: 101, preference: {}}], [{weight: 100, preference: {}}], 'out-of-range [0].weight']
    - [podAffinity.preferredDuringSchedulingIgnoredDuringExecution, [{weight: 0, podAffinityTerm: {topologyKey: a}}], [{weight: 1, podAffinityTerm: {topologyKey: a}}], 'out-of-range [0].weight']
    - [podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution, [{topologyKey: a b}], [{topologyKey: a/b}], 'qualified-name [0].topologyKey']
    - [podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution, [{topologyKey: a, namespaces: [A]}], [{topologyKey: a, namespaces: [a]}], 'dns-label [0].namespaces[0]']
- object: node
  at: spec
  with: {taints: [{key: a, effect: NoSchedule}]}
  cases:
    - [taints.0.key, a b, a-b, qualified-name]
    - [taints.0.value, a b, a-b, label-value]
    - [taints, !many [2, {key: a, value: a#, effect: NoSchedule}], !many [2, {key: a#, effect: NoSchedule}], 'duplicate [1]']
    - [podCIDR, 10.0.0.0, 10.0.0.0/24, cidr]
- {object: runtime-class, cases: [[handler, a.b, a-b, dns-label], [scheduling.nodeSelector, {a b: c}, {a: b}, 'qualified-name ["a b"]']]}

# Volumes
- {object: pod, cases: [[spec.volumes, !many [2, {name: a}], !many [2, {name: a#}], 'duplicate [1].name']]}
- object: pod
  at: spec.volumes.0
  with: {emptyDir: ~}
  cases:
    - [name, a.b, a-b, dns-label]
    - [., {emptyDir: {}, secret: {secretName: a}}, {}, conflicting-fields .secret]
    - [emptyDir.sizeLimit, -1Gi, "0", out-of-range]
    - [hostPath.path, /a/../b, a, parent-path]
    - [nfs, {server: a, path: a}, {server: a, path: /a}, absolute-path .path]
    - [csi.driver, a_b, A.b, driver-name]
    - [secret, {secretName: a, defaultMode: 644}, {secretName: a, defaultMode: 511}, file-mode .defaultMode]
    - [configMap, {name: a, items: [{key: a, path: /a}]}, {name: a, items: [{key: a, path: a/b}]}, 'relative-path .items[0].path']
    - [configMap, {name: a, items: [{key: a, path: a, mode: -1}]}, {name: a, items: [{key: a, path: a, mode: 0}]}, 'file-mode .items[0].mode']
    - [downwardAPI.items, [{path: a}], [{path: a, fieldRef: &labels {fieldPath: metadata.labels}}], 'needs-one-of [0]']
    - [downwardAPI.items, [{path: a, fieldRef: *labels, resourceFieldRef: &cpu {containerName: web, resource: limits.cpu}}], [{path: a, resourceFieldRef: *cpu}], 'conflicting-fields [0].resourceFieldRef']
    - [downwardAPI.items, [{path: a, fieldRef: {fieldPath: metadata.label}}], [{path: a, fieldRef: {fieldPath: metadata.name}}], 'enum [0].fieldRef.fieldPath']
    - [downwardAPI.items, [{path: a, resourceFieldRef: {resource: limits.cpu}}], [], 'required [0].resourceFieldRef.containerName']
    - [iscsi, {iqn: iqn.2030-01.a:a, targetPortal: a, lun: 256}, {iqn: iqn.2030-01.a:a, targetPortal: a, lun: 255}, out-of-range .lun]
    - [projected.sources, [{secret: {name: a}, configMap: {name: a}}], [], 'conflicting-fields [0].configMap']
    - [projected.sources, !many [2, {secret: {name: a, items: [{key: a, path: a}]}}], !many [2, {secret: {name: a, items: [{key: a, path: a#}]}}], 'duplicate [1].secret.items[0].path']
- object: deployment
  at: spec.template.spec
  with: {serviceAccountName: a, volumes: [{name: a, projected: {sources: [{serviceAccountToken: {path: a}}]}}]}
  cases:
    - [volumes.0.projected.sources.0.serviceAccountToken.expirationSeconds, 599, 600, out-of-range]
    - [volumes.0.projected.sources.0.serviceAccountToken.path, /a, a, relative-path]
- object: pod
  at: spec.affinity.nodeAffinity
  cases:
    - - .
      - {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [&spaced {matchExpressions: [{key: a, operator: In, values: [a b]}]}]}}
      - {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: *spaced}]}
      - 'label-value .requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[0].values[0]'
- object: pod
  at: spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution
  cases:
    - [nodeSelectorTerms, [{matchFields: [{key: metadata.name, operator: In, values: [a, b]}]}], &one-node [{matchFields: [{key: metadata.name, operator: NotIn, values: [a.b]}]}], 'selector-values [0].matchFields[0].values']
    - [nodeSelectorTerms, [{matchFields: [{key: metadata.name, operator: In, values: [A]}]}], *one-node, 'dns-subdomain [0].matchFields[0].values[0]']
    - [nodeSelectorTerms, [{matchFields: [{key: metadata.name, operator: Exists}]}], *one-node, 'selector-values [0].matchFields[0].operator']
