- object: device-claim
  at: spec.devices
  cases:
    - [requests, !many [33, &request {name: a#, exactly: {deviceClassName: a}}], !many [32, *request]]
    - [requests, !many [2, {<<: *request, name: a}], []]
    - [requests.0.name, a.b, a-b]
    - [requests.0, {name: a}, {name: a, firstAvailable: [&sub {name: a, deviceClassName: a}]}]
    - [requests.0.firstAvailable, [*sub], []]
    - [requests.0, {name: a, firstAvailable: [*sub, *sub]}, {name: a, firstAvailable: [*sub]}]
    - [requests.0, {name: a, firstAvailable: !many [9, {<<: *sub, name: a#}]}, {name: a, firstAvailable: !many [8, {<<: *sub, name: a#}]}]
    - [constraints, !many [33, &match {matchAttribute: a.com/b}], !many [32, *match]]
    - [constraints, [{matchAttribute: b}], [*match]]
    - [constraints, [{distinctAttribute: a.com/b-c}], [{distinctAttribute: a.com/b_c}]]
    - [constraints, [{requests: [gpu]}], [{<<: *match, requests: [gpu]}]]
    - [constraints, [{<<: *match, requests: [tpu]}], [{<<: *match, requests: []}]]
    - [constraints, [{<<: *match, requests: [gpu, gpu]}], [*match, *match]]
    - [config, !many [33, &config {opaque: {driver: a, parameters: {a: b}}}], !many [32, *config]]
    - [config, [{opaque: {driver: a b, parameters: {}}}], [{opaque: {driver: A.b, parameters: {}}}]]
    - [config, [{opaque: {driver: a, parameters: [a]}}], [*config]]
- object: device-claim
  at: spec.devices
  with: {requests: [{name: gpu, firstAvailable: [*sub]}]}
  cases: [[config, [{<<: *config, requests: [gpu/b]}], [{<<: *config, requests: [gpu/a]}]]]
- object: device-claim
  at: spec.devices.requests.0.exactly
  cases:
    - [deviceClassName, A, a.b]
    - [allocationMode, all, All]
    - [count, -1, 0]
    - [., {allocationMode: All, count: 1}, {allocationMode: All, count: 0}]
    - [selectors, !many [33, &selector {cel: {expression: "true"}}], !many [32, *selector]]
    - [selectors, [{cel: {expression: !text 10241}}], [*selector]]
    - [tolerations, [{key: a b, operator: Exists}], [{key: a, operator: Exists, effect: NoSchedule}]]
    - [tolerations, [{key: a, value: a b}], [{key: a, value: b}]]
    - [tolerations, [{operator: Exists, value: b}], [{operator: Exists}]]
- {object: device-claim-v1beta2, cases: [[spec.devices.requests.0.exactly, ~, {deviceClassName: b}]]}
- object: device-claim-v1beta1
  at: spec.devices.requests.0
  cases:
    - [firstAvailable, [*sub], []]
    - [., {deviceClassName: ~}, {deviceClassName: ~, firstAvailable: [*sub]}]
    - [., {allocationMode: All, count: 2}, {allocationMode: ExactCount, count: 2}]
- {object: device-claim-template, cases: [[spec.metadata.labels, {a: b c}, {a: b}]]}
- object: device-class
  at: spec
  cases:
    - [selectors, !many [33, *selector], !many [32, *selector]]
    - [config, !many [33, *config], !many [32, *config]]
    - [extendedResourceName, gpu, example.com/gpu]
- object: device-slice
  at: spec
  cases:
    - [driver, !text 64, !text 63]
    - [nodeName, A, a.b]
    - [allNodes, true, ~]
    - [., {nodeName: ~}, {nodeName: ~, allNodes: true}]
    - [., {nodeName: ~, nodeSelector: {nodeSelectorTerms: [{}, {}]}}, {nodeName: ~, nodeSelector: {nodeSelectorTerms: [{}]}}]
    - [., {nodeName: ~, perDeviceNodeSelection: true}, {nodeName: ~, perDeviceNodeSelection: true, devices: [{name: a, nodeName: a}]}]
    - [devices.0.allNodes, true, ~]
    - [pool.name, a//b, a/b.c]
    - [pool.generation, -1, 0]
    - [pool.resourceSliceCount, 0, 1]
    - [devices, !many [129, {name: a#}], !many [128, {name: a#}]]
    - [devices, !many [2, {name: a}], []]
    - [devices.0.name, a.b, a-b]
    - [devices.0.attributes, {a-b: {int: 1}}, {a.com/a_B: {int: 0}}]
    - [devices.0.capacity, {a-b: {value: "1"}}, {a_b: {value: 1Gi}}]
    - [devices.0.attributes, !keyed [33, {bool: false}], !keyed [32, {bool: false}]]
    - [devices.0.attributes.a, {}, {string: ""}]
    - [devices.0.attributes.a, {int: 0, bool: false}, {bool: false}]
    - [devices.0.attributes.a.string, !text 65, !text 64]
    - [devices.0.attributes.a.version, "1.2", 1.2.3-rc.1+a]
    - [devices.0.taints, [{key: a b, effect: NoSchedule}], [{key: a, effect: NoSchedule}]]
    - [devices.0.taints, [{key: a, value: a b, effect: NoSchedule}], [{key: a, value: b, effect: NoExecute}]]
    - [sharedCounters, !many [2, &set {name: a, counters: {a: {value: "1"}}}], [*set]]
    - [sharedCounters, [{<<: *set, name: A}], [{<<: *set, name: b}]]
    - [sharedCounters, [{name: a, counters: {A: {value: "1"}}}], [*set]]
    - [., {devices: [{name: a, consumesCounters: [{counterSet: a}]}], sharedCounters: [*set]}, {devices: [{name: a, consumesCounters: [{counterSet: a, counters: {a: {value: "1"}}}]}], sharedCounters: [*set]}]
- object: device-slice
  at: spec
  with: {nodeName: ~, perDeviceNodeSelection: true, sharedCounters: [*set], devices: [{name: a, nodeName: a}]}
  cases:
    - [devices.0.nodeName, A, a]
    - [devices.0.consumesCounters, [&use {counterSet: a, counters: {a: {value: "1"}}}, *use], [*use]]
    - [devices.0.consumesCounters, [{<<: *use, counterSet: A}], [*use]]
- {object: device-slice-v1beta1, cases: [[spec.devices.0.basic.attributes.a, {}, {int: 1}]]}

- object: resource-class-v1alpha2
  server: 1.29.4
  cases: [[driverName, a_b, A.b], [parametersRef.namespace, a.b, a-b]]
- object: resource-claim-v1alpha2
  server: 1.29.4
  cases: [[spec.resourceClassName, A, a.b], [spec.allocationMode, immediate, Immediate]]
- object: scheduling-context-v1alpha2
  server: 1.29.4
  at: spec
  cases:
    - [potentialNodes, [A], [a]]
    - [potentialNodes, [a, a], [a, b]]
    - [potentialNodes, !many [129, a#], !many [128, a#]]
- object: device-claim
  at: spec.devices
  cases:
    - [constraints, [{matchAttribute: /b}], [*match]]
  tolerates:
    - [constraints, [{matchAttribute: /a.com/b}], [*match]]
