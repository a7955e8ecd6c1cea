- object: device-claim
  at: spec.devices
  cases:
    - [requests, !many [33, &request {name: a#, exactly: {deviceClassName: a}}], !many [32, *request], too-many]
    - [requests, !many [2, {<<: *request, name: a}], [], 'duplicate [1].name']
    - [requests.0.name, a.b, a-b, dns-label]
    - [requests.0, {name: a}, {name: a, firstAvailable: [&sub {name: a, deviceClassName: a}]}, needs-one-of]
    - [requests.0.firstAvailable, [*sub], [], conflicting-fields]
    - [requests.0, {name: a, firstAvailable: [*sub, *sub]}, {name: a, firstAvailable: [*sub]}, 'duplicate .firstAvailable[1].name']
    - [requests.0, {name: a, firstAvailable: !many [9, {<<: *sub, name: a#}]}, {name: a, firstAvailable: !many [8, {<<: *sub, name: a#}]}, too-many .firstAvailable]
    - [constraints, !many [33, &match {matchAttribute: a.com/b}], !many [32, *match], too-many]
    - [constraints, [{matchAttribute: b}], [*match], 'attribute-name [0].matchAttribute']
    - [constraints, [{distinctAttribute: a.com/b-c}], [{distinctAttribute: a.com/b_c}], 'attribute-name [0].distinctAttribute']
    - [constraints, [{requests: [gpu]}], [{<<: *match, requests: [gpu]}], 'needs-one-of [0]']
    - [constraints, [{<<: *match, requests: [tpu]}], [{<<: *match, requests: []}], 'unknown-request [0].requests[0]']
    - [constraints, [{<<: *match, requests: [gpu, gpu]}], [*match, *match], 'duplicate [0].requests[1]']
    - [config, !many [33, &config {opaque: {driver: a, parameters: {a: b}}}], !many [32, *config], too-many]
    - [config, [{opaque: {driver: a b, parameters: {}}}], [{opaque: {driver: A.b, parameters: {}}}], 'driver-name [0].opaque.driver']
    - [config, [{opaque: {driver: a, parameters: [a]}}], [*config], 'json-object [0].opaque.parameters']
- object: device-claim
  at: spec.devices
  with: {requests: [{name: gpu, firstAvailable: [*sub]}]}
  cases: [[config, [{<<: *config, requests: [gpu/b]}], [{<<: *config, requests: [gpu/a]}], 'unknown-request [0].requests[0]']]
- object: device-claim
  at: spec.devices.requests.0.exactly
  cases:
    - [deviceClassName, A, a.b, dns-subdomain]
    - [allocationMode, all, All, enum]
    - [count, -1, 0, out-of-range]
    - [., {allocationMode: All, count: 1}, {allocationMode: All, count: 0}, device-count .count]
    - [selectors, !many [33, &selector {cel: {expression: "true"}}], !many [32, *selector], too-many]
    - [selectors, [{cel: {expression: !text 10241}}], [*selector], 'too-large [0].cel.expression']
    - [tolerations, [{key: a b, operator: Exists}], [{key: a, operator: Exists, effect: NoSchedule}], 'qualified-name [0].key']
    - [tolerations, [{key: a, value: a b}], [{key: a, value: b}], 'label-value [0].value']
    - [tolerations, [{operator: Exists, value: b}], [{operator: Exists}], 'not-allowed-if [0].value']
- {object: device-claim-v1beta2, cases: [[spec.devices.requests.0.exactly, ~, {deviceClassName: b}, 'needs-one-of spec.devices.requests[0]']]}
- object: device-claim-v1beta1
  at: spec.devices.requests.0
  cases:
    - [firstAvailable, [*sub], [], conflicting-fields]
    - [., {deviceClassName: ~}, {deviceClassName: ~, firstAvailable: [*sub]}, needs-one-of]
    - [., {allocationMode: All, count: 2}, {allocationMode: ExactCount, count: 2}, device-count .count]
- {object: device-claim-template, cases: [[spec.metadata.labels, {a: b c}, {a: b}, label-value .a]]}
- object: device-class
  at: spec
  cases:
    - [selectors, !many [33, *selector], !many [32, *selector], too-many]
    - [config, !many [33, *config], !many [32, *config], too-many]
    - [extendedResourceName, gpu, example.com/gpu, resource-name]
- object: device-slice
  at: spec
  cases:
    - [driver, !text 64, !text 63, driver-name]
    - [nodeName, A, a.b, dns-subdomain]
    - [allNodes, true, ~, conflicting-fields]
    - [., {nodeName: ~}, {nodeName: ~, allNodes: true}, needs-one-of]
    - [., {nodeName: ~, nodeSelector: {nodeSelectorTerms: [{}, {}]}}, {nodeName: ~, nodeSelector: {nodeSelectorTerms: [{}]}}, too-many .nodeSelector.nodeSelectorTerms]
    - [., {nodeName: ~, perDeviceNodeSelection: true}, {nodeName: ~, perDeviceNodeSelection: true, devices: [{name: a, nodeName: a}]}, 'device-nodes .devices[0]']
    - [devices.0.allNodes, true, ~, 'device-nodes spec.devices[0]']
    - [pool.name, a//b, a/b.c, dns-subdomain]
    - [pool.generation, -1, 0, out-of-range]
    - [pool.resourceSliceCount, 0, 1, out-of-range]
    - [devices, !many [129, {name: a#}], !many [128, {name: a#}], too-many]
    - [devices, !many [2, {name: a}], [], 'duplicate [1].name']
    - [devices.0.name, a.b, a-b, dns-label]
    - [devices.0.attributes, {a-b: {int: 1}}, {a.com/a_B: {int: 0}}, attribute-name .a-b]
    - [devices.0.capacity, {a-b: {value: "1"}}, {a_b: {value: 1Gi}}, attribute-name .a-b]
    - [devices.0.attributes, !keyed [33, {bool: false}], !keyed [32, {bool: false}], 'too-many spec.devices[0]']
    - [devices.0.attributes.a, {}, {string: ""}, attribute-value]
    - [devices.0.attributes.a, {int: 0, bool: false}, {bool: false}, attribute-value]
    - [devices.0.attributes.a.string, !text 65, !text 64, too-large]
    - [devices.0.attributes.a.version, "1.2", 1.2.3-rc.1+a, version]
    - [devices.0.taints, [{key: a b, effect: NoSchedule}], [{key: a, effect: NoSchedule}], 'qualified-name [0].key']
    - [devices.0.taints, [{key: a, value: a b, effect: NoSchedule}], [{key: a, value: b, effect: NoExecute}], 'label-value [0].value']
    - [sharedCounters, !many [2, &set {name: a, counters: {a: {value: "1"}}}], [*set], 'duplicate [1].name']
    - [sharedCounters, [{<<: *set, name: A}], [{<<: *set, name: b}], 'dns-label [0].name']
    - [sharedCounters, [{name: a, counters: {A: {value: "1"}}}], [*set], 'dns-label [0].counters.A']
    - [., {devices: [{name: a, consumesCounters: [{counterSet: a}]}], sharedCounters: [*set]}, {devices: [{name: a, consumesCounters: [{counterSet: a, counters: {a: {value: "1"}}}]}], sharedCounters: [*set]}, 'required .devices[0].consumesCounters[0].counters']
- object: device-slice
  at: spec
  with: {nodeName: ~, perDeviceNodeSelection: true, sharedCounters: [*set], devices: [{name: a, nodeName: a}]}
  cases:
    - [devices.0.nodeName, A, a, dns-subdomain]
    - [devices.0.consumesCounters, [&use {counterSet: a, counters: {a: {value: "1"}}}, *use], [*use], 'duplicate [1].counterSet']
    - [devices.0.consumesCounters, [{<<: *use, counterSet: A}], [*use], 'dns-label [0].counterSet']
- {object: device-slice-v1beta1, cases: [[spec.devices.0.basic.attributes.a, {}, {int: 1}, attribute-value]]}

- object: resource-class-v1alpha2
  server: 1.29.4
  cases: [[driverName, a_b, A.b, driver-name], [parametersRef.namespace, a.b, a-b, dns-label]]
- object: resource-claim-v1alpha2
  server: 1.29.4
  cases: [[spec.resourceClassName, A, a.b, dns-subdomain], [spec.allocationMode, immediate, Immediate, enum]]
- object: scheduling-context-v1alpha2
  server: 1.29.4
  at: spec
  cases:
    - [potentialNodes, [A], [a], 'dns-subdomain [0]']
    - [potentialNodes, [a, a], [a, b], 'duplicate [1]']
    - [potentialNodes, !many [129, a#], !many [128, a#], too-many]
- object: device-claim
  at: spec.devices
  cases:
    - [constraints, [{matchAttribute: /b}], [*match], 'attribute-name [0].matchAttribute']
  tolerates:
    - [constraints, [{matchAttribute: /a.com/b}], [*match], 'attribute-name [0].matchAttribute']
