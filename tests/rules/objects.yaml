# Valid objects, which the cases start from.

pod:
  apiVersion: v1
  kind: Pod
  metadata: &m {name: a}
  spec: {containers: [&c {name: web, image: nginx}], volumes: [{name: data, emptyDir: {}}]}
pod-template:
  {apiVersion: v1, kind: PodTemplate, metadata: *m, template: &t {metadata: {labels: {app: web}}, spec: {containers: [*c]}}}
replication-controller: {apiVersion: v1, kind: ReplicationController, metadata: *m, spec: {template: *t}}
deployment: {apiVersion: apps/v1, kind: Deployment, metadata: *m, spec: &w {selector: {matchLabels: {app: web}}, template: *t}}
replica-set: {apiVersion: apps/v1, kind: ReplicaSet, metadata: *m, spec: *w}
daemon-set: {apiVersion: apps/v1, kind: DaemonSet, metadata: *m, spec: *w}
stateful-set: {apiVersion: apps/v1, kind: StatefulSet, metadata: *m, spec: *w}
controller-revision: {apiVersion: apps/v1, kind: ControllerRevision, metadata: *m, data: {a: b}, revision: 1}
job: {apiVersion: batch/v1, kind: Job, metadata: *m, spec: &j {template: {spec: {containers: [*c], restartPolicy: Never}}}}
cron-job: {apiVersion: batch/v1, kind: CronJob, metadata: *m, spec: {schedule: "@daily", jobTemplate: {spec: *j}}}
budget: {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: *m, spec: {selector: {}}}
autoscaler:
  {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: *m, spec: &h {maxReplicas: 3, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}}
autoscaler-v1: {apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, metadata: *m, spec: *h}

namespace: {apiVersion: v1, kind: Namespace, metadata: *m}
node: {apiVersion: v1, kind: Node, metadata: *m}
service-account: {apiVersion: v1, kind: ServiceAccount, metadata: *m}
config-map: {apiVersion: v1, kind: ConfigMap, metadata: *m}
secret: {apiVersion: v1, kind: Secret, metadata: *m}
quota: {apiVersion: v1, kind: ResourceQuota, metadata: *m, spec: {}}
limit-range: {apiVersion: v1, kind: LimitRange, metadata: *m, spec: {limits: [{type: Container}]}}
runtime-class: {apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: *m, handler: runc}

service: {apiVersion: v1, kind: Service, metadata: *m, spec: {ports: [{port: 80}]}}
endpoints: {apiVersion: v1, kind: Endpoints, metadata: *m, subsets: [{addresses: [{ip: 10.0.0.1}], ports: [{port: 80}]}]}
endpoint-slice:
  {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: *m, addressType: IPv4, ports: [{port: 80}],
   endpoints: [{addresses: [10.0.0.1], hints: {forZones: [{name: a}], forNodes: [{name: a}]}}]}
ingress:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: *m
  spec: {rules: [{http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]}}]}
ingress-class:
  {apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: *m, spec: {controller: example.com/a, parameters: {kind: A, name: a}}}
network-policy:
  {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: *m, spec: {podSelector: {}, ingress: [{from: [{podSelector: {}}], ports: [{port: 80}]}]}}
service-cidr: {apiVersion: networking.k8s.io/v1, kind: ServiceCIDR, metadata: *m, spec: {cidrs: [10.200.0.0/24]}}
ip-address: {apiVersion: networking.k8s.io/v1, kind: IPAddress, metadata: {name: "2001:db8::1"}, spec: {parentRef: {resource: services, name: a}}}

