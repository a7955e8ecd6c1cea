- object: pod
  at: spec
  cases:
    - [containers, [], [{name: a, image: a}]]
    - [containers, !many [2, {name: a, image: a}], !many [2, {name: a#, image: a}]]
    - [initContainers, [{name: web, image: a}], [{name: init, image: a}]]
    - [initContainers, [{name: a, image: a, startupProbe: &probe {grpc: {port: 1}}}], [{name: a, image: a, startupProbe: *probe, restartPolicy: Always}]]
    - [ephemeralContainers, [{name: a, image: a}], []]
    - [restartPolicy, always, Always]
    - [activeDeadlineSeconds, 0, 1]
    - [hostname subdomain, a.b, a-b]
    - [nodeName serviceAccountName, a_b, a.b]
    - [nodeSelector, {a: b c}, {a: b}]
    - [containers.0.lifecycle.preStop.sleep.seconds, 31, 30]
    - [., {containers: &sleeper [{name: a, image: a, lifecycle: {preStop: {sleep: {seconds: 60}}}}], terminationGracePeriodSeconds: 59}, {containers: *sleeper, terminationGracePeriodSeconds: 60}]
    - [os.name, Linux, linux]
    - [., {hostPID: true, shareProcessNamespace: true}, {hostPID: true, shareProcessNamespace: false}]
    - [containers.0.ports, !many [2, {containerPort: 1, hostPort: 1}], [{containerPort: 1, hostPort: 1}, {containerPort: 1, hostPort: 1, protocol: UDP}]]
    - [., {dnsPolicy: None}, {dnsPolicy: None, dnsConfig: {nameservers: [1.1.1.1]}}]
    - [dnsConfig.nameservers, [dns.example], ["2001:db8::1"]]
    - [dnsConfig.nameservers, !many [4, 10.0.0.#], !many [3, 10.0.0.#]]
    - [dnsConfig.searches, [a b], [_a.example., .]]
    - [dnsConfig.options, [{name: ""}], [{name: ndots}]]
    - [hostAliases, [{ip: 10.0.0.256}], [{ip: 10.0.0.255}]]
    - [hostAliases, [{ip: 10.0.0.1, hostnames: [A]}], [{ip: 10.0.0.1, hostnames: [a]}]]
    - [readinessGates, [{conditionType: a b}], [{conditionType: a.com/B}]]
    - [schedulingGates, [{name: a b}], [{name: a.com/B}]]
    - [schedulingGates, !many [2, {name: a}], !many [2, {name: a#}]]
    - [resourceClaims, !many [2, {name: a, resourceClaimName: a}], !many [2, {name: a#, resourceClaimName: a}]]
    - [securityContext.fsGroup securityContext.runAsUser, 2147483648, 2147483647]
    - [securityContext.supplementalGroups, [-1], [0]]
    - [securityContext.seLinuxChangePolicy, recursive, Recursive]
    - [securityContext.fsGroupChangePolicy, always, Always]
    - [securityContext.supplementalGroupsPolicy, merge, Merge]
    - [securityContext.sysctls, [{name: Net.core, value: "1"}], [{name: net/core, value: "1"}]]
    - [securityContext.sysctls, !many [2, {name: a, value: "1"}], !many [2, {name: a#, value: "1"}]]
- {object: deployment, at: spec.template.spec, cases: [[priorityClassName runtimeClassName, High, high], [preemptionPolicy, never, Never]]}
- object: pod
  at: spec
  with: {hostNetwork: true}
  cases:
    - [containers.0.ports, [{containerPort: 80, hostPort: 81}], [{containerPort: 80, hostPort: 80}]]
- object: pod
  at: spec
  with: {resourceClaims: [{name: gpu, resourceClaimName: a}]}
  cases:
    - [containers.0.resources.claims, [{name: tpu}], [{name: gpu}]]
    - [resourceClaims.0.name resourceClaims.0.resourceClaimName, A, a]
    - [resourceClaims.0.resourceClaimTemplateName, a, ~]
    - [resourceClaims.0, {name: a}, {name: a, resourceClaimTemplateName: a}]
    - [resourceClaims.0, {name: a, resourceClaimTemplateName: A}, {name: a, resourceClaimTemplateName: a.b}]

# Placement
- object: pod
  at: spec
  with:
    tolerations: [{key: a}]
    topologySpreadConstraints: [&spread {maxSkew: 1, topologyKey: a, whenUnsatisfiable: DoNotSchedule, nodeAffinityPolicy: Honor, nodeTaintsPolicy: Honor}]
  cases:
    - [tolerations.0.key tolerations.0.value, a b, a-b]
    - [tolerations.0, {operator: Exists, value: a}, {operator: Exists, value: ""}]
    - [tolerations.0, {effect: NoSchedule}, {effect: NoSchedule, operator: Exists}]
    - [tolerations.0, {key: a, tolerationSeconds: 0}, {key: a, tolerationSeconds: 0, effect: NoExecute}]
    - [topologySpreadConstraints.0.maxSkew topologySpreadConstraints.0.minDomains, 0, 1]
    - [topologySpreadConstraints, [*spread, *spread], [*spread, {<<: *spread, whenUnsatisfiable: ScheduleAnyway}]]
    - [topologySpreadConstraints.0, {<<: *spread, minDomains: 2, whenUnsatisfiable: ScheduleAnyway}, {<<: *spread, minDomains: 2}]
    - [topologySpreadConstraints.0, {<<: *spread, matchLabelKeys: [a]}, {<<: *spread, matchLabelKeys: [a], labelSelector: {}}]
    - [topologySpreadConstraints.0, {<<: *spread, matchLabelKeys: [a b], labelSelector: {}}, {<<: *spread, matchLabelKeys: []}]
- object: pod
  at: spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution
  with: {nodeSelectorTerms: [{}]}
  cases:
    - [nodeSelectorTerms, [], [{}]]
    - [nodeSelectorTerms.0.matchExpressions, [{key: a b, operator: Exists}], [{key: a, operator: Exists}]]
    - [nodeSelectorTerms.0.matchExpressions, [{key: a, operator: Gt, values: ["1", "2"]}], [{key: a, operator: Gt, values: ["1"]}]]
    - [nodeSelectorTerms.0.matchFields, [{key: metadata.names, operator: In, values: [a]}], [{key: metadata.name, operator: In, values: [a]}]]
- object: pod
  at: spec.affinity
  cases:
    - [nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution, [{weight: 101, preference: {}}], [{weight: 100, preference: {}}]]
    - [podAffinity.preferredDuringSchedulingIgnoredDuringExecution, [{weight: 0, podAffinityTerm: {topologyKey: a}}], [{weight: 1, podAffinityTerm: {topologyKey: a}}]]
    - [podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution, [{topologyKey: a b}], [{topologyKey: a/b}]]
    - [podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution, [{topologyKey: a, namespaces: [A]}], [{topologyKey: a, namespaces: [a]}]]
- object: node
  at: spec
  with: {taints: [{key: a, effect: NoSchedule}]}
  cases:
    - [taints.0.key taints.0.value, a b, a-b]
    - [taints, !many [2, {key: a, value: a#, effect: NoSchedule}], !many [2, {key: a#, effect: NoSchedule}]]
    - [podCIDR, 10.0.0.0, 10.0.0.0/24]
- {object: runtime-class, cases: [[handler, a.b, a-b], [scheduling.nodeSelector, {a b: c}, {a: b}]]}

# Volumes
- {object: pod, cases: [[spec.volumes, !many [2, {name: a}], !many [2, {name: a#}]]]}
- object: pod
  at: spec.volumes.0
  with: {emptyDir: ~}
  cases:
    - [name, a.b, a-b]
    - [., {emptyDir: {}, secret: {secretName: a}}, {}]
    - [emptyDir.sizeLimit, -1Gi, "0"]
    - [hostPath.path, /a/../b, a]
    - [nfs, {server: a, path: a}, {server: a, path: /a}]
    - [csi.driver, a_b, A.b]
    - [secret, {secretName: a, defaultMode: 644}, {secretName: a, defaultMode: 511}]
    - [configMap, {name: a, items: [{key: a, path: /a}]}, {name: a, items: [{key: a, path: a/b}]}]
    - [configMap, {name: a, items: [{key: a, path: a, mode: -1}]}, {name: a, items: [{key: a, path: a, mode: 0}]}]
    - [downwardAPI.items, [{path: a}], [{path: a, fieldRef: &labels {fieldPath: metadata.labels}}]]
    - [downwardAPI.items, [{path: a, fieldRef: *labels, resourceFieldRef: &cpu {containerName: web, resource: limits.cpu}}], [{path: a, resourceFieldRef: *cpu}]]
    - [downwardAPI.items, [{path: a, fieldRef: {fieldPath: metadata.label}}], [{path: a, fieldRef: {fieldPath: metadata.name}}]]
    - [downwardAPI.items, [{path: a, resourceFieldRef: {resource: limits.cpu}}], []]
    - [iscsi, {iqn: iqn.2030-01.a:a, targetPortal: a, lun: 256}, {iqn: iqn.2030-01.a:a, targetPortal: a, lun: 255}]
    - [projected.sources, [{secret: {name: a}, configMap: {name: a}}], []]
    - [projected.sources, !many [2, {secret: {name: a, items: [{key: a, path: a}]}}], !many [2, {secret: {name: a, items: [{key: a, path: a#}]}}]]
- object: deployment
  at: spec.template.spec
  with: {serviceAccountName: a, volumes: [{name: a, projected: {sources: [{serviceAccountToken: {path: a}}]}}]}
  cases:
    - [volumes.0.projected.sources.0.serviceAccountToken.expirationSeconds, 599, 600]
    - [volumes.0.projected.sources.0.serviceAccountToken.path, /a, a]
- object: pod
  at: spec.affinity.nodeAffinity
  cases:
    - - .
      - {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [&spaced {matchExpressions: [{key: a, operator: In, values: [a b]}]}]}}
      - {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: *spaced}]}
- object: pod
  at: spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution
  cases:
    - [nodeSelectorTerms, [{matchFields: [{key: metadata.name, operator: In, values: [a, b]}]}], &one-node [{matchFields: [{key: metadata.name, operator: NotIn, values: [a.b]}]}]]
    - [nodeSelectorTerms, [{matchFields: [{key: metadata.name, operator: In, values: [A]}]}], *one-node]
    - [nodeSelectorTerms, [{matchFields: [{key: metadata.name, operator: Exists}]}], *one-node]
