from pulumi_kubernetes.coordination.v1 import Lease, LeaseSpecArgs
from pulumi_kubernetes.meta.v1 import ObjectMetaArgs

Lease(
    "x",
    metadata=ObjectMetaArgs(namespace="kube-system", labels={"app": "scheduler"}),
    spec=LeaseSpecArgs(holder_identity="node-1", lease_duration_seconds=15),
)
