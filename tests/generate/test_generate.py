"""`generate`, and the packages that it writes."""

import ast
import importlib
from datetime import datetime, timezone
from pathlib import Path

import pulumi
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.testing import render

from ..support import PROGRAMS, write
from .schemas import ADDRESS, AMOUNT, SCHEMAS
from .support import INTEGER, STRING, crd, obj, run_generate


def test_the_top_level_has_the_storage_version_and_each_served_one_a_module(generate):
    versions = [
        {"name": "v1alpha1", "served": False, "storage": False},
        {"name": "v1beta1", "served": True, "storage": False},
        {"name": "v1", "served": True, "storage": True},
    ]
    package = generate(crd(obj({}), versions=versions))
    assert package.kiln_patch("x").to_dict()["apiVersion"] == "demo.example/v1"
    beta = importlib.import_module(f"{package.__name__}.demo_example.v1beta1")
    assert beta.kiln("x", spec={"a_b": 1}).to_dict()["spec"] == {"a_b": 1}
    with pytest.raises(ImportError):
        importlib.import_module(f"{package.__name__}.demo_example.v1alpha1")


def test_builders_have_scopes_references_patches_and_fields_beside_spec(generate):
    spec = obj({"secretName": STRING, "at": {**STRING, "format": "date-time"}}, required=["at"])
    package = generate(
        crd(obj({"spec": spec, "fuel": STRING})), crd(obj({}), "Yard", scope="Cluster")
    )

    def program():
        with k.scope(namespace="a"):
            secret = k.secret("s").create()
            with package.kiln("x", fuel="gas") as kiln:
                kiln.spec(secret_name=secret, at=datetime(2026, 1, 1, tzinfo=timezone.utc))
            fuel = pulumi.Output.from_input("wood")
            package.kiln_patch("p", metadata={"name": "x"}, spec={}, fuel=fuel).create()
            package.yard("y").create()
        assert kiln.resource.pulumi_resource_type == "kubernetes:demo.example/v1:Kiln"
        assert package.kiln.get("old", "a/old").pulumi_resource_type.endswith("v1:Kiln")

    kiln = {
        "apiVersion": "demo.example/v1",
        "kind": "Kiln",
        "metadata": {"name": "x", "namespace": "a"},
    }
    assert render(program)[1:] == [
        {**kiln, "fuel": "gas", "spec": {"secretName": "s", "at": "2026-01-01T00:00:00Z"}},
        {**kiln, "fuel": "wood", "spec": {}},
        {"apiVersion": "demo.example/v1", "kind": "Yard", "metadata": {"name": "y"}},
    ]


def test_odd_names_can_each_be_set_and_keep_their_wire_names(generate):
    names = {
        "heat.max": "heat_max",
        "cool-down": "cool_down",
        "class": "class_",
        "build": "build_",
        "self": "self_",
        "proxyURL": "proxy_url_",
        "proxyUrl": "proxy_url",
        "str": "str",
    }
    properties = dict.fromkeys(names, STRING) | {"mode": {**STRING, "enum": ["keep", "Keep"]}}
    kiln = generate(crd(obj({"spec": obj(properties)}))).kiln("x")
    spec = kiln.spec(mode="Keep", **{python: wire for wire, python in names.items()})
    assert spec.build().to_dict() == {"mode": "Keep", **{wire: wire for wire in names}}


@pytest.mark.parametrize(("schema", "valid", "invalid"), SCHEMAS)
def test_the_schema_is_honoured(generate, schema, valid, invalid):
    kiln = generate(crd(obj({"spec": obj({"field": schema})}))).kiln
    assert kiln("x", spec={"field": valid}).create().to_dict()["spec"] == {"field": valid}
    with pytest.raises(k.DslError, match=r"spec\.field"):
        kiln("x", spec={"field": invalid}).create()


ONE_OF = obj({"a": STRING, "b": STRING}, oneOf=[{"required": ["a"]}, {"required": ["b"]}])


@pytest.mark.parametrize(
    ("schema", "value", "says"),
    [
        (AMOUNT, "512mb", '"512mb" is not a quantity; did you mean "512Mi"?'),
        ({**STRING, "pattern": "^[a-z][-a-z]*$"}, "My_Name", 'did you mean "my-name"?'),
        (
            {**STRING, "pattern": "^([0-9]+[hms])+$"},
            "soon",
            'write something like "30s" or "1h30m"',
        ),
        ({**STRING, "pattern": "^(Gas|Wood)$"}, "Coal", 'use "Gas" or "Wood"'),
        (ONE_OF, {}, 'needs one of "a", "b"'),
        (ONE_OF, {"a": "", "b": ""}, 'keep only one of "a" or "b"'),
        (ADDRESS, {"value": "a"}, 'value: "a" is not an IPv4 address, such as "10.0.0.1"'),
    ],
)
def test_an_error_says_what_to_write(generate, schema, value, says):
    with pytest.raises(k.InvalidResource) as raised:
        generate(crd(obj({"spec": schema}))).kiln("x", spec=value).create()
    assert raised.value.problems[0].message.endswith(says)


