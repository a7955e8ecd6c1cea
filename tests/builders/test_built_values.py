"""`build()` and the frozen Args that it returns."""

import copy
import pickle

import attrs
import pytest

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.api.apps.v1 import DeploymentArgs
from pulumi_k8s_dsl.api.coordination.v1 import (
    LeaseArgs,
    LeasePatchArgs,
    LeaseSpecArgs,
    LeaseSpecArgsBuilder,
)
from pulumi_k8s_dsl.api.core.v1 import ContainerArgsBuilder
from pulumi_k8s_dsl.api.meta.v1 import ObjectMetaArgs

from ..support import here


def test_build_gives_an_attrs_value_that_compares_by_content():
    built = k.lease("x", metadata={"labels": {"a": "b"}}, spec={"holder_identity": "a"}).build()
    written = LeaseArgs(
        metadata=ObjectMetaArgs(labels={"a": "b"}), spec=LeaseSpecArgs(holder_identity="a")
    )
    assert built == written
    assert hash(built) == hash(written)
    assert repr(built.spec) == "LeaseSpecArgs(holder_identity='a')"
    assert type(k.lease_patch("x").build()) is LeasePatchArgs


def test_a_built_value_is_frozen_all_the_way_down():
    built = k.lease("x", metadata={"labels": {"a": "b"}, "finalizers": ["a.io/b"]}).build()
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        built.metadata.name = "y"
    with pytest.raises(TypeError):
        built.metadata.labels["a"] = "c"
    assert built.metadata.finalizers == ("a.io/b",)


def test_build_is_a_snapshot_and_closes_nothing():
    builder = LeaseSpecArgsBuilder(holder_identity="a")
    before = builder.build()
    builder.holder_identity("b")
    LeaseSpecArgsBuilder(before).holder_identity("c")
    assert (before.to_dict(), builder.build().holder_identity) == ({"holderIdentity": "a"}, "b")


def test_build_checks_the_object():
    with pytest.raises(k.InvalidResource, match="name: is required"):
        ContainerArgsBuilder(image="a").build()


def test_build_leaves_out_scope_defaults():
    with k.scope(namespace="a", exact_names=True):
        assert k.lease("x").build() == LeaseArgs()


def test_evolve_checks_its_values_and_keeps_extra_fields():
    built = LeaseSpecArgsBuilder(holder_identity="a").extra_fields({"new": [1]}).build()
    changed = attrs.evolve(built, lease_transitions=1)
    assert changed.to_dict() == {"holderIdentity": "a", "leaseTransitions": 1, "new": [1]}
    with pytest.raises(k.WrongType, match=here(1)):
        attrs.evolve(built, lease_transitions="1")


def test_a_built_value_survives_copying_and_pickling():
    built = k.lease("x", metadata={"labels": {"a": "b"}}).extra_fields({"new": 1}).build()
    for twin in (copy.deepcopy(built), pickle.loads(pickle.dumps(built))):
        assert twin == built
        assert twin.to_dict() == built.to_dict()


def test_a_status_in_a_built_value_is_refused_rather_than_dropped():
    with pytest.raises(k.UnknownField, match="status"):
        k.deployment("x", DeploymentArgs(status={"replicas": 1}))
