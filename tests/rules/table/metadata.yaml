- object: config-map
  at: metadata
  cases:
    - [name, Web_App, web.app, dns-subdomain]
    - [name, !text 254, !text 253, dns-subdomain]
    - [generateName, Web-, web-, dns-subdomain]
    - [namespace, a.b, a-b, dns-label]
    - [labels, {a b: c}, {example.com/A_b: c}, 'qualified-name ["a b"]']
    - [labels, {Example.com/a: c}, {example.com/a: ""}, 'qualified-name ["Example.com/a"]']
    - [labels, {a/b/c: d}, {a/b.c: d}, 'qualified-name ["a/b/c"]']
    - [labels, {a: b/c}, {a: b_C}, label-value .a]
    - [labels, {a: "b\n"}, {a: b}, label-value .a]
    - [labels.a, !text 64, !text 63, label-value]
    - [annotations, {a b: c}, {Example.com/a: b c}, 'qualified-name ["a b"]']
    - [annotations.a, !text 262144, !text 262143, too-large metadata.annotations]
    - [finalizers, [a b], [example.com/a], 'qualified-name [0]']
    - [ownerReferences, [{apiVersion: a/b/c, kind: A, name: a, uid: a}], [{apiVersion: a/b, kind: A, name: a, uid: a}], 'api-version [0].apiVersion']
    - [ownerReferences, !many [2, {apiVersion: v1, kind: A, name: a, uid: a#, controller: true}], !many [2, {apiVersion: v1, kind: A, name: a, uid: a#, controller: false}], 'one-controller [1].controller']
    - [creationTimestamp, "2030-01-01", "2030-01-01T00:00:00.5+01:00", time]
    - [creationTimestamp, "2030-02-29T00:00:00Z", "2032-02-29T00:00:00Z", time]
- {object: namespace, cases: [[metadata.name, a.b, a-b, dns-label], [., {metadata: {name: A}}, {metadata: {name: a, namespace: Not Read}}, dns-label metadata.name]]}
- {object: namespace, cases: [[metadata.labels, {pod-security.kubernetes.io/enforce: Baseline}, {pod-security.kubernetes.io/enforce: baseline}, 'enum ["pod-security.kubernetes.io/enforce"]']]}
- {object: cluster-role, cases: [[metadata.name, shop/reader, "shop:Reader", path-segment]]}
- {object: ip-address, cases: [[metadata.name, a.b, 192.0.2.1, ip-address]]}
- {object: lease-candidate, cases: [[metadata.name, a b, A_b, data-key]]}
- {object: stateful-set, cases: [[metadata.name, a.b, a-b, dns-label]]}
- {object: cron-job, cases: [[metadata.name, !text 53, !text 52, dns-subdomain]]}
- {object: job, cases: [[metadata.name, !text 64, !text 63, job-name]]}
- {object: service, cases: [[metadata.name, Shop_Front, shop-front, dns-label], [metadata.name, a.b, a-b, dns-label]]}
- {object: service, server: 1.29.4, warns: [[metadata.name, 1st, a1st, service-name]]}
- object: budget
  at: spec.selector
  cases:
    - [matchLabels, {a: b c}, {a: b-c}, label-value .a]
    - [matchExpressions, [{key: a b, operator: Exists}], [{key: a, operator: Exists}], 'qualified-name [0].key']
    - [matchExpressions, [{key: a, operator: in, values: [b]}], [{key: a, operator: In, values: [b]}], 'enum [0].operator']
    - [matchExpressions, [{key: a, operator: In, values: [b c]}], [{key: a, operator: In, values: [""]}], 'label-value [0].values[0]']
    - [matchExpressions, [{key: a, operator: NotIn}], [{key: a, operator: DoesNotExist}], 'required-if [0].values']
    - [matchExpressions, [{key: a, operator: Exists, values: [b]}], [{key: a, operator: Exists, values: []}], 'not-allowed-if [0].values']
- object: config-map
  at: metadata
  cases:
    - [finalizers, [cleanup], [kubernetes, example.com/cleanup], 'finalizer [0]']
    - [finalizers, [orphan, foregroundDeletion], [orphan], finalizer]
