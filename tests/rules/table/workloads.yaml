- object: deployment
  at: spec
  cases:
    - [replicas minReadySeconds revisionHistoryLimit, -1, 0, out-of-range]
    - [minReadySeconds, 600, 599, progress-deadline spec.progressDeadlineSeconds]
    - [progressDeadlineSeconds, 0, 1, progress-deadline]
    - [selector, {matchLabels: {}}, {matchExpressions: [{key: app, operator: Exists}]}, empty-selector]
    - [template.metadata.labels, {app: api}, {app: web, tier: front}, selector-mismatch spec.selector.matchLabels.app]
    - [template.metadata, ~, {labels: {app: web}}, selector-mismatch spec.selector.matchLabels.app]
    - [selector.matchExpressions, [{key: app, operator: NotIn, values: [web]}], [{key: tier, operator: NotIn, values: [web]}], 'selector-mismatch [0]']
    - [selector.matchExpressions, [{key: app, operator: In, values: [api]}], [{key: app, operator: In, values: [api, web]}], 'selector-mismatch [0]']
    - [template.spec.restartPolicy, Never, Always, restart-policy]
    - [template.spec.activeDeadlineSeconds, 1, ~, active-deadline]
    - [template.spec.containers.0.volumeMounts, &mount [{name: data, mountPath: /a}], [], 'unknown-volume [0].name']
    - [strategy, {type: Recreate, rollingUpdate: {}}, {type: Recreate}, not-allowed-if .rollingUpdate]
    - [strategy.rollingUpdate.maxSurge, "25", 200%, count-or-percent]
    - [strategy.rollingUpdate.maxUnavailable, 101%, 101, out-of-range]
    - [strategy.rollingUpdate, {maxSurge: 0%, maxUnavailable: 0}, {maxSurge: 0}, rollout .maxUnavailable]
- {object: replica-set, cases: [[spec.template.metadata.labels.app, api, web, selector-mismatch spec.selector.matchLabels.app]]}
- {object: pod-template, cases: [[template.spec.containers.0.volumeMounts, *mount, [], 'unknown-volume [0].name']]}
- object: replication-controller
  at: spec
  cases:
    - [selector, {app: api}, {app: web}, selector-mismatch .app]
    - [template.metadata.labels, {}, {a: b}, selector-mismatch spec.selector]
- object: daemon-set
  at: spec.updateStrategy
  cases:
    - [rollingUpdate, {maxSurge: 1}, {maxSurge: 1, maxUnavailable: 0}, rollout]
    - [rollingUpdate.maxUnavailable, 101%, 100%, out-of-range]
    - [., {type: RollingUpdate, rollingUpdate: {maxUnavailable: 0}}, {type: OnDelete, rollingUpdate: {maxUnavailable: 0}}, rollout .rollingUpdate]
- object: stateful-set
  at: spec
  with:
    volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]
  cases:
    - [template.spec.containers.0.volumeMounts, [{name: date, mountPath: /a}], *mount, 'unknown-volume [0].name']
    - [serviceName, a.b, "", dns-label]
    - [podManagementPolicy, parallel, Parallel, enum]
    - [ordinals.start, -1, 0, out-of-range]
    - [updateStrategy, {type: OnDelete, rollingUpdate: {}}, {type: OnDelete}, not-allowed-if .rollingUpdate]
    - [updateStrategy.rollingUpdate.partition, -1, 0, out-of-range]
    - [updateStrategy.rollingUpdate.maxUnavailable, 101%, 100%, out-of-range]
    - [persistentVolumeClaimRetentionPolicy.whenDeleted persistentVolumeClaimRetentionPolicy.whenScaled, delete, Delete, enum]
  tolerates:
    - [volumeClaimTemplates.0.metadata.labels, {a: b+c}, {a: b}, label-value .a]
    - [template.spec.volumes, [{name: data, persistentVolumeClaim: {}}], [{name: data}], 'required [0].persistentVolumeClaim.claimName']
- object: budget
  at: spec
  cases:
    - [minAvailable maxUnavailable, "1", 1%, count-or-percent]
    - [., {minAvailable: 0, maxUnavailable: 1}, {minAvailable: 0}, conflicting-fields .maxUnavailable]
    - [unhealthyPodEvictionPolicy, alwaysAllow, AlwaysAllow, enum]

