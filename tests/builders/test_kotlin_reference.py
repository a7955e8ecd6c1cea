"""Every input and output that the Kotlin SDK's reference pages list is here too."""

import pulumi
import pytest

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.api.coordination import v1 as coordination
from pulumi_k8s_dsl.api.events import v1beta1 as events
from pulumi_k8s_dsl.api.resource import v1alpha2
from pulumi_k8s_dsl.api.scheduling import v1 as scheduling
from pulumi_k8s_dsl.testing import render

pytestmark = pytest.mark.filterwarnings("ignore::pulumi_k8s_dsl.DslWarning")

TIME = "2026-01-01T00:00:00.000000Z"
METADATA = {"metadata": {"name": "x"}}
LEASE = {
    "api_version": "coordination.k8s.io/v1",
    "kind": "Lease",
    **METADATA,
    "spec": {
        "acquire_time": TIME,
        "holder_identity": "a",
        "lease_duration_seconds": 15,
        "lease_transitions": 2,
        "preferred_holder": "b",
        "renew_time": TIME,
        "strategy": "OldestEmulationVersion",
    },
}
PRIORITY_CLASS = {
    "api_version": "scheduling.k8s.io/v1",
    "kind": "PriorityClass",
    **METADATA,
    "description": "d",
    "global_default": True,
    "preemption_policy": "Never",
    "value": 7,
}
EVENT = {
    "api_version": "events.k8s.io/v1beta1",
    "kind": "Event",
    **METADATA,
    "action": "a",
    "deprecated_count": 1,
    "deprecated_first_timestamp": TIME,
    "deprecated_last_timestamp": TIME,
    "deprecated_source": {"component": "c", "host": "h"},
    "event_time": TIME,
    "note": "n",
    "reason": "r",
    "regarding": {"kind": "Pod", "name": "p"},
    "related": {"kind": "Node", "name": "n"},
    "reporting_controller": "a.io/c",
    "reporting_instance": "i",
    "series": {"count": 2, "last_observed_time": TIME},
    "type": "Normal",
}
NODES = {"node_selector_terms": [{"match_fields": [{"key": "k", "operator": "Exists"}]}]}
PARAMETERS = {"api_group": "a.io", "kind": "K", "name": "n"}
CLAIM_SPEC = {
    "allocation_mode": "Immediate",
    "parameters_ref": PARAMETERS,
    "resource_class_name": "c",
}
CLAIM_STATUS = {
    "allocation": {
        "available_on_nodes": NODES,
        "resource_handles": [{"data": "d", "driver_name": "a.io"}],
        "shareable": True,
    },
    "deallocation_requested": True,
    "driver_name": "a.io",
    "reserved_for": [{"api_group": "a.io", "name": "n", "resource": "pods", "uid": "u"}],
}
V1ALPHA2 = {
    "ResourceClaim": {"spec": CLAIM_SPEC, "status": CLAIM_STATUS},
    "ResourceClaimTemplate": {"spec": {**METADATA, "spec": CLAIM_SPEC}},
    "ResourceClass": {
        "driver_name": "a.io",
        "parameters_ref": {**PARAMETERS, "namespace": "ns"},
        "suitable_nodes": NODES,
    },
    "PodSchedulingContext": {
        "spec": {"potential_nodes": ["a"], "selected_node": "a"},
        "status": {"resource_claims": [{"name": "n", "unsuitable_nodes": ["b"]}]},
    },
}


def list_of(item):
    identity = {"api_version": item["api_version"], "kind": f"{item['kind']}List"}
    return {**identity, "items": [item], "metadata": {"resource_version": "1"}}


CASES = [
    (coordination.LeaseResourceBuilder, LEASE),
    (coordination.LeasePatchResourceBuilder, LEASE),
    (coordination.LeaseListResourceBuilder, list_of(LEASE)),
    (scheduling.PriorityClassResourceBuilder, PRIORITY_CLASS),
    (scheduling.PriorityClassPatchResourceBuilder, PRIORITY_CLASS),
    (scheduling.PriorityClassListResourceBuilder, list_of(PRIORITY_CLASS)),
    (events.EventPatchResourceBuilder, EVENT),
    *(
        (
            getattr(v1alpha2, f"{kind}{patch}ResourceBuilder"),
            {"api_version": "resource.k8s.io/v1alpha2", "kind": kind, **METADATA, **fields},
        )
        for kind, fields in V1ALPHA2.items()
        for patch in ("", "Patch")
    ),
]


def read(value, like):
    """`value`'s attributes, in the shape of `like`."""
    if isinstance(like, dict):
        return {name: read(getattr(value, name), inner) for name, inner in like.items()}
    return [read(value[0], like[0])] if isinstance(like, list) else value


def camel_case(value):
    if isinstance(value, dict):
        return {
            key[0] + key.title().replace("_", "")[1:]: camel_case(v) for key, v in value.items()
        }
    return list(map(camel_case, value)) if isinstance(value, list) else value


@pytest.mark.parametrize(("cls", "fields"), CASES, ids=[cls.__name__ for cls, _ in CASES])
def test_each_input_can_be_set_and_each_output_read(cls, fields):
    seen = {}
    kind = cls.__name__.removesuffix("ResourceBuilder")

    def program():
        builder = cls("x")
        for name in fields.keys() - {"status"}:
            getattr(builder, name)(fields[name])
        with k.scope(validate=False):
            resource = builder.create().resource
        assert (resource.pulumi_resource_name, type(resource).__name__) == ("x", kind)
        assert resource.pulumi_resource_type.endswith(kind)
        assert type(resource.id) is type(resource.urn) is pulumi.Output
        for name, like in fields.items():
            getattr(resource, name).apply(
                lambda v, n=name, like=like: seen.update({n: read(v, like)})
            )

    status = {"status": camel_case(fields["status"])} if "status" in fields else {}
    render(program, stand_ins={f"{kind}/x": status})
    assert seen == fields


@pytest.mark.parametrize("module", [coordination, scheduling])
def test_class_names_are_kotlins(module):
    kind = "Lease" if module is coordination else "PriorityClass"
    for form in ("", "List", "Patch"):
        with k.scope(validate=False):
            built = getattr(module, f"{kind}{form}ArgsBuilder")().build()
        assert type(built) is getattr(module, f"{kind}{form}Args")
