"""Makes the library use each of its probes. With $LATE, it is first used inside an `apply`."""

import os
from concurrent.futures import ThreadPoolExecutor

import pulumi
from pulumi_kubernetes.core import v1 as core

import pulumi_k8s_dsl as k


def labelled(args):
    metadata = {**args.props["metadata"], "labels": {"by": "transformation"}}
    return pulumi.ResourceTransformationResult({**args.props, "metadata": metadata}, args.opts)


def program():
    renamed = pulumi.ResourceOptions(aliases=[pulumi.Alias(name="old")])
    group = pulumi.ComponentResource("a:b:Group", "app", None, renamed)
    with k.scope(namespace=k.namespace("shop").create(), exact_names=True, restart_on_change=True):
        login = k.secret("login", string_data={"pin": pulumi.Output.secret("1")}).create()
        with k.scope(parent=group):
            k.config_map("settings", data={"a": "b"}).create()
        with k.deployment("web") as web, web.pod(labels={"app": "web"}) as pod:
            web.opts(transformations=labelled)
            pod.containers(core.ContainerArgs(name="app", image="app:1", working_dir="/"))
            pod.containers("app").env_from().secret_ref(name=login)
            pod.volumes(name="settings").config_map(name="settings")
        with k.custom_resource("kiln", "a.example/v1", "Kiln", spec={"a": 1}) as kiln:
            kiln.opts(transforms=lambda args: None)
        waiting = k.config_map("later", data={"kiln": kiln.resource.metadata.name})
        login.resource.id.apply(lambda _: waiting.create())
        login._preview()  # which looks into an Output
    with k.policy(labels={"team": "shop"}):
        pulumi.ComponentResource("a:b:Local", "local")
        core.ConfigMap("plain", metadata={"name": "plain"})
    with ThreadPoolExecutor(1) as thread:
        thread.submit(lambda: k.lease("in a thread").build()).result()


if os.environ.get("LATE"):
    pulumi.Output.from_input("").apply(lambda _: program())
else:
    program()
