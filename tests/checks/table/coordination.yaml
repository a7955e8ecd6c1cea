- object: lease
  at: spec
  cases:
    - [leaseDurationSeconds, 0, 1]
    - [leaseTransitions, -1, 0]
    - [acquireTime renewTime, "2026-01-01T00:00:00Z", "2026-01-01T00:00:00.000000Z"]
    - [acquireTime, "2026-01-01T00:00:00.123Z", "2026-01-01T00:00:00.123000-08:00"]
    - [acquireTime, "2026-01-01T00:00:00.000000", "2026-01-01T0:00:00.000000Z"]
    - [acquireTime, "2026-01-01 00:00:00.000000Z", ~]
    - [acquireTime, "", ~]
    - [strategy, oldestEmulationVersion, OldestEmulationVersion]
    - [strategy, example.com/a b, example.com/newest]
    - [., {preferredHolder: a}, {preferredHolder: a, strategy: OldestEmulationVersion}]
  warns:
    - [strategy, Newest, a/Newest]
- object: lease-candidate
  at: spec
  cases:
    - [binaryVersion emulationVersion, v1.34, 1.34.0]
    - [strategy, a/b c, a/b]

- object: priority-class
  cases:
    - [value, 1000000001, 1000000000]
    - [value, -2147483649, -2147483648]
    - [preemptionPolicy, never, Never]
    - [metadata.name, system-high, systems-high]
    - [., {metadata: {name: system-node-critical}}, {metadata: {name: system-node-critical}, value: 2000001000}]

- object: core-event
  cases:
    - [metadata.name, a/b, "A:b"]
    - [involvedObject.namespace, shop, default]
    - [metadata.namespace, kube-system, default]
    - [firstTimestamp, yesterday, "2030-01-01T00:00:00Z"]
    - [., {eventTime: &now "2030-01-01T00:00:00.000000Z"}, {type: Odd, reason: !text 129, message: !text 1025, reportingComponent: a b}]
- object: core-event
  with: {eventTime: *now, reportingComponent: a, reportingInstance: a, action: a, reason: a}
  cases:
    - [reportingComponent, a b, a.com/b]
    - [reportingInstance action reason, !text 129, !text 128]
    - [message, !text 1025, !text 1024]
    - [metadata.namespace, shop, kube-system]
- object: event
  cases:
    - [metadata.name, "A:b", a.b]
    - [reportingController reportingInstance action reason, ~, a]
    - [reportingController, a b, a.com/b]
    - [reportingInstance action reason, !text 129, !text 128]
    - [note, !text 1025, !text 1024]
    - [type, warning, Warning]
    - [series, {count: 1, lastObservedTime: *now}, {count: 2, lastObservedTime: *now}]
    - [deprecatedCount, 1, 0]
    - [deprecatedSource, {host: a}, {}]
    - [deprecatedFirstTimestamp deprecatedLastTimestamp, "2030-01-01T00:00:00Z", ~]
    - [., {metadata: &shop {name: a, namespace: shop}}, {metadata: *shop, regarding: {namespace: other}}]
- object: event-v1beta1
  server: 1.24.3
  cases:
    - [metadata.name, a/b, "A:b"]
    - [., {action: ~}, {action: ~, eventTime: ~, type: warning, deprecatedCount: 1}]
    - [series, {count: 1, lastObservedTime: now}, {count: 1, lastObservedTime: *now}]
