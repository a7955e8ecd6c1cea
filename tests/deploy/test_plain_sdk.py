"""Under an engine, the plain SDK's resources get the findings that `check` gives them."""

import re

import pytest

from ..support import cli, under_engine
from .test_dependencies import program_file

MISTAKES = """
    def pod(name, memory="1Gi", config="settings", **options):
        resources = core.ResourceRequirementsArgs(limits={"memory": memory})
        ports = [{"container_port": 80.0}]
        app = core.ContainerArgs(name="app", image="a", resources=resources, ports=ports)
        spec = {"containers": [app], "volumes": [{"name": "a", "config_map": {"name": config}}]}
        core.Pod(name, spec=spec, opts=pulumi.ResourceOptions(**options))

    def limit(memory):
        def change(args):
            args.props["spec"]["containers"][0].resources.limits["memory"] = memory
        return lambda args: change(args) if args.name.startswith(memory.lower()) else None

    k.config_map("settings", metadata={"name": "settings"}, data={"a": "b"}).create()
    pod("typed", "512mb")
    pod("advised", "512m")
    pod("late", pulumi.Output.from_input("512mb"))
    pod("secret", pulumi.Output.secret("hunter2"))
    pod("linked", config="setings")
    pod("child", "1gb", parent=pulumi.ComponentResource("a:b:C", "c"))
    pod("2gi-mended", "2gb", transformations=[limit("2Gi")])
    pulumi.runtime.register_stack_transformation(limit("3gb"))
    pod("3gb-broken")
    core.ConfigMap("twin", metadata={"name": "settings"}, data={"a": 1})
    core.Secret("db", string_data={"a b": "hunter2"})
    core.Secret.get("read", "default/elsewhere")
    core.ConfigMapPatch("patch", data={"a": "b"})
"""


def findings_in(text):
    return sorted(re.findall(r"app\.py:\d+  .*\]$", text, re.MULTILINE))


@pytest.mark.parametrize("preview", [False, True], ids=["update", "preview"])
def test_the_findings_are_those_of_check_and_a_certain_one_fails(tmp_path, monkeypatch, preview):
    monkeypatch.chdir(tmp_path)
    file = program_file(tmp_path, MISTAKES)
    expected, done = findings_in(cli("check", file).stdout), under_engine(file, preview)
    assert (done.returncode, findings_in(done.stderr)) == (1, expected)
    assert "hunter2" not in done.stderr
    assert sorted(re.search(r'"(.*?)".*\[(.*)\]$', line).groups() for line in expected) == [
        ("3gb-broken", "quantity"),
        ("advised", "byte-amount"),
        ("child", "quantity"),
        ("db", "data-key"),
        ("late", "quantity"),
        ("linked", "misspelt-name"),
        ("patch", "required"),
        ("twin", "duplicate-object"),
        ("twin", "wrong-type"),
        ("typed", "quantity"),
    ]


def test_entering_a_scope_is_a_first_use(tmp_path):
    program = """
        core.ConfigMap("Before", metadata={"name": "Before"})
        with k.scope():
            core.ConfigMap("After", metadata={"name": "After"})
    """
    (finding,) = findings_in(under_engine(program_file(tmp_path, program)).stderr)
    assert 'ConfigMap "After"' in finding


def test_one_resources_transform_leaves_the_others_checked(tmp_path):
    program = """
        k.lease("changed").apply(lambda l: l.opts(transforms=lambda args: None)).create()
        k.config_map("a", metadata={"name": "same"}).create()
        k.config_map("b", metadata={"name": "same"}).create()
    """
    (finding,) = findings_in(under_engine(program_file(tmp_path, program)).stderr)
    assert finding.endswith("[duplicate-object]")


def test_under_a_stack_transform_a_preview_judges_what_the_provider_answers(tmp_path):
    program = """
        pulumi.runtime.register_resource_transform(lambda args: None)
        k.config_map("a", metadata={"name": "same"}).create()
        core.ConfigMap("b", metadata={"name": "same", "labels": {"a": "not valid"}})
    """
    found = findings_in(under_engine(program_file(tmp_path, program), preview=True).stderr)
    assert [line.rpartition(" ")[2] for line in found] == ["[label-value]", "[duplicate-object]"]
