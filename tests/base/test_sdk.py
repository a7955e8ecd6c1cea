"""Notices when the SDK changes what `_base/sdk.py` and the generator rely on."""

import asyncio
import contextvars
import inspect
import re

import pulumi
from pulumi_kubernetes.core.v1 import ContainerPortArgs

from pulumi_k8s_dsl._base import sdk
from pulumi_k8s_dsl._builders.options import OptionKeywords, OptionsBuilder
from pulumi_k8s_dsl.testing import render

from ..support import ROOT


def test_no_other_module_reaches_into_the_sdk():
    private = re.compile(
        r"pulumi\.runtime\.(proto|settings|rpc|stack|sync)|pulumi(\.| import )_[a-z]"
    )
    users = [
        f.name for f in (ROOT / "pulumi_k8s_dsl").rglob("*.py") if private.search(f.read_text())
    ]
    assert users == ["sdk.py"]


def test_opts_has_every_resource_option():
    options = set(inspect.signature(pulumi.ResourceOptions).parameters)
    assert set(OptionKeywords.__annotations__) == options
    assert {n for n in dir(OptionsBuilder) if n[0] != "_"} == options | {"apply", "build"}


def test_input_types_can_be_read():
    assert sdk.input_type_values(ContainerPortArgs(container_port=1)) == {"containerPort": 1}
    assert sdk.input_type_values({}) is None
    assert sdk.input_type_names(ContainerPortArgs)["host_ip"] == "hostIP"


def test_the_signatures_on_the_wire_are_unchanged():
    assert sdk.UNKNOWN == "04da6b54-80e4-46f7-96ec-b56ff0331ba9"
    assert sdk.SIGNATURE_KEY == "4dabf18193072939515e22adb298388d"
    assert sdk.SECRET_SIGNATURE == "1b47061264138c4ac30d75fd1eb44270"
    assert sdk.OUTPUT_SIGNATURE == "d0e6a833031e9bbcd3f4e8bde6ca49a4"


def test_settings_stay_in_their_context():
    context = contextvars.Context()
    context.run(sdk.configure_context, {"monitor": "mine"})
    assert (context.run(sdk.current_monitor), sdk.current_monitor()) == ("mine", None)


def test_outputs_transformations_and_phases_can_be_seen():
    phases = []

    async def watch():
        phases.append(sdk.program_phase())
        while sdk.program_phase() in ("running", "waiting"):
            await asyncio.sleep(0.001)
        phases.append(sdk.program_phase())

    async def program():
        assert sdk.OUTPUT_AS_TEXT in str(pulumi.Output.from_input("a"))
        assert sdk.peek(pulumi.Output.secret("a")) == ("a", True)
        pulumi.runtime.register_stack_transformation(print)
        assert sdk.inherited_transformations(None)[-1] is print
        assert sdk.outside_the_stack(pulumi.runtime.get_root_resource) is None
        renamed = pulumi.ResourceOptions(aliases=["urn:old"])
        resource = pulumi.CustomResource("a:b:C", "c", None, renamed)
        assert await sdk.former_urns(resource)[0].future() == "urn:old"
        assert await sdk.with_dependencies(resource.urn, set()).resources() == set()
        partly = pulumi.Output.secret({"a": "b", "c": resource.id})
        assert (await sdk.resolved(partly)).value.keys() == {"a", "c"}
        assert sdk.settled(partly).value["a"] == "b"
        assert sdk.all_resources() == [resource]
        assert not sdk.has_callbacks() and not sdk.is_mocked()
        sdk.before_the_end(watch())
        await asyncio.sleep(0.01)

    render(program)
    assert phases == ["running", "finished"]