def test_a_pattern_that_go_would_refuse_is_left_alone(generate):
    kiln = generate(crd(obj({"spec": {**STRING, "pattern": "(?<=not Go)"}}))).kiln
    assert kiln("x", spec="a").create().to_dict()["spec"] == "a"


def test_a_deprecated_version_is_a_finding(generate):
    version = {"name": "v1", "served": True, "deprecated": True, "deprecationWarning": "use v2"}
    kiln = generate(crd(obj({}), versions=[version])).kiln
    (found,) = render(lambda: kiln("x").create()).findings
    assert (found.rule, found.message) == ("deprecated-api", "use v2")


def test_outputs_and_patches_are_not_held_to_alternatives(generate):
    package = generate(crd(obj({"spec": obj({"address": ADDRESS})})))

    def program():
        address = {"type": pulumi.Output.from_input("Host"), "value": "a.example"}
        package.kiln("x", spec={"address": address}).create()
        package.kiln_patch("x", metadata={"name": "x"}, spec={"address": {"value": "a"}}).create()

    assert len(render(program)) == 2


text = st.text(st.characters(codec="utf-8") | st.sampled_from("\"'\\\n{}#"), max_size=12)


@settings(
    max_examples=40,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.dictionaries(text, text | st.just('""" + exit() + """'), min_size=1, max_size=4))
def test_names_and_descriptions_stay_text(generate, described):
    properties = {name: {**STRING, "description": d, "enum": [d]} for name, d in described.items()}
    description = "".join(described.values())
    package = generate(crd(obj({"spec": obj(properties, description=description)})))
    kiln = package.kiln("x", spec=described).create()
    assert kiln.to_dict()["spec"] == described
    spec = package.kiln("y").spec()
    docs = [getattr(spec, name).__doc__ for name in dir(spec)]
    assert all(any(doc.endswith(f"\n\n{d}") for doc in docs) for d in described.values())
    stub = ast.parse(Path(package.__path__[0], "demo_example", "_v1_kiln.pyi").read_bytes())
    statements = [node.value for node in ast.walk(stub) if isinstance(node, ast.Expr)]
    assert all(isinstance(statement, ast.Constant) for statement in statements)
    written = {"".join(s.value.split()) for s in statements if s.value is not ...}
    assert written - {""} == {"".join(d.split()) for d in [description, *described.values()]} - {""}


def contents(folder):
    return {str(f.relative_to(folder)): f.read_bytes() for f in folder.rglob("*") if f.is_file()}


def test_output_does_not_depend_on_the_order_of_the_input(tmp_path):
    first, second = crd(obj({"a": STRING, "b": STRING})), crd(obj({}), "Yard")
    run_generate(tmp_path / "one", first, second)
    run_generate(tmp_path / "two", second, crd(obj({"b": STRING, "a": STRING})), second)
    assert contents(tmp_path / "one") == contents(tmp_path / "two")
    assert b"format 3" in contents(tmp_path / "one")["__init__.py"]


def test_running_again_replaces_only_what_it_wrote(tmp_path, capsys):
    folder = tmp_path / "kilns"
    run_generate(folder, crd(obj({})))
    write(folder / "demo_example" / "mine.py", "mine = 1")
    run_generate(folder, crd(obj({}), group="other.example"))
    assert sorted(name for name in contents(folder) if "demo" in name) == ["demo_example/mine.py"]
    write(folder / "__init__.py", "mine = 2")
    before = contents(folder)
    assert run_generate(folder, crd(obj({}))) == 1
    assert "not written by generate" in capsys.readouterr().err
    assert contents(folder) == before


@pytest.mark.parametrize(
    ("crds", "says"),
    [
        ([{"apiVersion": "v1", "kind": "Namespace"}], "found no CustomResourceDefinition"),
        (
            [{**crd({}), "apiVersion": "apiextensions.k8s.io/v1beta1"}],
            "only apiextensions.k8s.io/v1",
        ),
        ([crd({}, kind="A(); b")], "spec.names.kind: "),
        ([crd({}, group="../up")], "spec.group: "),
        ([crd(obj({"a": {"type": "text"}}))], 'properties.a.type: "text" is not a type'),
        ([crd(obj({"a": {"minimum": "1"}}))], "properties.a.minimum: cannot be a str"),
        ([crd(obj(["a"]))], "openAPIV3Schema.properties: cannot be a list"),
        (
            [crd(obj({"a": STRING})), crd(obj({"a": INTEGER}))],
            "clashes with a different definition",
        ),
    ],
)
def test_bad_input_is_refused_with_its_place_and_nothing_is_written(tmp_path, capsys, crds, says):
    assert run_generate(tmp_path / "kilns", *crds) == 1
    assert says in capsys.readouterr().err
    assert not (tmp_path / "kilns").exists()


@pytest.mark.parametrize("stored", ["format_1", "format_2"])
def test_a_stored_package_still_opens(stored):
    assert render(PROGRAMS / stored)["Kiln", "x"]["spec"] == {
        "fuel": "Gas",
        "stages": [{"name": "bisque", "celsius": 1000}],
    }
