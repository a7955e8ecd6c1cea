"""Each field that takes a reference, in each kind with fields that force a replacement.

A resource's logical name is the target's kind and the field's path. Every target has a fixed name.
"""

import functools
import warnings

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl._model.schema.built_in import TOP_LEVEL
from pulumi_k8s_dsl.api.resource import v1 as resource

# The kinds in the provider's `forceNew` table that can refer to another object.
USERS = """daemon_set deployment stateful_set job pod persistent_volume persistent_volume_claim
    role_binding cluster_role_binding"""
# What stands for "any kind": each that the provider replaces, and that holds data.
ANY = ["/ConfigMap", "/Secret", "/PersistentVolumeClaim", "/PersistentVolume"]
FACTORIES = {name.replace("_", ""): name for name in TOP_LEVEL}


@functools.cache
def target(kind):
    name = FACTORIES[kind.rpartition("/")[2].lower()]
    factory = getattr(resource, name, None) or getattr(k, name)
    return factory("target", metadata={"name": "target", "namespace": "fixed"}).create()


def referring_fields(shape, path=()):
    for field in shape.fields.values():
        kind = field.type.innermost
        for wanted in ANY if kind.refers == ["*"] else kind.refers:
            yield (*path, field.name), wanted
        if kind.form == "object":
            yield from referring_fields(kind.shape, (*path, field.name))


warnings.simplefilter("ignore", k.DslWarning)
with k.scope(validate=False):
    for user in USERS.split():
        factory = getattr(k, user)
        # The pod's fields are the same in each workload, so there one of each kind will do.
        fields = referring_fields(factory._kind.shape)
        fields = (
            fields if "pod" not in factory._kind.facts else {w: (p, w) for p, w in fields}.values()
        )
        for (*blocks, field), wanted in fields:
            builder = factory(f"{wanted.rpartition('/')[2]} {'.'.join([*blocks, field])}")
            block = functools.reduce(lambda b, name: getattr(b, name)(), blocks, builder)
            getattr(block, field)(target(wanted))
            builder.create()
