import copy

import pulumi
import pulumi_kubernetes as k8s
import pytest
import yaml

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.testing import render

from ..support import here
from .support import INTEGER, STRING, crd, obj

STATUS = obj(
    {
        "readyAt": STRING,
        "values": INTEGER,
        "conditions": {"type": "array", "items": obj({"type": STRING})},
    }
)
SCHEMA = obj(
    {"spec": obj({"secretName": STRING, "resources": STRING}), "status": STATUS, "yardName": STRING}
)
READY = {"status": {"readyAt": "noon", "values": 3, "conditions": [{"type": "Hot"}]}}


def read(make, outputs, stand_in=READY):
    """The values of the `outputs` of a resource."""

    def program():
        resource = make()
        assert isinstance(resource, k8s.apiextensions.CustomResource)
        k.config_map(
            "a", data={str(i): o.apply(repr) for i, o in enumerate(outputs(resource))}
        ).create()

    data = render(program, stand_ins={"Kiln/x": stand_in})["ConfigMap", "a"]["data"]
    return [data[key] for key in sorted(data)]


@pytest.mark.parametrize("is_read", [False, True])
def test_status_and_metadata_are_outputs(generate, is_read):
    kiln = generate(crd(SCHEMA)).kiln
    assert read(
        lambda: kiln.get("x", "a/x") if is_read else kiln("x").create().resource,
        lambda r: [
            *(r.metadata.name, r.status.ready_at, r.status["readyAt"], r.status.conditions[0].type),
            *(
                r.status.values_,
                r.status.apply(lambda s: (s.values_, [c.type for c in s.conditions])),
            ),
        ],
    ) == ["'x'", "'noon'", "'noon'", "'Hot'", "3", "(3, ['Hot'])"]


def test_an_output_is_still_the_dict_of_the_manifest(generate):
    kiln, spec = generate(crd(SCHEMA)).kiln, {"resources": "a", "secretName": "b"}
    assert read(
        lambda: kiln("x", spec=spec, yard_name="north").create().resource,
        lambda r: [
            *(r.spec["secretName"], r.spec.resources_, r.yard_name, r.yardName),
            r.spec.apply(
                lambda s: s == copy.deepcopy(s) == yaml.safe_load(yaml.safe_dump(s)) == spec
            ),
        ],
    ) == ["'b'", "'a'", "'north'", "'north'", "True"]


def test_what_is_absent_reads_as_empty_and_what_is_not_deployed_as_unknown(generate):
    kiln = generate(crd(SCHEMA)).kiln
    arguments = (
        lambda: kiln("x").create().resource,
        lambda r: [r.status.conditions, r.status.ready_at],
    )
    assert read(*arguments, {"status": {"values": 1}}) == ["[]", "None"]
    assert read(*arguments, {}) == ["'[unknown]'"] * 2


def test_a_misspelt_output_fails_at_its_line(generate):
    kiln = generate(crd(SCHEMA)).kiln
    with pytest.raises(k.UnknownField, match=f'{here(1)}  .* did you mean "conditions"'):
        render(lambda: kiln("x").create().resource.status.condtions)


def test_a_secret_stays_one(generate):
    kiln = generate(crd(SCHEMA)).kiln
    spec = lambda: {"secretName": pulumi.Output.secret("a")}  # noqa: E731
    assert read(
        lambda: kiln("x", spec=spec()).create().resource, lambda r: [r.spec.secret_name]
    ) == ["[secret]"]


@pytest.mark.parametrize("is_read", [False, True])
def test_a_resource_with_no_schema_gives_dicts(is_read):
    def make():
        arguments = "x", "demo.example/v1", "Kiln"
        return (
            k.custom_resource.get(*arguments, "a/x")
            if is_read
            else k.custom_resource(*arguments).create().resource
        )

    assert read(make, lambda r: [r.status["readyAt"], r.metadata["name"]]) == ["'noon'", "'x'"]


def test_a_number_in_the_dict_is_the_float_that_the_sdk_gives(generate):
    kiln = generate(crd(SCHEMA)).kiln
    assert read(lambda: kiln.get("x", "a/x"), lambda r: [r.status["values"]]) == ["3.0"]
