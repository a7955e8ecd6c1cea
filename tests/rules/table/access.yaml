- object: role
  at: rules.0
  cases:
    - [apiGroups resources, [], ["*"], policy-rule-resources]
    - [verbs, [], ["*"], required]
    - [., {apiGroups: ~, resources: ~, nonResourceURLs: [/a]}, {nonResourceURLs: []}, non-resource-urls .nonResourceURLs]
- {object: cluster-role, at: rules.0, cases: [[., {nonResourceURLs: [/a]}, {apiGroups: ~, resources: ~, nonResourceURLs: [/a]}, 'non-resource-urls .apiGroups; non-resource-urls .resources']]}
- object: role-binding
  cases:
    - [roleRef.apiGroup, rbac.authorization.k8s.io/v1, "", enum]
    - [roleRef.kind, role, ClusterRole, enum]
    - [roleRef.name, a/b, "a:b", path-segment]
    - [subjects.0.kind, Serviceaccount, Group, enum]
    - [subjects.0.apiGroup, rbac.authorization.k8s.io, "", subject-group]
    - [subjects.0, {kind: ServiceAccount, name: "a:b"}, {kind: User, name: "a:b"}, dns-subdomain .name]
- object: cluster-role-binding
  cases:
    - [roleRef.kind, Role, ClusterRole, enum]
    - [subjects.0, {kind: ServiceAccount, name: a}, {kind: ServiceAccount, name: a, namespace: a}, subject-namespace .namespace]

- object: mutating-webhook
  cases:
    - [webhooks, !many [2, &hook {name: a.b.c, admissionReviewVersions: [v1], sideEffects: None, clientConfig: {url: "https://a.example"}}], [*hook], 'duplicate [1].name']
    - [webhooks.0.reinvocationPolicy, never, Never, enum]
    - [webhooks.0.failurePolicy, fail, Fail, enum]
    - [webhooks.0.matchPolicy, exact, Exact, enum]
