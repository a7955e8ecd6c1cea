"""Each way in which a value can reach a Deployment's `privileged`."""

import asyncio
import functools
import json

import pulumi
from pulumi_kubernetes.apps import v1 as apps
from pulumi_kubernetes.core import v1 as core
from pulumi_kubernetes.helm import v4

import pulumi_k8s_dsl as k

from .support import manifest, spec

PATH = ("spec", "template", "spec", "containers", 0, "securityContext", "privileged")
TEMPLATE = json.dumps(manifest(securityContext={"privileged": "?"})).replace(
    '"?"', " {{ .Values.privileged }} "
)


def from_a_resource(value):
    """Not known in a preview."""
    source = core.ConfigMap("source", data={"a": "b"})
    return source.id.apply(lambda _: value)


def in_a_future(value):
    (future := asyncio.get_event_loop().create_future()).set_result(value)
    return future


WRAPPERS = {
    "output": pulumi.Output.from_input,
    "secret": pulumi.Output.secret,
    "late": from_a_resource,
}


def wrapped(value, wrap, depth):
    """A Deployment's manifest, in which `wrap` has had what is `depth` steps down the path."""
    holder = body = manifest(securityContext={"privileged": value})
    for step in PATH[: depth - 1]:
        holder = holder[step]
    holder[PATH[depth - 1]] = wrap(holder[PATH[depth - 1]])
    return {key: body[key] for key in ("metadata", "spec")}


def as_a_patch(make):
    def patch(name, **fields):
        base = k.deployment("base", metadata={"name": "web"}, spec=spec()).create()
        return make(name, opts=pulumi.ResourceOptions(depends_on=[base.resource]), **fields)

    return patch


def group(name, **fields):
    k.config_group(name, objs=[{"apiVersion": "apps/v1", "kind": "Deployment", **fields}]).create()


MAKERS = {
    "builder": lambda name, **fields: k.deployment(name, **fields).create(),
    "sdk": apps.Deployment,
    "patch": as_a_patch(lambda name, **fields: k.deployment_patch(name, **fields).create()),
    "sdk patch": as_a_patch(apps.DeploymentPatch),
    "group": group,
}


def made(maker, wrap, depth, value):
    maker("web", **wrapped(value, wrap, depth))


def with_checks_off(value):
    with k.deployment("web", metadata={"name": "web"}, spec=spec()) as d, k.scope(validate=False):
        d.pod().containers("app").security_context(privileged=value)


def as_an_extra_field(value):
    with k.deployment("web", metadata={"name": "web"}, spec=spec()) as d:
        d.pod().containers("app").extra_fields({"securityContext": {"privileged": value}})


def as_a_later_item(value):
    sidecar = {"name": "sidecar", "image": "a:1", "security_context": {"privileged": value}}
    with k.deployment("web", metadata={"name": "web"}, spec=spec()) as d:
        d.pod().containers(pulumi.Output.from_input(sidecar))


def by_a_transformation(value):
    def change(args):
        props = {**args.props, "spec": wrapped(value, pulumi.Output.secret, len(PATH))["spec"]}
        return pulumi.ResourceTransformationResult(props, args.opts)

    options = pulumi.ResourceOptions(transformations=[change])
    k.deployment("web", metadata={"name": "web"}, spec=spec(), opts=options).create()


def by_an_edit(wrap, value):
    with k.config_group("web", objs=[manifest()]) as files:
        files.edit(k.deployment).pod().containers("app").security_context(privileged=wrap(value))


def chart(make, wrap, value):
    result = make("web", chart="./chart", values={"privileged": wrap(value)})
    return result if make is v4.Chart else result.create()


def plain(value):
    return value


WAYS = {
    **{f"{name}, plain": functools.partial(made, make, plain, 1) for name, make in MAKERS.items()},
    **{
        f"{name}, {how} at {depth}": functools.partial(made, make, wrap, depth)
        for name, make in MAKERS.items()
        for how, wrap in WRAPPERS.items()
        for depth in range(1, len(PATH) + 1)
    },
    **{
        f"builder, unchecked at {depth}": functools.partial(
            made, MAKERS["builder"], k.unchecked, depth
        )
        for depth in range(1, len(PATH) + 1)
    },
    "sdk, a future": functools.partial(made, apps.Deployment, in_a_future, len(PATH)),
    "builder, with checks off": with_checks_off,
    "builder, as an extra field": as_an_extra_field,
    "builder, as a later item": as_a_later_item,
    "builder, by a transformation": by_a_transformation,
    **{f"edit, {how}": functools.partial(by_an_edit, wrap) for how, wrap in WRAPPERS.items()},
    **{
        f"{name}, {how}": functools.partial(chart, make, wrap)
        for name, make in {"chart": k.helm_chart, "sdk chart": v4.Chart}.items()
        for how, wrap in {"plain": plain, **WRAPPERS}.items()
    },
    "release, plain": functools.partial(chart, k.helm_release, plain),
}
