- object: deployment
  at: spec
  cases:
    - [replicas minReadySeconds revisionHistoryLimit, -1, 0]
    - [minReadySeconds, 600, 599]
    - [progressDeadlineSeconds, 0, 1]
    - [selector, {matchLabels: {}}, {matchExpressions: [{key: app, operator: Exists}]}]
    - [template.metadata.labels, {app: api}, {app: web, tier: front}]
    - [template.metadata, ~, {labels: {app: web}}]
    - [selector.matchExpressions, [{key: app, operator: NotIn, values: [web]}], [{key: tier, operator: NotIn, values: [web]}]]
    - [selector.matchExpressions, [{key: app, operator: In, values: [api]}], [{key: app, operator: In, values: [api, web]}]]
    - [template.spec.restartPolicy, Never, Always]
    - [template.spec.activeDeadlineSeconds, 1, ~]
    - [template.spec.containers.0.volumeMounts, &mount [{name: data, mountPath: /a}], []]
    - [strategy, {type: Recreate, rollingUpdate: {}}, {type: Recreate}]
    - [strategy.rollingUpdate.maxSurge, "25", 200%]
    - [strategy.rollingUpdate.maxUnavailable, 101%, 101]
    - [strategy.rollingUpdate, {maxSurge: 0%, maxUnavailable: 0}, {maxSurge: 0}]
- {object: replica-set, cases: [[spec.template.metadata.labels.app, api, web]]}
- {object: pod-template, cases: [[template.spec.containers.0.volumeMounts, *mount, []]]}
- object: replication-controller
  at: spec
  cases:
    - [selector, {app: api}, {app: web}]
    - [template.metadata.labels, {}, {a: b}]
- object: daemon-set
  at: spec.updateStrategy
  cases:
    - [rollingUpdate, {maxSurge: 1}, {maxSurge: 1, maxUnavailable: 0}]
    - [rollingUpdate.maxUnavailable, 101%, 100%]
    - [., {type: RollingUpdate, rollingUpdate: {maxUnavailable: 0}}, {type: OnDelete, rollingUpdate: {maxUnavailable: 0}}]
- object: stateful-set
  at: spec
  with:
    volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]
  cases:
    - [template.spec.containers.0.volumeMounts, [{name: date, mountPath: /a}], *mount]
    - [serviceName, a.b, ""]
    - [podManagementPolicy, parallel, Parallel]
    - [ordinals.start, -1, 0]
    - [updateStrategy, {type: OnDelete, rollingUpdate: {}}, {type: OnDelete}]
    - [updateStrategy.rollingUpdate.partition, -1, 0]
    - [updateStrategy.rollingUpdate.maxUnavailable, 101%, 100%]
    - [persistentVolumeClaimRetentionPolicy.whenDeleted persistentVolumeClaimRetentionPolicy.whenScaled, delete, Delete]
  tolerates:
    - [volumeClaimTemplates.0.metadata.labels, {a: b+c}, {a: b}]
    - [template.spec.volumes, [{name: data, persistentVolumeClaim: {}}], [{name: data}]]
- object: budget
  at: spec
  cases:
    - [minAvailable maxUnavailable, "1", 1%]
    - [., {minAvailable: 0, maxUnavailable: 1}, {minAvailable: 0}]
    - [unhealthyPodEvictionPolicy, alwaysAllow, AlwaysAllow]

# Jobs
- object: job
  at: spec
  cases:
    - [parallelism completions activeDeadlineSeconds backoffLimit ttlSecondsAfterFinished, -1, 0]
    - [template.spec.restartPolicy, ~, OnFailure]
    - [template.spec.restartPolicy, Always, Never]
    - [template.spec.containers.0.volumeMounts, *mount, []]
    - [podReplacementPolicy, failed, Failed]
    - [., {completionMode: Indexed, parallelism: 2}, {completionMode: Indexed}]
    - [manualSelector, true, false]
    - [backoffLimitPerIndex, 0, ~]
    - [successPolicy, {rules: [{succeededCount: 1}]}, ~]
- object: job
  at: spec
  with: {completionMode: Indexed, completions: 2, backoffLimitPerIndex: 1, maxFailedIndexes: 1}
  cases:
    - [backoffLimitPerIndex maxFailedIndexes, -1, 0]
    - [backoffLimitPerIndex, ~, 0]
    - [successPolicy.rules, [{}], [{succeededCount: 1}]]
- object: job
  at: spec
  with: {podFailurePolicy: {rules: [{action: Ignore, onExitCodes: {operator: In, values: [1]}}]}}
  cases:
    - [template.spec.restartPolicy, OnFailure, Never]
    - [podFailurePolicy.rules.0.onExitCodes.containerName, api, web]
    - [podFailurePolicy.rules.0.onExitCodes.values, [1, 1], [1, 2]]
    - [podFailurePolicy.rules.0.onExitCodes, {operator: In, values: [0]}, {operator: NotIn, values: [0]}]
    - [podFailurePolicy.rules.0.onPodConditions, &conditions [{type: DisruptionTarget, status: "True"}], []]
    - [podFailurePolicy.rules.0, {action: Count}, {action: Count, onPodConditions: *conditions}]
