- object: lease
  at: spec
  cases:
    - [leaseDurationSeconds, 0, 1, out-of-range]
    - [leaseTransitions, -1, 0, out-of-range]
    - [acquireTime renewTime, "2026-01-01T00:00:00Z", "2026-01-01T00:00:00.000000Z", time]
    - [acquireTime, "2026-01-01T00:00:00.123Z", "2026-01-01T00:00:00.123000-08:00", time]
    - [acquireTime, "2026-01-01T00:00:00.000000", "2026-01-01T0:00:00.000000Z", time]
    - [acquireTime, "2026-01-01 00:00:00.000000Z", ~, time]
    - [acquireTime, "", ~, time]
    - [strategy, oldestEmulationVersion, OldestEmulationVersion, enum]
    - [strategy, example.com/a b, example.com/newest, qualified-name]
    - [., {preferredHolder: a}, {preferredHolder: a, strategy: OldestEmulationVersion}, not-allowed-if .preferredHolder]
  warns:
    - [strategy, Newest, a/Newest, enum]
- object: lease-candidate
  at: spec
  cases:
    - [binaryVersion emulationVersion, v1.34, 1.34.0, version]
    - [strategy, a/b c, a/b, qualified-name]

- object: priority-class
  cases:
    - [value, 1000000001, 1000000000, priority-value]
    - [value, -2147483649, -2147483648, out-of-range]
    - [preemptionPolicy, never, Never, enum]
    - [metadata.name, system-high, systems-high, system-priority]
    - [., {metadata: {name: system-node-critical}}, {metadata: {name: system-node-critical}, value: 2000001000}, priority-value value]

- object: core-event
  cases:
    - [metadata.name, a/b, "A:b", path-segment]
    - [involvedObject.namespace, shop, default, event-namespace]
    - [metadata.namespace, kube-system, default, event-namespace involvedObject.namespace]
    - [firstTimestamp, yesterday, "2030-01-01T00:00:00Z", time]
    - [., {eventTime: &now "2030-01-01T00:00:00.000000Z"}, {type: Odd, reason: !text 129, message: !text 1025, reportingComponent: a b}, 'event-reporter reportingComponent; event-reporter reportingInstance; event-reporter action; event-reporter reason']
- object: core-event
  with: {eventTime: *now, reportingComponent: a, reportingInstance: a, action: a, reason: a}
  cases:
    - [reportingComponent, a b, a.com/b, qualified-name]
    - [reportingInstance action reason, !text 129, !text 128, too-large]
    - [message, !text 1025, !text 1024, too-large]
    - [metadata.namespace, shop, kube-system, event-namespace involvedObject.namespace]
- object: event
  cases:
    - [metadata.name, "A:b", a.b, dns-subdomain]
    - [reportingController reportingInstance action reason, ~, a, event-reporter]
    - [reportingController, a b, a.com/b, qualified-name]
    - [reportingInstance action reason, !text 129, !text 128, too-large]
    - [note, !text 1025, !text 1024, too-large]
    - [type, warning, Warning, enum]
    - [series, {count: 1, lastObservedTime: *now}, {count: 2, lastObservedTime: *now}, out-of-range .count]
    - [deprecatedCount, 1, 0, deprecated-event-field]
    - [deprecatedSource, {host: a}, {}, deprecated-event-field]
    - [deprecatedFirstTimestamp deprecatedLastTimestamp, "2030-01-01T00:00:00Z", ~, deprecated-event-field]
    - [., {metadata: &shop {name: a, namespace: shop}}, {metadata: *shop, regarding: {namespace: other}}, event-namespace regarding.namespace]
- object: event-v1beta1
  server: 1.24.3
  cases:
    - [metadata.name, a/b, "A:b", path-segment]
    - [., {action: ~}, {action: ~, eventTime: ~, type: warning, deprecatedCount: 1}, event-reporter action]
    - [series, {count: 1, lastObservedTime: now}, {count: 1, lastObservedTime: *now}, time .lastObservedTime]
