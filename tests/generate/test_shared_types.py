import importlib
from pathlib import Path

import pytest
from pulumi_kubernetes.core import v1 as sdk

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.api.core import v1 as core
from pulumi_k8s_dsl.testing import render

from ..support import checkers, problems_of, write
from .schemas import AMOUNT
from .support import INTEGER, STRING, crd, obj, run_generate

_SCALARS = {"quantity": AMOUNT, "int-or-string": {"x-kubernetes-int-or-string": True}}


def spelled_out(type_):
    """A built-in type, as a CRD's generator would write it."""
    if type_.form == "object":
        return obj({wire: spelled_out(f.type) for wire, f in type_.shape.by_wire.items()})
    if type_.form in ("list", "map"):
        name, key = (
            ("array", "items") if type_.form == "list" else ("object", "additionalProperties")
        )
        return {"type": name, key: spelled_out(type_.of)}
    return _SCALARS.get(type_.form, {"type": type_.form})


CONTAINERS = spelled_out(core.PodSpecArgs._shape.fields["containers"].type)
RESOURCES = CONTAINERS["items"]["properties"]["resources"]
TARGET = obj({"group": STRING, "kind": STRING, "name": STRING, "port": INTEGER})
SPEC = obj(
    {"containers": CONTAINERS, "helpers": CONTAINERS, "resources": RESOURCES, "targetRef": TARGET}
)
KILN = crd(obj({"spec": SPEC, "status": obj({"heat": INTEGER, "phase": STRING})}))


def test_our_values_and_functions_fit_a_crds_copy_and_its_values_fit_ours(generate):
    def probed(c):
        c.liveness_probe().exec_(command=["true"])
        c.ports(8080, name="http")

    with generate(KILN).kiln("x") as kiln, kiln.spec() as spec:
        spec.resources(core.ResourceRequirementsArgs(limits={"cpu": 2}))
        spec.resources().requests(cpu=0.5, memory=1024)
        helper = spec.helpers(name="a", image="a", ports=[{"containerPort": 8080}]).apply(probed)
    assert kiln.to_dict()["spec"]["resources"] == {
        "limits": {"cpu": "2"},
        "requests": {"cpu": "0.5", "memory": 1024},
    }
    (container,) = k.pod("a", spec={"containers": [helper.build()]}).to_dict()["spec"]["containers"]
    assert container["livenessProbe"] == {"exec": {"command": ["true"]}}
    assert container["ports"] == [{"containerPort": 8080, "name": "http"}]


def test_a_resource_gives_the_whole_reference(generate):
    kiln = generate(KILN).kiln

    def program():
        kiln("b", spec={"target_ref": kiln("a").create()}).create()

    assert render(program)[1]["spec"] == {
        "targetRef": {"group": "demo.example", "kind": "Kiln", "name": "a"}
    }


def test_the_links_inside_a_copy_are_checked(generate):
    def program():
        db = k.secret("db", string_data={"password": "a"}).create()
        with generate(KILN).kiln("x") as kiln:
            kiln.spec().containers(name="a").env(name="A").value_from().secret_key_ref(
                name=db, key="b"
            )

    assert [finding.rule for finding in problems_of(program)] == ["missing-key"]


def test_a_repeated_shape_is_one_class_that_also_answers_to_its_paths(generate):
    v1 = importlib.import_module(f"{generate(KILN).__name__}.demo_example.v1")
    assert all(
        "KilnSpecHelpers" not in f.read_text() for f in Path(v1.__file__).parent.glob("*.py*")
    )
    assert not hasattr(v1, "KilnSpecHelpers") and not hasattr(v1, "KilnSpecMetadataArgs")
    assert v1.KilnSpecContainersArgs is v1.KilnSpecHelpersArgs is v1.KilnContainerArgs
    old = v1.KilnSpecHelpersLivenessProbeArgsBuilder
    assert old is v1.KilnProbeArgsBuilder
    assert old().exec(command=["a"]).to_dict() == {"command": ["a"]}


@pytest.mark.long
@pytest.mark.parametrize(
    "check", [checkers.mypy, pytest.param(checkers.pyright, marks=pytest.mark.whole)]
)
def test_type_checkers_agree(tmp_path, check):
    run_generate(tmp_path / "kilns", KILN)
    program = """
        from kilns import kiln
        from kilns.demo_example.v1 import KilnContainerArgsBuilder, KilnResource, KilnStatusOutput

        import pulumi_k8s_dsl as k
        from pulumi_k8s_dsl.api.core.v1 import ContainerArgs, ContainerArgsBuilder
        from pulumi_k8s_dsl.api.core.v1 import ResourceRequirementsArgs

        def limited(c: ContainerArgsBuilder) -> None: ...
        def named(c: KilnContainerArgsBuilder) -> None: ...
        def heat(status: KilnStatusOutput) -> str: return str(status.heat)

        with kiln("x") as x, x.spec(resources=ResourceRequirementsArgs()) as spec:
            spec.containers(ContainerArgs(name="a")).target_ref(k.secret("a").create())
            spec.helpers(name="a").apply(limited).apply(named).resources().limits(cpu=0.5)
            k.pod("a").spec().containers(spec.helpers("a").build())
        read: KilnResource = kiln.get("y", "a/y")
        k.config_map("a").data(a=read.status.phase, b=x.resource.spec.helpers[0].name)
        k.config_map("a").data(a=read.status.apply(heat), b=read.metadata.name, c=read.spec["a"])
        k.custom_resource.get("z", "a.example/v1", "A", "z").status["a"].apply(print)
        print(read.status.phse)
        print(read.stauts)
        print(read.status.apply(lambda status: status.haet))
        k.config_map("a").data(a=read.status.heat)
        spec.resources(ContainerArgs())
    """
    errors = check(tmp_path, write(tmp_path / "use.py", program), *tmp_path.rglob("*.pyi"))
    assert sorted(errors) == [("use.py", line) for line in range(20, 25)], errors


def test_a_crds_copy_refuses_the_args_of_another_type(generate):
    spec = generate(KILN).kiln("x").spec()
    spec.resources(sdk.ResourceRequirementsArgs(limits={"cpu": "1"}))
    copy = spec.helpers(name="a", image="a").liveness_probe(exec_={"command": ["a"]}).build()
    others = [core.ProbeArgs(), core.VolumeResourceRequirementsArgs(), sdk.ProbeArgs(), copy]
    for other in [*others, core.LocalObjectReferenceArgsBuilder(name="a")]:
        for field in (spec.resources, spec.containers):
            with pytest.raises(k.WrongType, match=f"got {type(other).__name__}"):
                field(other)
