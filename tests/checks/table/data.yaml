- object: config-map
  cases:
    - [data binaryData, {a/b: YQ==}, {.A_b: YQ==}]
    - [data, {..a: b}, {a..: b}]
    - [binaryData.a, YQ, "YQ\n=="]
    - [data.a, !text 1048577, !text 1048576]
    - [., {data: {a: b}, binaryData: {a: YQ==}}, {data: {a: b}, binaryData: {b: ""}}]
- object: secret
  cases:
    - [data stringData, {a b: YQ==}, {a-b: YQ==}]
    - [data.a, hunter2, aHVudGVyMg==]
    - [stringData.a, !text 1048577, !text 1048576]
    - [., {type: kubernetes.io/tls, data: {tls.crt: ""}}, {type: kubernetes.io/tls, data: {tls.crt: ""}, stringData: {tls.key: a}}]
    - [., {type: kubernetes.io/basic-auth, stringData: {user: a}}, {type: kubernetes.io/basic-auth, stringData: {password: a}}]
    - [., {type: kubernetes.io/ssh-auth}, {type: example.com/ssh-auth}]
    - [., {type: &docker kubernetes.io/dockerconfigjson, stringData: {.dockerconfigjson: a}}, {type: *docker, data: {.dockerconfigjson: e30=}}]
- object: secret
  with: {type: kubernetes.io/service-account-token}
  cases: [[metadata.annotations, {}, {kubernetes.io/service-account.name: a}]]

- object: claim
  at: spec
  cases:
    - [accessModes, [ReadWriteOncePod, ReadOnlyMany], [ReadWriteOnce, ReadOnlyMany]]
    - [storageClassName volumeAttributesClassName, Fast, ""]
    - [volumeMode, block, Block]
    - [resources.requests.storage, "0", "1"]
    - [resources, {limits: {storage: 1Gi}}, {requests: {storage: 2Gi}, limits: {storage: 1Gi}}]
    - [dataSourceRef, {kind: VolumeSnapshot, name: a}, {kind: PersistentVolumeClaim, name: a}]
- object: volume
  at: spec
  cases:
    - [capacity, ~, {storage: "1"}]
    - [capacity, {storage: 1Gi, cpu: "1"}, {storage: 1Gi}]
    - [persistentVolumeReclaimPolicy, retain, Retain]
    - [nfs, {server: a, path: /a}, ~]
    - [hostPath, ~, {path: /b}]
- object: volume
  at: spec
  with: {hostPath: ~, nodeAffinity: {required: {nodeSelectorTerms: [{}]}}}
  cases:
    - [local.path, /a/../b, /a/b]
    - [., {local: {path: /a}, nodeAffinity: ~}, {local: {path: /a}}]
    - [csi, {driver: a/b, volumeHandle: a}, {driver: a.b, volumeHandle: a}]
    - [azureFile, {secretName: a}, {secretName: a, shareName: a}]
    - [cephfs, {}, {monitors: [a]}]
    - [cinder, {}, {volumeID: a}]
    - [flexVolume, {}, {driver: a}]
    - [glusterfs, {path: a}, {endpoints: a, path: a}]
    - [iscsi, {targetPortal: a}, {iqn: "iqn.2030-01.com.example:a", lun: 1, targetPortal: a}]
    - [rbd, {image: a}, {image: a, monitors: [a]}]
    - [scaleIO, {gateway: a}, {gateway: a, system: a, volumeName: a, secretRef: {name: a}}]
- object: storage-class
  cases:
    - [provisioner, a b, Example.com/A]
    - [reclaimPolicy, retain, Retain]
    - [volumeBindingMode, immediate, Immediate]
    - [allowedTopologies, [{matchLabelExpressions: [{key: a b, values: [a]}]}], [{matchLabelExpressions: [{key: a, values: [a]}]}]]
    - [allowedTopologies, [{matchLabelExpressions: [{key: a, values: [a, a]}]}], [{matchLabelExpressions: [{key: a, values: [a, b]}]}]]
- {object: attributes-class, cases: [[driverName, a b, a.b]]}
- {object: csi-driver, at: spec, cases: [[fsGroupPolicy, file, File], [volumeLifecycleModes, [ephemeral], [Ephemeral]]]}

- object: quota
  at: spec
  cases:
    - [hard, {request.cpu: "1"}, {requests.cpu: "1", requests.hugepages-2Mi: 2Mi}]
    - [hard, {deployments: "1"}, {count/deployments.apps: "1"}]
    - [hard.pods, "-1", "0"]
    - [hard.pods, "1.5", 2k]
    - [scopes, [BestEffort, NotBestEffort], [BestEffort, NotTerminating]]
    - [scopeSelector.matchExpressions, [{scopeName: PriorityClass, operator: In}], [{scopeName: PriorityClass, operator: Exists}]]
- object: limit-range
  at: spec
  cases:
    - [limits, [{type: Pod}, {type: Pod}], [{type: Pod}, {type: Container}]]
    - [limits.0.type, container, example.com/container]
    - [limits.0, {type: Container, min: {cpu: "2"}, max: {cpu: "1"}}, {type: Container, min: {cpu: "1"}, max: {cpu: "1"}}]
    - [limits.0, {type: Container, defaultRequest: {cpu: "2"}, default: {cpu: "1"}}, {type: Container, defaultRequest: {cpu: "1"}, default: {cpu: "2"}}]
    - [limits.0, {type: Pod, default: {cpu: "1"}}, {type: Pod, max: {cpu: "1"}}]
    - [limits.0.max, {storage: 1Gi}, {ephemeral-storage: 1Gi}]
    - [limits.0, {type: PersistentVolumeClaim}, {type: PersistentVolumeClaim, max: {storage: 1Gi}}]