# Jobs
- object: job
  at: spec
  cases:
    - [parallelism completions activeDeadlineSeconds backoffLimit ttlSecondsAfterFinished, -1, 0, out-of-range]
    - [template.spec.restartPolicy, ~, OnFailure, restart-policy]
    - [template.spec.restartPolicy, Always, Never, restart-policy]
    - [template.spec.containers.0.volumeMounts, *mount, [], 'unknown-volume [0].name']
    - [podReplacementPolicy, failed, Failed, enum]
    - [., {completionMode: Indexed, parallelism: 2}, {completionMode: Indexed}, indexed-completions .completions]
    - [manualSelector, true, false, job-selector spec.selector]
    - [backoffLimitPerIndex, 0, ~, not-allowed-if]
    - [successPolicy, {rules: [{succeededCount: 1}]}, ~, not-allowed-if]
- object: job
  at: spec
  with: {completionMode: Indexed, completions: 2, backoffLimitPerIndex: 1, maxFailedIndexes: 1}
  cases:
    - [backoffLimitPerIndex maxFailedIndexes, -1, 0, out-of-range]
    - [backoffLimitPerIndex, ~, 0, not-allowed-if spec.maxFailedIndexes]
    - [successPolicy.rules, [{}], [{succeededCount: 1}], 'needs-one-of [0]']
- object: job
  at: spec
  with: {podFailurePolicy: {rules: [{action: Ignore, onExitCodes: {operator: In, values: [1]}}]}}
  cases:
    - [template.spec.restartPolicy, OnFailure, Never, restart-policy]
    - [podFailurePolicy.rules.0.onExitCodes.containerName, api, web, unknown-container]
    - [podFailurePolicy.rules.0.onExitCodes.values, [1, 1], [1, 2], 'duplicate [1]']
    - [podFailurePolicy.rules.0.onExitCodes, {operator: In, values: [0]}, {operator: NotIn, values: [0]}, 'exit-code-zero .values[0]']
    - [podFailurePolicy.rules.0.onPodConditions, &conditions [{type: DisruptionTarget, status: "True"}], [], conflicting-fields]
    - [podFailurePolicy.rules.0, {action: Count}, {action: Count, onPodConditions: *conditions}, needs-one-of]
- object: job
  at: spec
  with: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: a, image: a}], restartPolicy: Never}}}
  cases:
    - [manualSelector, ~, true, job-selector spec.selector.matchLabels.app]
    - [., {manualSelector: true, selector: {matchLabels: {app: api}}}, {manualSelector: true}, job-selector .selector.matchLabels.app]
- object: cron-job
  at: spec
  cases:
    - [schedule, "* * * * * *", " *  * ? * * ", schedule]
    - [schedule, "60 * * * *", "0-59/5,7 * * * *", schedule]
    - [schedule, "0 24 * * *", "0 23 31 12 *", schedule]
    - [schedule, "0 0 0 * *", "0 0 01 JAN-mar *", schedule]
    - [schedule, "0 0 * * 7", "0 0 * * Mon-Fri", schedule]
    - [schedule, "*/0 * * * *", "*/100 * * * *", schedule]
    - [schedule, "5-1 * * * *", "5/1 * * * *", schedule]
    - [schedule, "@reboot", "@midnight", schedule]
    - [schedule, "@every 1d", "@every 1h30m", schedule]
    - [timeZone, Local, UTC, time-zone]
    - [timeZone, America/New York, America/New_York, time-zone]
    - [concurrencyPolicy, forbid, Forbid, enum]
    - [startingDeadlineSeconds successfulJobsHistoryLimit failedJobsHistoryLimit, -1, 0, out-of-range]
    - [jobTemplate.spec.selector, {matchLabels: {a: b}}, ~, 'job-selector .matchLabels.a; job-selector']
  warns:
    - [schedule, "TZ=UTC 0 0 * * *", "0 0 * * *", schedule]
  tolerates:
    - [jobTemplate.metadata.labels, {a: b+c}, {a: b}, label-value .a]

