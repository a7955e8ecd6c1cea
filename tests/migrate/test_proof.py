"""`migrate` writes only what sends the same."""

import json

import pytest

from ..support import write
from .conftest import HEAD

pytestmark = pytest.mark.long


def test_a_call_that_would_send_something_else_is_taken_back(rewritten):
    after = rewritten(
        """
        import functools

        # In a way that only a run shows.
        data = {"a": "b"}
        k8s.core.v1.ConfigMap("differs", data=data)
        functools.partial(dict.update, data)(late="b")
        number = 5
        k8s.core.v1.ConfigMap("refused", metadata={"name": "a", "annotations": {"a": number}})
        k8s.core.v1.ConfigMap("same")
        """,
        proves=True,
        status=1,
    )
    assert after.count("k8s.core") == 2 and 'k.config_map("same")' in after
    assert "8  ConfigMap stays as it is: with a builder," in rewritten.said
    assert "would differ in data.late" in rewritten.said
    assert "11  ConfigMap stays as it is: a builder would refuse it" in rewritten.said


def test_each_stack_runs_and_what_none_reaches_is_listed(rewritten, tmp_path):
    for stack in "ab":
        write(tmp_path / f"Pulumi.{stack}.yaml", json.dumps({"config": {"app:mode": stack}}))
    source = "\n".join(
        f'if pulumi.Config().require("mode") == "{mode}":\n    k8s.core.v1.Secret("a")'
        for mode in "abc"
    )
    rewritten(source, proves=True)
    assert rewritten.said.splitlines()[0] == (
        "__main__.py:8  Secret is not proven: no run reached it"
    )
    assert "(2 proven, 1 not proven)" in rewritten.said


def test_a_library_of_the_project_is_proven_with_the_stand_ins(migrate, tmp_path):
    write(tmp_path / "app" / "Pulumi.yaml", "name: app\nruntime: python")
    program = """
        import pulumi, sys; sys.path.append("..")
        import acme
        pulumi.StackReference("a").get_output("name").apply(acme.make)
    """
    write(tmp_path / "app" / "__main__.py", program)
    write(tmp_path / "acme.py", HEAD + "def make(name):\n    return k8s.core.v1.Secret(name)")
    write(tmp_path / "given.yaml", "StackReference/a: {name: b}")
    assert "(0 proven, 1 not proven)" in migrate(".").err
    assert "(1 proven, 0 not proven)" in migrate(".", "--stand-ins", "given.yaml").err


def test_a_project_that_cannot_run_is_not_written(rewritten, migrate, tmp_path):
    source = 'k8s.core.v1.Secret(pulumi.Config().require("name"))'
    assert rewritten(source, proves=True, status=2) == source
    assert "missing config app:name" in rewritten.said and "wrote 0 files" in rewritten.said
    assert "(1 proven" in migrate(".", "--write", "--config", "name=a").err


def test_findings_are_told_before_the_files_are_written(rewritten):
    rewritten(
        """
        k8s.core.v1.ConfigMap("a", metadata={"name": "Not_valid"})
        data = k8s.core.v1.ConfigMap("b", data={"a": "b"})
        ref = {"configMapKeyRef": {"name": data.metadata.name, "key": "absent"}}
        container = {"name": "a", "image": "a", "env": [{"name": "A", "valueFrom": ref}]}
        k8s.core.v1.Pod("a", spec={"containers": [container]})
        """,
        proves=True,
        status=1,
    )
    first, second, warning, summary = rewritten.said.splitlines()
    assert first.startswith("finding, which would stop `pulumi up`: __main__.py:3  ConfigMap")
    assert second.startswith("finding, which would stop") and "[missing-key]" in second
    assert "2 findings would stop" in warning and "3 proven" in summary


def test_a_call_that_breaks_other_code_is_found(rewritten):
    after = rewritten(
        """
        def reads_args(args):
            args.props["metadata"].name

        options = pulumi.ResourceOptions(transformations=[reads_args])
        k8s.core.v1.Secret("first")
        k8s.core.v1.Secret("bad", metadata=k8s.meta.v1.ObjectMetaArgs(name="a"), opts=options)
        k8s.core.v1.Secret("last")
        """,
        proves=True,
    )
    assert (
        'k8s.core.v1.Secret("bad"' in after and "(2 proven, 0 not proven), 1 left" in rewritten.said
    )
