"""The objects and the pods that a cluster has before anything is deployed to it."""

import re
from collections.abc import Mapping

_RBAC = "rbac.authorization.k8s.io"
CA_BUNDLES = r"kube-root-ca\.crt|openshift-service-ca\.crt|istio-ca-root-cert"  # in each namespace
# By type, a pattern for "namespace/name".
_OBJECTS = {
    "/ConfigMap": rf".*/({CA_BUNDLES})|kube-public/cluster-info"
    r"|kube-system/(coredns|extension-apiserver-authentication|kube-proxy)",
    "/Namespace": r".*/(default|kube-node-lease|kube-public|kube-system)",
    "/Service": r".*/kubernetes|kube-system/kube-dns",
    "/ServiceAccount": r".*/default|kube-system/(coredns|kube-proxy|generic-garbage-collector"
    r"|horizontal-pod-autoscaler|(daemon-set|deployment|job|namespace|replicaset)-controller)",
    f"{_RBAC}/ClusterRole": r".*/(admin|cluster-admin|edit|view|system:.*)",
    f"{_RBAC}/Role": r"kube-(public|system)/(extension-apiserver-authentication-reader|system:.*)",
    "scheduling.k8s.io/PriorityClass": r".*/system-(cluster|node)-critical",
    "flowcontrol.apiserver.k8s.io/PriorityLevelConfiguration": r".*/(catch-all|exempt"
    r"|global-default|leader-election|node-high|system|workload-(high|low))",
}
_PODS = r"coredns|etcd|kube-(apiserver|controller-manager|dns|proxy|scheduler)"


def is_in_every_cluster(type_: str, namespace: str | None, name: str) -> bool:
    return type_ in _OBJECTS and bool(re.fullmatch(_OBJECTS[type_], f"{namespace}/{name}"))


def selects_system_pods(namespace: str | None, labels: Mapping[str, str]) -> bool:
    return namespace == "kube-system" and any(re.fullmatch(_PODS, v) for v in labels.values())
