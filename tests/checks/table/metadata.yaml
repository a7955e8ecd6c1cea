- object: config-map
  at: metadata
  cases:
    - [name, Web_App, web.app]
    - [name, !text 254, !text 253]
    - [generateName, Web-, web-]
    - [namespace, a.b, a-b]
    - [labels, {a b: c}, {example.com/A_b: c}]
    - [labels, {Example.com/a: c}, {example.com/a: ""}]
    - [labels, {a/b/c: d}, {a/b.c: d}]
    - [labels, {a: b/c}, {a: b_C}]
    - [labels, {a: "b\n"}, {a: b}]
    - [labels.a, !text 64, !text 63]
    - [annotations, {a b: c}, {Example.com/a: b c}]
    - [annotations.a, !text 262144, !text 262143]
    - [finalizers, [a b], [example.com/a]]
    - [ownerReferences, [{apiVersion: a/b/c, kind: A, name: a, uid: a}], [{apiVersion: a/b, kind: A, name: a, uid: a}]]
    - [ownerReferences, !many [2, {apiVersion: v1, kind: A, name: a, uid: a#, controller: true}], !many [2, {apiVersion: v1, kind: A, name: a, uid: a#, controller: false}]]
    - [creationTimestamp, "2030-01-01", "2030-01-01T00:00:00.5+01:00"]
    - [creationTimestamp, "2030-02-29T00:00:00Z", "2032-02-29T00:00:00Z"]
- {object: namespace, cases: [[metadata.name, a.b, a-b], [., {metadata: {name: A}}, {metadata: {name: a, namespace: Not Read}}]]}
- {object: namespace, cases: [[metadata.labels, {pod-security.kubernetes.io/enforce: Baseline}, {pod-security.kubernetes.io/enforce: baseline}]]}
- {object: cluster-role, cases: [[metadata.name, shop/reader, "shop:Reader"]]}
- {object: ip-address, cases: [[metadata.name, a.b, 192.0.2.1]]}
- {object: lease-candidate, cases: [[metadata.name, a b, A_b]]}
- {object: stateful-set, cases: [[metadata.name, a.b, a-b]]}
- {object: cron-job, cases: [[metadata.name, !text 53, !text 52]]}
- {object: job, cases: [[metadata.name, !text 64, !text 63]]}
- {object: service, cases: [[metadata.name, Shop_Front, shop-front], [metadata.name, a.b, a-b]]}
- {object: service, server: 1.29.4, warns: [[metadata.name, 1st, a1st]]}
- object: budget
  at: spec.selector
  cases:
    - [matchLabels, {a: b c}, {a: b-c}]
    - [matchExpressions, [{key: a b, operator: Exists}], [{key: a, operator: Exists}]]
    - [matchExpressions, [{key: a, operator: in, values: [b]}], [{key: a, operator: In, values: [b]}]]
    - [matchExpressions, [{key: a, operator: In, values: [b c]}], [{key: a, operator: In, values: [""]}]]
    - [matchExpressions, [{key: a, operator: NotIn}], [{key: a, operator: DoesNotExist}]]
    - [matchExpressions, [{key: a, operator: Exists, values: [b]}], [{key: a, operator: Exists, values: []}]]
- object: config-map
  at: metadata
  cases:
    - [finalizers, [cleanup], [kubernetes, example.com/cleanup]]
    - [finalizers, [orphan, foregroundDeletion], [orphan]]
