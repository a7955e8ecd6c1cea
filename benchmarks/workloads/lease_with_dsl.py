from pulumi_k8s_dsl import lease

with lease("x") as l:
    l.metadata(namespace="kube-system").labels(app="scheduler")
    l.spec(holder_identity="node-1", lease_duration_seconds=15)
