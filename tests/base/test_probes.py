"""A deployment sends the same requests whatever becomes of the SDK's private names."""

import ast
import functools
import inspect
import re
import shutil
from pathlib import Path

import pulumi
import pytest
from pulumi_kubernetes.core.v1 import ContainerPortArgs

from pulumi_k8s_dsl._dsl.builders.options import OptionKeywords, OptionsBuilder
from pulumi_k8s_dsl._model.base import sdk
from pulumi_k8s_dsl._model.values import wire

from ..support import PROGRAMS, ROOT, cli, newest_sdk, sent_by, under_engine, write

PROGRAM = PROGRAMS / "probed.py"
# What each probe needs, with the start of the warning that tells of its loss.
PROBED = {
    "get_monitor": "the search for an engine",
    "_transformations": "the checks of what transformations",
    "_transforms": "the checks of what transforms",
    "_servicers": "the checks of what transforms",
    "_monitor": "the checks of what transforms",
    "_CallbackServicer": "the checks of what transforms",
    "_aliases": "the check of objects that are renamed",
    "run_pulumi_func": "the checks of the whole stack",
    "wait_for_rpcs": "the checks of the whole stack",
}
# Other packages import these, so they are only deleted once those have.
DELETED = ["proto.resource_pb2.SupportsFeatureRequest", "sync_await._sync_await"]
# Earlier releases of this library rested on these.
UNUSED = "ex _data _OutputData _from_data _special_sig_key input_type_to_dict RPCManager ROOT"


def changed_sdk(folder, pattern, replacement):
    """The variables under which Python finds a copy of the SDK that is changed throughout."""
    shutil.copytree(Path(pulumi.__file__).parent, folder / "pulumi")
    for file in (folder / "pulumi").rglob("*.py"):
        text, count = re.subn(pattern, replacement, file.read_text("utf-8"))
        if count and "proto" not in file.parts:
            file.write_text(text, "utf-8")
    return {"PYTHONPATH": str(folder)}


def without(folder, *names):
    return changed_sdk(folder, rf"(?<![\w-])({'|'.join(names)})\b", r"\1_renamed")


@functools.cache
def usual(preview=False):
    done = under_engine(PROGRAM, preview)
    assert "switched off" not in done.stderr
    return sent_by(done)


def warnings_of(done):
    return re.findall(r"pulumi-k8s-dsl switched off (.*)", done.stderr)


@pytest.mark.long
@pytest.mark.parametrize("name", PROBED)
def test_a_probe_that_fails_costs_one_warning(tmp_path, name):
    preview = name == "_transforms"  # only a preview waits until they are registered
    done = under_engine(PROGRAM, preview, LATE="1", **without(tmp_path, name))
    assert sent_by(done) == usual(preview)
    (warning,) = warnings_of(done)
    assert warning.startswith(PROBED[name]) and f"({sdk.installed('pulumi')})" in warning


@pytest.mark.parametrize("name", DELETED)
def test_so_does_a_name_that_is_gone(tmp_path, name):
    program = f"import pulumi, pulumi_kubernetes\ndel pulumi.runtime.{name}\n"
    done = under_engine(write(tmp_path / "probed.py", program + PROGRAM.read_text()))
    assert sent_by(done) == usual() and len(warnings_of(done)) == 1


def test_what_holds_data_is_refused_if_its_parents_aliases_cannot_be_read(tmp_path):
    program = """
        import pulumi, pulumi_k8s_dsl as k
        with k.scope(parent=pulumi.ComponentResource("a:b:C", "db"), exact_names=True):
            k.namespace("db-home").create()
    """
    done = under_engine(write(tmp_path / "app.py", program), **without(tmp_path, "_aliases"))
    assert done.returncode and "does not tell if the parent was renamed" in done.stderr


def test_the_guard_needs_no_private_name(tmp_path):
    env = without(tmp_path, *UNUSED.split(), "run_pulumi_func", "wait_for_rpcs", "get_monitor")
    done = under_engine(PROGRAM, **env)
    assert sent_by(done) == usual()
    assert [warning[:24] for warning in warnings_of(done)] == ["the search for an engine"]
    forgets = write(tmp_path / "app.py", "import pulumi_k8s_dsl as k\nk.lease('x')")
    assert "was never created" in under_engine(forgets, **env).stderr


@pytest.mark.long
def test_an_sdk_that_does_not_tell_of_the_end_costs_one_warning(tmp_path):
    env = changed_sdk(tmp_path, r"self\.register_outputs\(", "type(self).register_outputs(self, ")
    done = under_engine(PROGRAM, **env)
    assert sent_by(done) == usual()
    assert ["end of the program was not noticed" in text for text in warnings_of(done)] == [True]


def test_the_wait_for_an_sdk_that_never_rests_has_a_bound(tmp_path):
    program = """
        import asyncio, pulumi, pulumi_k8s_dsl as k
        from pulumi_k8s_dsl._dsl.runs import ending
        ending.LONGEST_WAIT_SECONDS = 0.2
        code = compile("async def forever(): await asyncio.Future()", pulumi.__file__, "exec")
        exec(code)
        pulumi.kept = asyncio.ensure_future(forever()), k.lease("held")
    """
    done = under_engine(write(tmp_path / "app.py", program))
    assert done.returncode == 0 and 'app.py:6  Lease "held" is not created' in done.stderr


