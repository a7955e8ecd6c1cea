- object: pod
  at: spec.containers.0
  cases:
    - [env, [{name: A, valueFrom: {resourceFieldRef: {resource: limits.cpu, divisor: 1Mi}}}], [{name: A, valueFrom: {resourceFieldRef: {resource: limits.cpu, divisor: 1m}}}]]
    - [env, [{name: A, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 2Mi}}}], [{name: A, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1024Ki}}}]]
    - [env, [{name: A, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1m}}}], [{name: A, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: "0"}}}]]
    - [resources, {limits: {hugepages-2Mi: 4Mi}}, {limits: {hugepages-2Mi: 4Mi}, requests: {cpu: "1"}}]
    - [resources.limits, {hugepages-2Mi: 3Mi, memory: 1Gi}, {hugepages-2Mi: 1Gi, memory: 1Gi}]
    - [resources.limits, {hugepages-big: 2Mi, memory: 1Gi}, {hugepages-1Gi: "0", memory: 1Gi}]
- object: pod
  at: spec
  with: {containers: [&half {name: a, image: a, resources: {requests: {cpu: 500m}, limits: {memory: 1Gi}}}, {<<: *half, name: b}]}
  cases:
    - [resources, {limits: {ephemeral-storage: 1Gi}}, {limits: {cpu: "1"}}]
    - [resources, {requests: {cpu: 999m}}, {requests: {cpu: "1"}}]
    - [resources, {limits: {memory: 1023Mi}}, {limits: {memory: 2Gi}}]
    - [., {resources: {claims: [{name: a}]}, resourceClaims: &claims [{name: a, resourceClaimName: a}]}, {resourceClaims: *claims}]
