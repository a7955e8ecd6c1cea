- object: pod
  at: spec.containers.0
  cases:
    - [env, [{name: A, valueFrom: {resourceFieldRef: {resource: limits.cpu, divisor: 1Mi}}}], [{name: A, valueFrom: {resourceFieldRef: {resource: limits.cpu, divisor: 1m}}}], 'divisor [0].valueFrom.resourceFieldRef.divisor']
    - [env, [{name: A, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 2Mi}}}], [{name: A, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1024Ki}}}], 'divisor [0].valueFrom.resourceFieldRef.divisor']
    - [env, [{name: A, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1m}}}], [{name: A, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: "0"}}}], 'divisor [0].valueFrom.resourceFieldRef.divisor']
    - [resources, {limits: {hugepages-2Mi: 4Mi}}, {limits: {hugepages-2Mi: 4Mi}, requests: {cpu: "1"}}, huge-pages-alone .limits.hugepages-2Mi]
    - [resources.limits, {hugepages-2Mi: 3Mi, memory: 1Gi}, {hugepages-2Mi: 1Gi, memory: 1Gi}, whole-huge-pages .hugepages-2Mi]
    - [resources.limits, {hugepages-big: 2Mi, memory: 1Gi}, {hugepages-1Gi: "0", memory: 1Gi}, whole-huge-pages .hugepages-big]
- object: pod
  at: spec
  with: {containers: [&half {name: a, image: a, resources: {requests: {cpu: 500m}, limits: {memory: 1Gi}}}, {<<: *half, name: b}]}
  cases:
    - [resources, {limits: {ephemeral-storage: 1Gi}}, {limits: {cpu: "1"}}, pod-resources .limits.ephemeral-storage]
    - [resources, {requests: {cpu: 999m}}, {requests: {cpu: "1"}}, pod-resources .requests.cpu]
    - [resources, {limits: {memory: 1023Mi}}, {limits: {memory: 2Gi}}, 'pod-resources spec.containers[0].resources.limits.memory; pod-resources spec.containers[1].resources.limits.memory']
    - [., {resources: {claims: [{name: a}]}, resourceClaims: &claims [{name: a, resourceClaimName: a}]}, {resourceClaims: *claims}, pod-resources .resources.claims]
