- object: config-map
  cases:
    - [data binaryData, {a/b: YQ==}, {.A_b: YQ==}, 'data-key ["a/b"]']
    - [data, {..a: b}, {a..: b}, 'data-key ["..a"]']
    - [binaryData.a, YQ, "YQ\n==", base64]
    - [data.a, !text 1048577, !text 1048576, too-large data]
    - [., {data: {a: b}, binaryData: {a: YQ==}}, {data: {a: b}, binaryData: {b: ""}}, key-in-both-maps binaryData.a]
- object: secret
  cases:
    - [data stringData, {a b: YQ==}, {a-b: YQ==}, 'data-key ["a b"]']
    - [data.a, hunter2, aHVudGVyMg==, base64]
    - [stringData.a, !text 1048577, !text 1048576, too-large stringData]
    - [., {type: kubernetes.io/tls, data: {tls.crt: ""}}, {type: kubernetes.io/tls, data: {tls.crt: ""}, stringData: {tls.key: a}}, secret-type-keys type]
    - [., {type: kubernetes.io/basic-auth, stringData: {user: a}}, {type: kubernetes.io/basic-auth, stringData: {password: a}}, secret-type-keys type]
    - [., {type: kubernetes.io/ssh-auth}, {type: example.com/ssh-auth}, secret-type-keys type]
    - [., {type: &docker kubernetes.io/dockerconfigjson, stringData: {.dockerconfigjson: a}}, {type: *docker, data: {.dockerconfigjson: e30=}}, 'registry-login stringData[".dockerconfigjson"]']
- object: secret
  with: {type: kubernetes.io/service-account-token}
  cases: [[metadata.annotations, {}, {kubernetes.io/service-account.name: a}, token-account type]]

- object: claim
  at: spec
  cases:
    - [accessModes, [ReadWriteOncePod, ReadOnlyMany], [ReadWriteOnce, ReadOnlyMany], access-modes]
    - [storageClassName volumeAttributesClassName, Fast, "", dns-subdomain]
    - [volumeMode, block, Block, enum]
    - [resources.requests.storage, "0", "1", out-of-range]
    - [resources, {limits: {storage: 1Gi}}, {requests: {storage: 2Gi}, limits: {storage: 1Gi}}, storage-size .requests.storage]
    - [dataSourceRef, {kind: VolumeSnapshot, name: a}, {kind: PersistentVolumeClaim, name: a}, data-source .apiGroup]
- object: volume
  at: spec
  cases:
    - [capacity, ~, {storage: "1"}, storage-size .storage]
    - [capacity, {storage: 1Gi, cpu: "1"}, {storage: 1Gi}, enum .cpu]
    - [persistentVolumeReclaimPolicy, retain, Retain, enum]
    - [nfs, {server: a, path: /a}, ~, conflicting-fields]
    - [hostPath, ~, {path: /b}, needs-one-of spec]
- object: volume
  at: spec
  with: {hostPath: ~, nodeAffinity: {required: {nodeSelectorTerms: [{}]}}}
  cases:
    - [local.path, /a/../b, /a/b, parent-path]
    - [., {local: {path: /a}, nodeAffinity: ~}, {local: {path: /a}}, local-volume-node .nodeAffinity]
    - [csi, {driver: a/b, volumeHandle: a}, {driver: a.b, volumeHandle: a}, driver-name .driver]
    - [azureFile, {secretName: a}, {secretName: a, shareName: a}, required .shareName]
    - [cephfs, {}, {monitors: [a]}, required .monitors]
    - [cinder, {}, {volumeID: a}, required .volumeID]
    - [flexVolume, {}, {driver: a}, required .driver]
    - [glusterfs, {path: a}, {endpoints: a, path: a}, required .endpoints]
    - [iscsi, {targetPortal: a}, {iqn: "iqn.2030-01.com.example:a", lun: 1, targetPortal: a}, required .iqn]
    - [rbd, {image: a}, {image: a, monitors: [a]}, required .monitors]
    - [scaleIO, {gateway: a}, {gateway: a, system: a, volumeName: a, secretRef: {name: a}}, required .system]
- object: storage-class
  cases:
    - [provisioner, a b, Example.com/A, qualified-name]
    - [reclaimPolicy, retain, Retain, enum]
    - [volumeBindingMode, immediate, Immediate, enum]
    - [allowedTopologies, [{matchLabelExpressions: [{key: a b, values: [a]}]}], [{matchLabelExpressions: [{key: a, values: [a]}]}], 'qualified-name [0].matchLabelExpressions[0].key']
    - [allowedTopologies, [{matchLabelExpressions: [{key: a, values: [a, a]}]}], [{matchLabelExpressions: [{key: a, values: [a, b]}]}], 'duplicate [0].matchLabelExpressions[0].values[1]']
- {object: attributes-class, cases: [[driverName, a b, a.b, qualified-name]]}
- {object: csi-driver, at: spec, cases: [[fsGroupPolicy, file, File, enum], [volumeLifecycleModes, [ephemeral], [Ephemeral], 'enum [0]']]}

- object: quota
  at: spec
  cases:
    - [hard, {request.cpu: "1"}, {requests.cpu: "1", requests.hugepages-2Mi: 2Mi}, 'resource-name ["request.cpu"]']
    - [hard, {deployments: "1"}, {count/deployments.apps: "1"}, resource-name .deployments]
    - [hard.pods, "-1", "0", out-of-range]
    - [hard.pods, "1.5", 2k, whole-amount]
    - [scopes, [BestEffort, NotBestEffort], [BestEffort, NotTerminating], quota-scopes]
    - [scopeSelector.matchExpressions, [{scopeName: PriorityClass, operator: In}], [{scopeName: PriorityClass, operator: Exists}], 'required-if [0].values']
- object: limit-range
  at: spec
  cases:
    - [limits, [{type: Pod}, {type: Pod}], [{type: Pod}, {type: Container}], 'duplicate [1].type']
    - [limits.0.type, container, example.com/container, enum]
    - [limits.0, {type: Container, min: {cpu: "2"}, max: {cpu: "1"}}, {type: Container, min: {cpu: "1"}, max: {cpu: "1"}}, limit-order .min.cpu]
    - [limits.0, {type: Container, defaultRequest: {cpu: "2"}, default: {cpu: "1"}}, {type: Container, defaultRequest: {cpu: "1"}, default: {cpu: "2"}}, limit-order .defaultRequest.cpu]
    - [limits.0, {type: Pod, default: {cpu: "1"}}, {type: Pod, max: {cpu: "1"}}, limit-type .default]
    - [limits.0.max, {storage: 1Gi}, {ephemeral-storage: 1Gi}, resource-name .storage]
    - [limits.0, {type: PersistentVolumeClaim}, {type: PersistentVolumeClaim, max: {storage: 1Gi}}, limit-type]