# Autoscalers
- {object: autoscaler-v1, cases: [[spec.targetCPUUtilizationPercentage, 0, 200, out-of-range]]}
- object: autoscaler
  at: spec
  cases:
    - [maxReplicas, 0, 1, out-of-range]
    - [minReplicas, -1, 1, out-of-range]
    - [minReplicas, 4, 3, min-above-max-replicas spec.maxReplicas]
    - [., {minReplicas: 0}, {minReplicas: 0, metrics: [{type: External, external: &queue {metric: {name: a}, target: &value {type: Value, value: "1"}}}]}, scale-to-zero .minReplicas]
    - [scaleTargetRef.kind scaleTargetRef.name, a/b, A_b, path-segment]
    - [behavior.scaleUp.stabilizationWindowSeconds, 3601, 3600, out-of-range]
    - [behavior.scaleUp.selectPolicy, max, Max, enum]
    - [behavior.scaleUp.tolerance, "-0.1", "0", out-of-range]
    - [behavior.scaleUp.policies, [{type: pods, value: 1, periodSeconds: 1}], [{type: Pods, value: 1, periodSeconds: 1}], 'enum [0].type']
    - [behavior.scaleUp.policies, [{type: Pods, value: 0, periodSeconds: 1}], [{type: Percent, value: 900, periodSeconds: 1}], 'out-of-range [0].value']
    - [behavior.scaleUp.policies, [{type: Pods, value: 1, periodSeconds: 1801}], [{type: Pods, value: 1, periodSeconds: 1800}], 'out-of-range [0].periodSeconds']
    - [metrics, [{type: Pods, pods: *queue}], [{type: Pods, pods: {metric: {name: a}, target: &average {type: AverageValue, averageValue: "1"}}}], 'metric-target [0].pods.target.averageValue']
    - [metrics, [{type: External, external: {<<: *queue, target: {type: Value}}}], [{type: Object, object: {<<: *queue, describedObject: {apiVersion: v1, kind: A, name: a}}}], 'needs-one-of [0].external.target']
    - [metrics, [{type: External, external: {<<: *queue, target: {<<: *value, averageValue: "1"}}}], [{type: External, external: {<<: *queue, target: *average}}], 'conflicting-fields [0].external.target.averageValue']
    - [metrics, [{type: External, external: {<<: *queue, target: {type: Value, value: "0"}}}], [{type: ContainerResource, containerResource: {name: cpu, container: a, target: *average}}], 'out-of-range [0].external.target.value']
- object: autoscaler
  at: spec
  with: {metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}}]}
  cases:
    - [metrics.0.type, resource, Resource, enum]
    - [metrics.0.type, Pods, Resource, 'metric-source spec.metrics[0].pods']
    - [metrics.0.external, *queue, ~, conflicting-fields]
    - [metrics.0, {type: ContainerResource, containerResource: {<<: &own {name: cpu, container: a, target: *average}, name: CPU}}, {type: ContainerResource, containerResource: *own}, resource-name .containerResource.name]
    - [metrics.0, {type: ContainerResource, containerResource: {<<: *own, container: A}}, {type: ContainerResource, containerResource: *own}, dns-label .containerResource.container]
    - [metrics.0.resource.target.type, Utilisation, Value, enum]
    - [metrics.0.resource.target.averageUtilization, 0, 1, out-of-range]
    - [metrics.0.resource.target.averageUtilization, ~, 500, 'needs-one-of spec.metrics[0].resource.target']
    - [metrics.0.resource.target.averageValue, "1", ~, conflicting-fields]
    - [metrics.0.resource.target, {type: AverageValue, averageValue: "0"}, *average, out-of-range .averageValue]
- object: autoscaler
  at: spec
  with: {metrics: [{type: External, external: *queue}]}
  tolerates:
    - [metrics.0.external.metric.selector.matchLabels, {queue: a/b}, {queue: a}, label-value .queue]
- {object: stateful-set, cases: [[spec.updateStrategy, {type: RollingUpdate, rollingUpdate: {maxUnavailable: 0}}, {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1%}}, rollout .rollingUpdate.maxUnavailable]]}
- {object: cron-job, at: spec.jobTemplate.spec, cases: [[., {completionMode: Indexed}, {completionMode: Indexed, completions: 1}, indexed-completions .completions]]}
- object: autoscaler
  at: spec.scaleTargetRef
  cases:
    - [apiVersion, ~, example.com/v1, scale-target-version]
    - [., {apiVersion: v1}, {apiVersion: v1, kind: ReplicationController}, scale-target-version .apiVersion]
- {object: autoscaler-v1, cases: [[spec.scaleTargetRef.apiVersion, ~, apps/v1, scale-target-version]]}