@pytest.mark.long
@pytest.mark.parametrize(
    ("broken", "says"),
    [
        (
            "_checks.stack.link_targets.links_of",
            "the check of links stopped, since it raised TypeError",
        ),
        ("_checks.stack.report.Stack", "switched off the checks of the whole stack"),
        ("_dsl.runs.known_now.completed", "switched off the checks of the whole stack"),
        ("_checks.pods.containers.entries", "a rule of ours raised TypeError"),
    ],
)
def test_a_bug_in_a_check_fails_no_deployment(tmp_path, broken, says):
    module = broken.rpartition(".")[0]
    bug = f"import pulumi_k8s_dsl.{module}\npulumi_k8s_dsl.{broken} = None\n"
    done = under_engine(write(tmp_path / "probed.py", bug + PROGRAM.read_text()))
    assert sent_by(done) == usual() and done.stderr.count(says) == 1


@pytest.mark.long
def test_a_bug_in_seeing_the_plain_sdk_fails_only_what_is_under_a_policy(tmp_path):
    program = """
        import pulumi_k8s_dsl as k, pulumi_kubernetes.core.v1 as core
        k._dsl.sending.calls.from_resource_options = None
        with k.%s(labels={"a": "b"}):
            core.ConfigMap("plain")
    """
    scope, policy = (
        under_engine(write(tmp_path / "a.py", program % w)) for w in ("scope", "policy")
    )
    assert len(sent_by(scope)) == 2 and "switched off the checks of the plain SDK" in scope.stderr
    assert policy.returncode and "plain" not in policy.stdout


@pytest.mark.long
def test_a_constructor_that_works_in_a_new_way_stops_only_a_policy(tmp_path):
    wrap = "import pulumi\nreal = pulumi.Resource.__init__\n"
    wrap += "pulumi.Resource.__init__ = lambda *args, **more: real(*args, **more)\n"
    done = under_engine(write(tmp_path / "probed.py", wrap + PROGRAM.read_text()))
    assert done.returncode and "does not tell whether a provider makes its children" in done.stderr
    silenced = f"{wrap}import pulumi_k8s_dsl as k\nk.scope(silence='not-reached').__enter__()\n"
    done = under_engine(write(tmp_path / "probed.py", silenced + PROGRAM.read_text()))
    (warning,) = warnings_of(done)
    assert sent_by(done) == usual() and warning.startswith("policies for the objects of a provider")


@pytest.mark.long
@pytest.mark.parametrize("name", ["_data", "ROOT", "RegisterResourceOutputs"])
def test_render_names_the_sdk_that_it_cannot_work_with(tmp_path, name):
    write(tmp_path / "app.py", "import pulumi_k8s_dsl as k\nk.lease('x').create().resource")
    done = cli("render", tmp_path / "app.py", env=without(tmp_path, name))
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert f"render does not work with {sdk.installed('pulumi')}" in done.stderr


def test_only_the_probes_go_beyond_the_public_names():
    public = {f"pulumi.{name}" for name in [*pulumi.__all__, "__file__", "log", "StateMigration"]}
    public |= {f"pulumi.runtime.{name}" for name in pulumi.runtime.__all__ if name != "rpc"}
    for file in (ROOT / "pulumi_k8s_dsl").rglob("*.py"):
        used = set()
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and re.match(r"pulumi\b", node.module or ""):
                used |= {f"{node.module}.{alias.name}" for alias in node.names}
            elif isinstance(node, ast.Attribute):
                used |= (
                    {ast.unparse(node)}
                    if re.fullmatch(r"pulumi(\.runtime)?", ast.unparse(node.value))
                    else set()
                )
                assert node.attr not in ("get_objects", "get_referrers"), file
                is_own = file.name == "probes.py" or ast.unparse(node.value) == "self"
                assert is_own or node.attr not in [*PROBED, "_data", "_sync_await"], file
        assert used <= public, file


@newest_sdk
def test_opts_has_every_resource_option():
    options = set(inspect.signature(pulumi.ResourceOptions).parameters)
    assert set(OptionKeywords.__annotations__) == options
    assert {n for n in dir(OptionsBuilder) if n[0] != "_"} == options | {"apply", "build"}


def test_input_types_can_be_read():
    args = ContainerPortArgs(container_port=1, host_ip="::1")
    assert sdk.input_type_values(args) == {"containerPort": 1, "hostIP": "::1"}
    for other in ({}, "a", object(), Path(), pulumi.StringAsset("a"), pulumi.Alias()):
        assert sdk.input_type_values(other) is None


def test_the_signatures_are_those_of_the_sdk():
    rpc = pulumi.runtime.rpc
    assert (
        *(rpc.UNKNOWN, rpc._special_sig_key),
        *(rpc._special_secret_sig, rpc._special_output_value_sig),
    ) == (wire.UNKNOWN, wire.SIGNATURE_KEY, wire.SECRET_SIGNATURE, wire.OUTPUT_SIGNATURE)
    assert rpc._special_asset_sig == wire.ASSET_SIGNATURE
