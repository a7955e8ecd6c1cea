import pulumi
from pulumi_kubernetes.apps import v1 as apps
from pulumi_kubernetes.core import v1 as core
from pulumi_kubernetes.meta import v1 as meta

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.api.core.v1 import ContainerArgs, ContainerArgsBuilder


def mirrored(c: ContainerArgsBuilder) -> None:
    c.image(f"mirror.example/{c.build().image}")


def requests(c: ContainerArgsBuilder) -> None:
    c.resources().requests(cpu="100m", memory="64Mi")


def unprivileged(c: ContainerArgs) -> str | None:
    return "is privileged" if c.security_context and c.security_context.privileged else None


def spec(**container):
    pod = {"containers": [{"name": "app", "image": "app:1", **container}]}
    template = {"metadata": {"labels": {"app": "web"}}, "spec": pod}
    return {"selector": {"matchLabels": {"app": "web"}}, "template": template}


def manifest(name="web", **container):
    start = {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": name}}
    return start | {"spec": spec(**container)}


def by_builder(name="web", **container):
    k.deployment(name, metadata={"name": name}, spec=spec(**container)).create()


def by_dicts(name="web", opts=None, **container):
    apps.Deployment(name, metadata={"name": name}, spec=spec(**container), opts=opts)


def by_args(name="web", image="app:1", securityContext=None):
    context = securityContext and core.SecurityContextArgs(**securityContext)
    app = core.ContainerArgs(name="app", image=image, security_context=context)
    apps.Deployment(
        name,
        apps.DeploymentInitArgs(
            metadata=meta.ObjectMetaArgs(name=name),
            spec=apps.DeploymentSpecArgs(
                selector=meta.LabelSelectorArgs(match_labels={"app": "web"}),
                template=core.PodTemplateSpecArgs(
                    metadata=meta.ObjectMetaArgs(labels={"app": "web"}),
                    spec=core.PodSpecArgs(containers=[app]),
                ),
            ),
        ),
    )


def by_component(name="web", **container):
    parent = pulumi.ComponentResource("acme:web:Server", name)
    by_dicts(name, pulumi.ResourceOptions(parent=parent), **container)


def by_apply(name="web", **container):
    pulumi.Output.from_input(name).apply(lambda name: by_dicts(name, **container))


def by_group(name="web", **container):
    k.config_group(name, objs=[manifest(name, **container)]).create()


def by_sdk_group(name="web", **container):
    from pulumi_kubernetes.yaml.v2 import ConfigGroup

    ConfigGroup(name, objs=[manifest(name, **container)])


def by_patch(name="web", **container):
    pod = {"containers": [{"name": "app", **container}]}
    apps.DeploymentPatch(name, metadata={"name": name}, spec={"template": {"spec": pod}})


def by_patch_builder(name="web", **container):
    with k.deployment_patch(name, metadata={"name": name}) as patch:
        patch.spec().template().spec().containers({"name": "app", **container})


DIRECT = [by_builder, by_dicts, by_args, by_component, by_apply]
MAKERS = [*DIRECT, by_group, by_sdk_group]
PATCHES = [by_patch, by_patch_builder]


def container_of(one):
    return one["spec"]["template"]["spec"]["containers"][0]
