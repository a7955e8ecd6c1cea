"""Sends what features_dsl.py sends."""

import pulumi
import pulumi_kubernetes as k8s
from pulumi import Output, ResourceOptions
from pulumi_kubernetes.coordination.v1 import Lease, LeasePatch
from pulumi_kubernetes.core import v1 as core

cluster = k8s.Provider("cluster", namespace="apps", enable_server_side_apply=True)
group = pulumi.ComponentResource("test:index:Group", "group")
first = core.ConfigMap("first", metadata={"name": "first"})
plain = core.Secret("plain", metadata={"name": "plain"})


def unchanged(args):
    return None


options = ResourceOptions(
    parent=group,
    provider=cluster,
    protect=True,
    retain_on_delete=True,
    delete_before_replace=True,
    import_="ns/name",
    depends_on=[first, plain],
    deleted_with=first,
    replace_with=[first, plain],
    replacement_trigger="v1",
    replace_on_changes=["spec"],
    ignore_changes=["spec.renewTime"],
    hide_diffs=["metadata"],
    additional_secret_outputs=["spec"],
    aliases=[pulumi.Alias(name="old")],
    custom_timeouts=pulumi.CustomTimeouts(create="5m"),
    version="4.0.0",
    plugin_download_url="file:///plugins",
    env_var_mappings={"A": "B"},
    transformations=[unchanged],
    transforms=[unchanged],
    state_migrations=[unchanged],
    hooks=pulumi.ResourceHookBinding(before_create=[pulumi.ResourceHook("hook", print)]),
)
Lease("options", spec={}, opts=options)

scoped = ResourceOptions(provider=cluster, parent=group, depends_on=[first])
Lease(
    "scoped",
    metadata={"namespace": "apps", "labels": {"a": "b"}},
    opts=scoped.merge(ResourceOptions(depends_on=[plain])),
)
Lease.get("read", "apps/existing", scoped)
k8s.Provider("inner", ResourceOptions(parent=group, depends_on=[first]))
values = {"a": {"b_c": first.id, "gone": None}}
k8s.helm.v4.Chart("chart", chart="nginx", namespace="apps", values=values, opts=scoped)
k8s.yaml.v2.ConfigFile("file", file="app.yaml", opts=scoped)
LeasePatch("patch", metadata={"name": "x", "namespace": "apps"}, opts=scoped)

container = {
    "name": "app",
    "image": "app",
    "args": ["-a", "-b"],
    "command": ["run"],
    "env": [{"name": "A", "value": "1"}],
    "resources": {"limits": {"cpu": "0.5", "memory": "1073741824"}},
    "working_dir": None,
}
core.Pod(
    "outputs",
    metadata={"labels": {"b": "3"}},
    spec={
        "node_selector": {"zone": first.id, "tier": Output.secret("gold")},
        "hostname": "awaited",
        "security_context": {"run_as_user": 1},
        "image_pull_secrets": [{"name": plain.metadata.name}],
        "containers": [container],
    },
)

Lease("time", spec={"acquire_time": "2026-01-01T00:00:00.000000Z"})


def add_fuel(args):
    if args.name == "kiln":
        return pulumi.ResourceTransformationResult({**args.props, "fuel": "gas"}, args.opts)


owner = {
    "api_version": "v1",
    "kind": "ConfigMap",
    "name": first.metadata.name,
    "uid": first.id if pulumi.runtime.is_dry_run() else first.metadata.uid,  # unknown, not null
}
kiln = k8s.apiextensions.CustomResource(
    "kiln",
    "demo.example/v1",
    "Kiln",
    metadata={"name": "kiln", "owner_references": [owner]},
    spec={"host_network": True, "hostNetwork": False},
    opts=ResourceOptions(transformations=[add_fuel]),
)
core.ConfigMap("child", data={"kiln": "x"}, opts=ResourceOptions(parent=kiln))
k8s.apiextensions.CustomResourcePatch("kiln", "demo.example/v1", "Kiln", metadata={"name": "kiln"})
target = {"api_version": "demo.example/v1", "kind": "Kiln", "name": kiln.metadata["name"]}
k8s.autoscaling.v2.HorizontalPodAutoscaler(
    "kiln", spec={"scale_target_ref": target, "max_replicas": 2}
)