claim: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: *m, spec: &pvc {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
volume: {apiVersion: v1, kind: PersistentVolume, metadata: *m, spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, hostPath: {path: /a}}}
storage-class: {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: *m, provisioner: example.com/a}
attributes-class: {apiVersion: storage.k8s.io/v1, kind: VolumeAttributesClass, metadata: *m, driverName: a, parameters: {a: b}}
csi-driver: {apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: *m, spec: {tokenRequests: [{audience: a}]}}
csi-node: {apiVersion: storage.k8s.io/v1, kind: CSINode, metadata: *m, spec: {drivers: [{name: a, nodeID: a}]}}
csi-capacity: {apiVersion: storage.k8s.io/v1, kind: CSIStorageCapacity, metadata: *m, storageClassName: a}
attachment: {apiVersion: storage.k8s.io/v1, kind: VolumeAttachment, metadata: *m, spec: {attacher: a, nodeName: a, source: {persistentVolumeName: a}}}
every-volume:
  apiVersion: v1
  kind: Pod
  metadata: *m
  spec:
    containers: [*c]
    volumes:
      - {name: a, awsElasticBlockStore: {volumeID: a}}
      - {name: b, azureDisk: {diskName: a, diskURI: "https://a.example/a.vhd", cachingMode: None, kind: Shared}}
      - {name: c, azureFile: {secretName: a, shareName: a}}
      - {name: d, cephfs: {monitors: [a]}}
      - {name: e, cinder: {volumeID: a}}
      - {name: f, csi: {driver: a}}
      - {name: g, ephemeral: {volumeClaimTemplate: {spec: *pvc}}}
      - {name: h, flexVolume: {driver: a}}
      - {name: i, gcePersistentDisk: {pdName: a}}
      - {name: j, gitRepo: {repository: a}}
      - {name: k, glusterfs: {endpoints: a, path: a}}
      - {name: l, hostPath: {path: /a, type: Directory}}
      - {name: m, iscsi: {iqn: "iqn.2030-01.com.example:a", lun: 1, targetPortal: a}}
      - {name: "n", nfs: {server: a, path: /a}}
      - {name: o, persistentVolumeClaim: {claimName: a}}
      - {name: p, photonPersistentDisk: {pdID: a}}
      - {name: q, portworxVolume: {volumeID: a}}
      - {name: r, quobyte: {registry: "a:1", volume: a}}
      - {name: s, rbd: {image: a, monitors: [a]}}
      - {name: t, scaleIO: {gateway: a, system: a, volumeName: a, secretRef: {name: a}}}
      - {name: u, vsphereVolume: {volumePath: a}}
      - {name: v, image: {reference: a, pullPolicy: Always}}
      - {name: w, projected: {sources: [{clusterTrustBundle: {name: a, path: a}}, {configMap: {name: a}}, {secret: {name: a}}]}}

role: {apiVersion: &rbac rbac.authorization.k8s.io/v1, kind: Role, metadata: *m, rules: &r [{apiGroups: [""], resources: [pods], verbs: [get]}]}
cluster-role: {apiVersion: *rbac, kind: ClusterRole, metadata: *m, rules: *r}
role-binding:
  {apiVersion: *rbac, kind: RoleBinding, metadata: *m, subjects: [{kind: ServiceAccount, name: a}], roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: a}}
cluster-role-binding:
  {apiVersion: *rbac, kind: ClusterRoleBinding, metadata: *m, subjects: [{kind: User, name: a}], roleRef: {kind: ClusterRole, name: a}}

lease: {apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: *m}
lease-candidate:
  {apiVersion: coordination.k8s.io/v1beta1, kind: LeaseCandidate, metadata: *m, spec: {leaseName: a, binaryVersion: 1.34.0, strategy: example.com/a}}
priority-class: {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: *m, value: 1}

core-event: {apiVersion: v1, kind: Event, metadata: &em {name: a, namespace: default}, involvedObject: {kind: Node, name: a}}
event: &e
  apiVersion: events.k8s.io/v1
  kind: Event
  metadata: *em
  eventTime: "2030-01-01T00:00:00.000000Z"
  type: Normal
  action: Start
  reason: Started
  reportingController: example.com/a
  reportingInstance: a
event-v1beta1: {<<: *e, apiVersion: events.k8s.io/v1beta1}

device-class: {apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: *m, spec: {}}
device-claim: &dc
  {apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: *m, spec: &ds {devices: {requests: [{name: gpu, exactly: {deviceClassName: a}}]}}}
device-claim-v1beta2: {<<: *dc, apiVersion: resource.k8s.io/v1beta2}
device-claim-v1beta1: {<<: *dc, apiVersion: resource.k8s.io/v1beta1, spec: {devices: {requests: [{name: gpu, deviceClassName: a}]}}}
device-claim-template: {<<: *dc, kind: ResourceClaimTemplate, spec: {spec: *ds}}
device-slice: &slice
  {apiVersion: resource.k8s.io/v1, kind: ResourceSlice, metadata: *m, spec: {driver: a, nodeName: a, pool: &pool {name: a, generation: 1, resourceSliceCount: 1}, devices: [{name: a}]}}
