"""Sends what features_sdk.py sends."""

import asyncio
from datetime import datetime, timedelta, timezone

import pulumi
from pulumi import Output
from pulumi_kubernetes.core import v1 as core

import pulumi_k8s_dsl as k

cluster = k.provider("cluster", namespace="apps", enable_server_side_apply=True).create()
group = pulumi.ComponentResource("test:index:Group", "group")
first = k.config_map("first", metadata={"name": "first"}).create()
plain = core.Secret("plain", metadata={"name": "plain"})
unknown = first.resource.id


def unchanged(args):
    assert isinstance(args.props["spec"], dict)


with k.lease("options", spec={}) as l, l.opts(parent=group, provider=cluster) as o:
    o.protect(True).retain_on_delete(True).delete_before_replace(True).import_("ns/name")
    o.depends_on(first).depends_on(Output.from_input([plain])).deleted_with(first)
    o.replace_with(first, plain).replacement_trigger("v1").replace_on_changes("spec")
    o.ignore_changes("spec.renewTime").hide_diffs("metadata").additional_secret_outputs("spec")
    o.aliases(pulumi.Alias(name="old")).custom_timeouts(pulumi.CustomTimeouts(create="5m"))
    o.version("4.0.0").plugin_download_url("file:///plugins").env_var_mappings({"A": "B"})
    o.transformations(unchanged).transforms(unchanged).state_migrations(unchanged)
    o.hooks(pulumi.ResourceHookBinding(before_create=[pulumi.ResourceHook("hook", print)]))

with k.scope(provider=cluster, parent=group, depends_on=first, namespace="apps", labels={"a": "b"}):
    k.lease("scoped", opts=pulumi.ResourceOptions(depends_on=[plain])).create()
    k.lease.get("read", "apps/existing")
    k.provider("inner").create()
    k.helm_chart("chart", chart="nginx", values={"a": {"b_c": unknown, "gone": None}}).create()
    k.config_file("file", file="app.yaml").create()
    k.lease_patch("patch", metadata={"name": "x"}).create()


async def later():
    await asyncio.sleep(0)
    return "awaited"


with k.pod("outputs") as pod, pod.spec() as spec:
    pod.metadata().labels(a="1", b="2").labels(Output.from_input({"b": "3"})).labels(a=None)
    spec.node_selector(zone=unknown, tier=Output.secret("gold")).hostname(later())
    spec.security_context(Output.from_input({"run_as_user": 1}))
    spec.image_pull_secrets(plain)
    with spec.containers(name="app", image="app") as c:
        c.args(Output.from_input(["-a"])).args("-b").command(Output.from_input("run"))
        c.env(Output.from_input(core.EnvVarArgs(name="A", value="1")))
        c.resources().limits(cpu=Output.from_input(0.5), memory=2**30)
        c.working_dir(k.unchecked(None))

with k.lease("time") as l:
    l.spec(acquire_time=datetime(2026, 1, 1, 2, tzinfo=timezone(timedelta(hours=2))))

with k.custom_resource("kiln", "demo.example/v1", "Kiln") as kiln:
    kiln.metadata(name="kiln").owner_references(first)
    kiln.spec({"host_network": True, "hostNetwork": False}).extra_fields({"fuel": "gas"})
k.config_map(
    "child", data={"kiln": "x"}, opts=pulumi.ResourceOptions(parent=kiln.resource)
).create()
k.custom_resource_patch("kiln", "demo.example/v1", "Kiln", metadata={"name": "kiln"}).create()
with k.horizontal_pod_autoscaler("kiln") as hpa:
    hpa.spec(scale_target_ref=kiln, max_replicas=2)
