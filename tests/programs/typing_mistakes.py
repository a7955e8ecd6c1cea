"""Type checkers must flag each line that is marked as an error, and no other."""

import attrs
import pulumi
from pulumi_kubernetes.apps.v1 import Deployment
from pulumi_kubernetes.coordination.v1 import Lease, LeasePatch
from pulumi_kubernetes.core import v1 as sdk
from typing_extensions import assert_type

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.api.coordination.v1 import LeaseArgs, LeaseSpecArgsBuilder
from pulumi_k8s_dsl.api.core.v1 import ContainerArgsBuilder, ProbeArgsBuilder
from pulumi_k8s_dsl.testing import render

text = pulumi.Output.from_input("a")
number = pulumi.Output.from_input(1)
secret = k.secret("s").create()


def limited(container: ContainerArgsBuilder) -> None:
    container.resources().limits(cpu=0.5, memory=text)


with k.lease("x") as l:
    assert_type(l.spec(holder_identity=text), LeaseSpecArgsBuilder)
    l.opts(protect=True).depends_on(secret, secret.resource).parent(secret)
assert_type(l.resource, Lease)
assert_type(l.build(), LeaseArgs)
assert_type(k.lease.get("x", "ns/x"), Lease)
assert_type(k.lease_patch("x").create().resource, LeasePatch)
assert_type(k.deployment("x").create().resource, Deployment)
k.lease("y", attrs.evolve(l.build(), spec=LeaseSpecArgsBuilder(strategy="s").build()))
k.job("x").pod().containers(name="a").apply(limited)
render(lambda: None)["Lease", "x"]["spec"]

pod = k.deployment("x").pod(labels={"app": text})
c = pod.containers("app").apply(limited).args("-v", text).image_pull_policy(text)
c.liveness_probe(sdk.ProbeArgs()).startup_probe({"period_seconds": 1}).image(k.unchecked(1))
pod.image_pull_secrets([secret, sdk.Secret("t")]).volumes().secret(secret_name=secret)
service = k.service("x", spec={"type": pulumi.Config().require("type")}).create()
k.service("x").spec(type=pulumi.Config().require("type"))
c.env_from(secret).env_vars(A=service.url("http"), B=k.pod_field("metadata.name"))
assert_type(k.wait_for(k.deployment("x"), condition="Available").create().resource, Deployment)

l.spek()  # error
l.spec().holder("a")  # error
k.leese("x")  # error
l.spec(holder="a")  # error
k.lease("x", spek={})  # error
l.opts().protec(True)  # error
l.spec().lease_transitions("1")  # error
l.spec(lease_transitions="1")  # error
l.spec().holder_identity(number)  # error
c.env(name="A", value=4)  # error
c.resources(ProbeArgsBuilder())  # error
pod.restart_policy(1)  # error
k.wait_for(pod, condition="Ready")  # error
c.env_from(k.lease("x"))  # error
pod.priority_class_name(secret)  # error
pod.containers({}, {})  # error
k.lease("x").pod()  # error
k.scope(namespace=secret)  # error
l.opts().provider(secret)  # error

with k.helm_chart("search", chart="./search") as chart:
    with chart.edit(k.stateful_set) as s:
        assert_type(s.pod().containers("server"), ContainerArgsBuilder)
        s.spec(replcas=2)  # error
        s.pod().containers("server").resorces()  # error
        k.remove(s.pod().containers, "helper")
    chart.edit(k.custom_resource, api_version="a.example/v1", kind="A").spec(a=1)
    chart.drop(k.network_policy, "search").drop("Service")  # error
route = k.ingress("search").spec().route
route(chart.find(k.service), "http", path="/", path_type="Prefix")
route(chart.find(k.secret), "http", path="/", path_type="Prefix")  # error
assert_type(chart.find(k.service).name, pulumi.Output[str])
k.service("more").spec(selector=chart.find(k.stateful_set))