device-slice-v1beta1: {<<: *slice, apiVersion: resource.k8s.io/v1beta1, spec: {driver: a, nodeName: a, pool: *pool, devices: [{name: a, basic: {}}]}}
device-taint-rule: {apiVersion: resource.k8s.io/v1alpha3, kind: DeviceTaintRule, metadata: *m, spec: {taint: {key: a, effect: NoSchedule}}}
resource-class-v1alpha2: {apiVersion: resource.k8s.io/v1alpha2, kind: ResourceClass, metadata: *m, driverName: a, parametersRef: {kind: A, name: a}}
resource-claim-v1alpha2: {apiVersion: resource.k8s.io/v1alpha2, kind: ResourceClaim, metadata: *m, spec: &old {resourceClassName: a, parametersRef: {kind: A, name: a}}}
resource-template-v1alpha2: {apiVersion: resource.k8s.io/v1alpha2, kind: ResourceClaimTemplate, metadata: *m, spec: {spec: *old}}
scheduling-context-v1alpha2: {apiVersion: resource.k8s.io/v1alpha2, kind: PodSchedulingContext, metadata: *m, spec: {}}

validating-webhook: &hook
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: *m
  webhooks:
    - name: check.example.com
      admissionReviewVersions: [v1]
      sideEffects: None
      clientConfig: {service: {name: a, namespace: a}}
      rules: [&rule {apiGroups: [a], apiVersions: [v1], operations: [CREATE], resources: [a]}]
mutating-webhook: {<<: *hook, kind: MutatingWebhookConfiguration}
admission-policy:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: *m
  spec:
    failurePolicy: Fail
    matchConstraints: {matchPolicy: Exact, resourceRules: [*rule]}
    validations: [{expression: "true"}]
    variables: [{name: a, expression: "1"}]
    auditAnnotations: [{key: a, valueExpression: "'a'"}]
admission-binding:
  {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: *m,
   spec: {policyName: a, validationActions: [Deny], paramRef: {name: a, parameterNotFoundAction: Deny}}}
definition:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: forges.checks.example}
  spec:
    group: checks.example
    scope: Namespaced
    names: {plural: forges, kind: Forge}
    versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
api-service:
  {apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1.checks.example},
   spec: {group: checks.example, version: v1, groupPriorityMinimum: 1, versionPriority: 1, service: {name: a, namespace: a}}}
signing-request:
  {apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, metadata: *m, spec: {signerName: example.com/a, usages: [client auth], request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlHTE1EOENBUUF3RERFS01BZ0dBMVVFQXd3QllUQXFNQVVHQXl0bGNBTWhBS04vd1VnRS9mUGN5UjZ2aWdlNgp0M3lnckZtRFlvR0tRQ3N6bVVKbUhXbi9vQUF3QlFZREsyVndBMEVBeFZsTjkrNUJmTDVNckhueDZNVnFsKy9YCk5WWk9mT1ExcjhhTlJZYlE3dFIvaXVzMEZsT0k4bHpMLy9IWWV4UzRweVJnNDQvSlVXeUp5MnZJQ0tBcUNBPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg==}}
flow-schema:
  apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: FlowSchema
  metadata: *m
  spec:
    priorityLevelConfiguration: {name: a}
    distinguisherMethod: {type: ByUser}
    rules:
      - subjects: [{kind: User, user: {name: a}}, {kind: Group, group: {name: a}}, {kind: ServiceAccount, serviceAccount: {name: a, namespace: a}}]
        resourceRules: [{apiGroups: [a], resources: [a], verbs: [get], clusterScope: true}]
        nonResourceRules: [{nonResourceURLs: [/a], verbs: [get]}]
priority-level:
  {apiVersion: flowcontrol.apiserver.k8s.io/v1, kind: PriorityLevelConfiguration, metadata: *m, spec: {type: Limited, limited: {limitResponse: {type: Reject}}}}
