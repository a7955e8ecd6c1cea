- object: role
  at: rules.0
  cases:
    - [apiGroups resources verbs, [], ["*"]]
    - [., {apiGroups: ~, resources: ~, nonResourceURLs: [/a]}, {nonResourceURLs: []}]
- {object: cluster-role, at: rules.0, cases: [[., {nonResourceURLs: [/a]}, {apiGroups: ~, resources: ~, nonResourceURLs: [/a]}]]}
- object: role-binding
  cases:
    - [roleRef.apiGroup, rbac.authorization.k8s.io/v1, ""]
    - [roleRef.kind, role, ClusterRole]
    - [roleRef.name, a/b, "a:b"]
    - [subjects.0.kind, Serviceaccount, Group]
    - [subjects.0.apiGroup, rbac.authorization.k8s.io, ""]
    - [subjects.0, {kind: ServiceAccount, name: "a:b"}, {kind: User, name: "a:b"}]
- object: cluster-role-binding
  cases:
    - [roleRef.kind, Role, ClusterRole]
    - [subjects.0, {kind: ServiceAccount, name: a}, {kind: ServiceAccount, name: a, namespace: a}]

- object: mutating-webhook
  cases:
    - [webhooks, !many [2, &hook {name: a.b.c, admissionReviewVersions: [v1], sideEffects: None, clientConfig: {url: "https://a.example"}}], [*hook]]
    - [webhooks.0.reinvocationPolicy, never, Never]
    - [webhooks.0.failurePolicy, fail, Fail]
    - [webhooks.0.matchPolicy, exact, Exact]
- object: validating-webhook
  at: webhooks.0
  cases:
    - [name, example.com, a.example.com]
    - [timeoutSeconds, 31, 30]
    - [failurePolicy, fail, Fail]
    - [matchPolicy, exact, Exact]
    - [admissionReviewVersions, [v2], [v2, v1]]
    - [admissionReviewVersions, [v1, v1], [v1, v1beta1]]
    - [sideEffects, Some, NoneOnDryRun]
    - [matchConditions, !many [2, {name: a, expression: "true"}], !many [2, {name: a#, expression: "true"}]]
    - [matchConditions, [{name: a b, expression: "true"}], []]
    - [clientConfig, {}, {url: "https://a.example:8443/b"}]
    - [clientConfig.url, "https://a.example", ~]
    - [clientConfig, {url: "http://a.example"}, {url: "https://a.example"}]
    - [clientConfig.caBundle, not base64, YQ==]
    - [clientConfig.service.port, 0, 1]
    - [clientConfig.service.path, a, /a]
    - [rules.0.apiGroups rules.0.apiVersions rules.0.operations, ["*", CREATE], ["*"]]
    - [rules.0.scope, cluster, Cluster]
- {object: admission-policy, cases: [[spec.validations.0.reason, invalid, Invalid]]}
- object: admission-binding
  at: spec
  cases:
    - [policyName, A, a.b]
    - [validationActions, [Deny, Warn], [Deny, Audit]]
    - [paramRef.selector, {}, ~]
    - [paramRef, {parameterNotFoundAction: Deny}, {parameterNotFoundAction: Deny, selector: {}}]
    - [paramRef.parameterNotFoundAction, deny, Allow]

- object: definition
  cases:
    - [metadata.name, forges, forges.checks.example]
    - [spec.scope, namespaced, Cluster]
    - [spec.names.singular, Forge, forge]
    - [spec.names.shortNames spec.names.categories, [F], [f]]
    - [spec.names.kind spec.names.listKind, A_b, A-b]
    - [spec.versions, [&v1 {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}, {<<: *v1, storage: false}], [*v1, {<<: *v1, name: v2, storage: false}]]
    - [spec.versions.0.storage, false, true]
    - [spec.conversion.strategy, none, None]
    - [spec.conversion, {strategy: Webhook}, {strategy: Webhook, webhook: &webhook {conversionReviewVersions: [v1], clientConfig: {service: {name: a, namespace: a}}}}]
    - [spec.conversion, {strategy: Webhook, webhook: {<<: *webhook, conversionReviewVersions: [v2]}}, ~]
- {object: definition, with: {metadata: {name: 1a.checks.example}}, cases: [[., {spec: &spec {group: checks.example, scope: Cluster, names: {plural: 1a, kind: A}, versions: [*v1]}}, {metadata: {name: forges.checks.example}}]]}
- object: definition
  with: {spec: {<<: *spec, group: checks, names: &names {plural: as, kind: A}}}
  cases:
    - [., {metadata: {name: as.checks}}, {metadata: {name: as.b.c}, spec: {<<: *spec, group: b.c, names: *names}}]
- object: definition
  with: {metadata: {name: as.b.k8s.io}, spec: {<<: *spec, group: b.k8s.io, names: *names}}
  cases: [[metadata.annotations, {}, {api-approved.kubernetes.io: unapproved}]]
- object: definition
  at: spec.versions.0
  cases:
    - [name, v1.0, v1-0]
    - [additionalPrinterColumns, [{name: a, type: Date, jsonPath: .a}], [{name: a, type: date, jsonPath: .a}]]
    - [additionalPrinterColumns, [{name: a, type: string, jsonPath: a}], [{name: a, type: string, jsonPath: .a}]]
    - [subresources.scale, {specReplicasPath: .spec.a}, {specReplicasPath: .spec.a, statusReplicasPath: .status.a}]
    - [schema.openAPIV3Schema.type, string, object]
    - [schema.openAPIV3Schema.x-kubernetes-validations, [{rule: "true", reason: fieldValueInvalid}], [{rule: "true", reason: FieldValueInvalid}]]
    - [schema.openAPIV3Schema.properties.a, {type: int}, {type: integer}]
    - [schema.openAPIV3Schema.properties.a, {description: a}, {x-kubernetes-int-or-string: true, anyOf: [{type: integer}, {type: string}]}]
    - [schema.openAPIV3Schema.properties.a, {type: array}, &list {type: array, items: {type: object, required: [a], properties: {a: {type: string}}}}]
    - [schema.openAPIV3Schema.properties.a, {<<: *list, x-kubernetes-list-type: Atomic}, {<<: *list, x-kubernetes-list-type: atomic}]
    - [schema.openAPIV3Schema.properties.a, {<<: *list, x-kubernetes-list-type: map}, {<<: *list, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [a]}]
- object: flow-schema
  at: spec
  cases:
    - [distinguisherMethod.type, byUser, ByNamespace]
    - [matchingPrecedence, 10001, 10000]
    - [rules.0.subjects.0.kind, user, User]
- {object: priority-level, at: spec, cases: [[type, limited, Limited], [limited.limitResponse.type, reject, Reject]]}
- object: api-service
  cases:
    - [metadata.name, checks, v1.checks.example]
    - [spec.groupPriorityMinimum spec.versionPriority spec.service.port, 0, 1]
    - [spec, {<<: &api {group: checks.example, version: v1, groupPriorityMinimum: 1, versionPriority: 1, service: {name: a, namespace: a}, caBundle: YQ==}, insecureSkipTLSVerify: true}, *api]
- object: validating-webhook
  at: webhooks.0.rules.0
  cases:
    - [resources, ["*", pods], [pods, "*"]]
    - [resources, ["*/*", pods], ["*", pods/log]]
    - [resources, [pods/*, pods/log], [pods/*, pods]]
    - [resources, ["*/scale", deployments/scale], ["*/scale", deployments/status]]