- object: validating-webhook
  at: webhooks.0
  cases:
    - [name, example.com, a.example.com, webhook-name]
    - [timeoutSeconds, 31, 30, out-of-range]
    - [failurePolicy, fail, Fail, enum]
    - [matchPolicy, exact, Exact, enum]
    - [admissionReviewVersions, [v2], [v2, v1], review-versions]
    - [admissionReviewVersions, [v1, v1], [v1, v1beta1], 'duplicate [1]']
    - [sideEffects, Some, NoneOnDryRun, side-effects]
    - [matchConditions, !many [2, {name: a, expression: "true"}], !many [2, {name: a#, expression: "true"}], 'duplicate [1].name']
    - [matchConditions, [{name: a b, expression: "true"}], [], 'qualified-name [0].name']
    - [clientConfig, {}, {url: "https://a.example:8443/b"}, needs-one-of]
    - [clientConfig.url, "https://a.example", ~, conflicting-fields]
    - [clientConfig, {url: "http://a.example"}, {url: "https://a.example"}, webhook-url .url]
    - [clientConfig.caBundle, not base64, YQ==, base64]
    - [clientConfig.service.port, 0, 1, out-of-range]
    - [clientConfig.service.path, a, /a, absolute-path]
    - [rules.0.apiGroups rules.0.apiVersions rules.0.operations, ["*", CREATE], ["*"], wildcard]
    - [rules.0.scope, cluster, Cluster, enum]
- {object: admission-policy, cases: [[spec.validations.0.reason, invalid, Invalid, enum]]}
- object: admission-binding
  at: spec
  cases:
    - [policyName, A, a.b, dns-subdomain]
    - [validationActions, [Deny, Warn], [Deny, Audit], validation-actions]
    - [paramRef.selector, {}, ~, conflicting-fields]
    - [paramRef, {parameterNotFoundAction: Deny}, {parameterNotFoundAction: Deny, selector: {}}, needs-one-of]
    - [paramRef.parameterNotFoundAction, deny, Allow, enum]

- object: definition
  cases:
    - [metadata.name, forges, forges.checks.example, name-from-spec]
    - [spec.scope, namespaced, Cluster, enum]
    - [spec.names.singular, Forge, forge, dns-label]
    - [spec.names.shortNames spec.names.categories, [F], [f], 'dns-label [0]']
    - [spec.names.kind spec.names.listKind, A_b, A-b, kind-name]
    - [spec.versions, [&v1 {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}, {<<: *v1, storage: false}], [*v1, {<<: *v1, name: v2, storage: false}], 'duplicate [1].name']
    - [spec.versions.0.storage, false, true, storage-version spec.versions]
    - [spec.conversion.strategy, none, None, enum]
    - [spec.conversion, {strategy: Webhook}, {strategy: Webhook, webhook: &webhook {conversionReviewVersions: [v1], clientConfig: {service: {name: a, namespace: a}}}}, required-if .webhook]
    - [spec.conversion, {strategy: Webhook, webhook: {<<: *webhook, conversionReviewVersions: [v2]}}, ~, review-versions .webhook.conversionReviewVersions]
- {object: definition, with: {metadata: {name: 1a.checks.example}}, cases: [[., {spec: &spec {group: checks.example, scope: Cluster, names: {plural: 1a, kind: A}, versions: [*v1]}}, {metadata: {name: forges.checks.example}}, dns-label spec.names.plural]]}
- object: definition
  with: {spec: {<<: *spec, group: checks, names: &names {plural: as, kind: A}}}
  cases:
    - [., {metadata: {name: as.checks}}, {metadata: {name: as.b.c}, spec: {<<: *spec, group: b.c, names: *names}}, api-group spec.group]
- object: definition
  with: {metadata: {name: as.b.k8s.io}, spec: {<<: *spec, group: b.k8s.io, names: *names}}
  cases: [[metadata.annotations, {}, {api-approved.kubernetes.io: unapproved}, api-approval spec.group]]
- object: definition
  at: spec.versions.0
  cases:
    - [name, v1.0, v1-0, dns-label]
    - [additionalPrinterColumns, [{name: a, type: Date, jsonPath: .a}], [{name: a, type: date, jsonPath: .a}], 'enum [0].type']
    - [additionalPrinterColumns, [{name: a, type: string, jsonPath: a}], [{name: a, type: string, jsonPath: .a}], 'json-path [0].jsonPath']
    - [subresources.scale, {specReplicasPath: .spec.a}, {specReplicasPath: .spec.a, statusReplicasPath: .status.a}, required .statusReplicasPath]
    - [schema.openAPIV3Schema.type, string, object, enum]
    - [schema.openAPIV3Schema.x-kubernetes-validations, [{rule: "true", reason: fieldValueInvalid}], [{rule: "true", reason: FieldValueInvalid}], 'enum [0].reason']
    - [schema.openAPIV3Schema.properties.a, {type: int}, {type: integer}, enum .type]
    - [schema.openAPIV3Schema.properties.a, {description: a}, {x-kubernetes-int-or-string: true, anyOf: [{type: integer}, {type: string}]}, structural-schema .type]
    - [schema.openAPIV3Schema.properties.a, {type: array}, &list {type: array, items: {type: object, required: [a], properties: {a: {type: string}}}}, structural-schema .items]
    - [schema.openAPIV3Schema.properties.a, {<<: *list, x-kubernetes-list-type: Atomic}, {<<: *list, x-kubernetes-list-type: atomic}, enum .x-kubernetes-list-type]
    - [schema.openAPIV3Schema.properties.a, {<<: *list, x-kubernetes-list-type: map}, {<<: *list, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [a]}, required-if .x-kubernetes-list-map-keys]
- object: flow-schema
  at: spec
  cases:
    - [distinguisherMethod.type, byUser, ByNamespace, enum]
    - [matchingPrecedence, 10001, 10000, out-of-range]
    - [rules.0.subjects.0.kind, user, User, enum]
- {object: priority-level, at: spec, cases: [[type, limited, Limited, enum], [limited.limitResponse.type, reject, Reject, enum]]}
- object: api-service
  cases:
    - [metadata.name, checks, v1.checks.example, name-from-spec]
    - [spec.groupPriorityMinimum spec.versionPriority spec.service.port, 0, 1, out-of-range]
    - [spec, {<<: &api {group: checks.example, version: v1, groupPriorityMinimum: 1, versionPriority: 1, service: {name: a, namespace: a}, caBundle: YQ==}, insecureSkipTLSVerify: true}, *api, not-allowed-if .caBundle]
- object: validating-webhook
  at: webhooks.0.rules.0
  cases:
    - [resources, ["*", pods], [pods, "*"], 'wildcard [1]']
    - [resources, ["*/*", pods], ["*", pods/log], 'wildcard [1]']
    - [resources, [pods/*, pods/log], [pods/*, pods], 'wildcard [1]']
    - [resources, ["*/scale", deployments/scale], ["*/scale", deployments/status], 'wildcard [1]']