- object: job
  at: spec
  with: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: a, image: a}], restartPolicy: Never}}}
  cases:
    - [manualSelector, ~, true]
    - [., {manualSelector: true, selector: {matchLabels: {app: api}}}, {manualSelector: true}]
- object: cron-job
  at: spec
  cases:
    - [schedule, "* * * * * *", " *  * ? * * "]
    - [schedule, "60 * * * *", "0-59/5,7 * * * *"]
    - [schedule, "0 24 * * *", "0 23 31 12 *"]
    - [schedule, "0 0 0 * *", "0 0 01 JAN-mar *"]
    - [schedule, "0 0 * * 7", "0 0 * * Mon-Fri"]
    - [schedule, "*/0 * * * *", "*/100 * * * *"]
    - [schedule, "5-1 * * * *", "5/1 * * * *"]
    - [schedule, "@reboot", "@midnight"]
    - [schedule, "@every 1d", "@every 1h30m"]
    - [timeZone, Local, UTC]
    - [timeZone, America/New York, America/New_York]
    - [concurrencyPolicy, forbid, Forbid]
    - [startingDeadlineSeconds successfulJobsHistoryLimit failedJobsHistoryLimit, -1, 0]
    - [jobTemplate.spec.selector, {matchLabels: {a: b}}, ~]
  warns:
    - [schedule, "TZ=UTC 0 0 * * *", "0 0 * * *"]
  tolerates:
    - [jobTemplate.metadata.labels, {a: b+c}, {a: b}]

# Autoscalers
- {object: autoscaler-v1, cases: [[spec.targetCPUUtilizationPercentage, 0, 200]]}
- object: autoscaler
  at: spec
  cases:
    - [maxReplicas, 0, 1]
    - [minReplicas, -1, 1]
    - [minReplicas, 4, 3]
    - [., {minReplicas: 0}, {minReplicas: 0, metrics: [{type: External, external: &queue {metric: {name: a}, target: &value {type: Value, value: "1"}}}]}]
    - [scaleTargetRef.kind scaleTargetRef.name, a/b, A_b]
    - [behavior.scaleUp.stabilizationWindowSeconds, 3601, 3600]
    - [behavior.scaleUp.selectPolicy, max, Max]
    - [behavior.scaleUp.tolerance, "-0.1", "0"]
    - [behavior.scaleUp.policies, [{type: pods, value: 1, periodSeconds: 1}], [{type: Pods, value: 1, periodSeconds: 1}]]
    - [behavior.scaleUp.policies, [{type: Pods, value: 0, periodSeconds: 1}], [{type: Percent, value: 900, periodSeconds: 1}]]
    - [behavior.scaleUp.policies, [{type: Pods, value: 1, periodSeconds: 1801}], [{type: Pods, value: 1, periodSeconds: 1800}]]
    - [metrics, [{type: Pods, pods: *queue}], [{type: Pods, pods: {metric: {name: a}, target: &average {type: AverageValue, averageValue: "1"}}}]]
    - [metrics, [{type: External, external: {<<: *queue, target: {type: Value}}}], [{type: Object, object: {<<: *queue, describedObject: {apiVersion: v1, kind: A, name: a}}}]]
    - [metrics, [{type: External, external: {<<: *queue, target: {<<: *value, averageValue: "1"}}}], [{type: External, external: {<<: *queue, target: *average}}]]
    - [metrics, [{type: External, external: {<<: *queue, target: {type: Value, value: "0"}}}], [{type: ContainerResource, containerResource: {name: cpu, container: a, target: *average}}]]
- object: autoscaler
  at: spec
  with: {metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}}]}
  cases:
    - [metrics.0.type, resource, Resource]
    - [metrics.0.type, Pods, Resource]
    - [metrics.0.external, *queue, ~]
    - [metrics.0, {type: ContainerResource, containerResource: {<<: &own {name: cpu, container: a, target: *average}, name: CPU}}, {type: ContainerResource, containerResource: *own}]
    - [metrics.0, {type: ContainerResource, containerResource: {<<: *own, container: A}}, {type: ContainerResource, containerResource: *own}]
    - [metrics.0.resource.target.type, Utilisation, Value]
    - [metrics.0.resource.target.averageUtilization, 0, 1]
    - [metrics.0.resource.target.averageUtilization, ~, 500]
    - [metrics.0.resource.target.averageValue, "1", ~]
    - [metrics.0.resource.target, {type: AverageValue, averageValue: "0"}, *average]
- object: autoscaler
  at: spec
  with: {metrics: [{type: External, external: *queue}]}
  tolerates:
    - [metrics.0.external.metric.selector.matchLabels, {queue: a/b}, {queue: a}]
- {object: stateful-set, cases: [[spec.updateStrategy, {type: RollingUpdate, rollingUpdate: {maxUnavailable: 0}}, {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1%}}]]}
- {object: cron-job, at: spec.jobTemplate.spec, cases: [[., {completionMode: Indexed}, {completionMode: Indexed, completions: 1}]]}
- object: autoscaler
  at: spec.scaleTargetRef
  cases:
    - [apiVersion, ~, example.com/v1]
    - [., {apiVersion: v1}, {apiVersion: v1, kind: ReplicationController}]
- {object: autoscaler-v1, cases: [[spec.scaleTargetRef.apiVersion, ~, apps/v1]]}
