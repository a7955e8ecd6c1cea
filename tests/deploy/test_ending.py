"""What happens when a program ends under an engine, or a test does under mocks."""

import pytest

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.testing import render

from ..support import PROGRAMS, python, sent_by, under_engine
from .test_dependencies import program_file

pytestmark = [pytest.mark.long, pytest.mark.any_sdk]

STRICT = """
    with k.scope(strict=True):
        k.config_map("a", metadata={"name": "same"}).create()
        k.config_map("b", metadata={"name": "same"}).create()
"""


def run(folder, *parts, preview=False):
    lines = [
        line.removeprefix("    ") for part in ("import sys", *parts) for line in part.splitlines()
    ]
    return under_engine(program_file(folder, "\n".join(lines)), preview)


@pytest.mark.parametrize(
    ("mistake", "says", "end"),
    [
        ('b = k.config_map("b")', "was never created", "sys.exit(0)"),
        (STRICT, "[duplicate-object]", "sys.exit()"),
    ],
)
def test_an_exit_with_status_0_is_checked_like_any_end(tmp_path, mistake, says, end):
    done = run(tmp_path, mistake, end)
    assert done.returncode == 1 and says in done.stderr


def test_an_exit_with_status_0_loses_no_resource(tmp_path):
    program = """
    a, b = k.config_map("a").create(), k.config_map("b")
    a.resource.id.apply(lambda _: b.create())
    sys.exit(0)
    """
    assert {request["name"] for request in sent_by(run(tmp_path, program)).values()} > {"a", "b"}
    with pytest.warns(k.DslWarning, match="unless an `apply` does"):
        assert len(render(tmp_path / "app.py")) == 1


def test_render_checks_an_exit_with_status_0_too():
    def program():
        k.config_map("b")
        raise SystemExit(0)

    with pytest.raises(k.UsageError, match="was never created"):
        render(program)


@pytest.mark.parametrize(("end", "status"), [("sys.exit(3)", 3), ("{}['mine']", 1)])
@pytest.mark.parametrize("start", ["", "pulumi.Output.from_input(1).apply(lambda _: start())"])
def test_a_program_that_failed_is_not_checked(tmp_path, start, end, status):
    done = run(tmp_path, 'def start(): k.config_map("b")', start or "start()", end)
    assert done.returncode == status and "never created" not in done.stderr


def test_a_library_that_is_first_used_in_an_apply_is_guarded(tmp_path):
    done = run(tmp_path, 'core.ConfigMap("a").id.apply(lambda _: k.config_map("b") and None)')
    assert done.returncode == 1 and "was never created" in done.stderr


@pytest.mark.parametrize("preview", [False, True], ids=["update", "preview"])
def test_an_unknown_value_may_skip_the_creation(tmp_path, preview):
    program = """
    def main():
        a, b = k.config_map("a").create(), k.config_map("b")
        a.resource.id.apply(lambda _: b.create())
    main()
    """
    done = run(tmp_path, program, preview=preview)
    assert ("b" in {request["name"] for request in sent_by(done).values()}) != preview
    assert ('ConfigMap "b" is not created, unless' in done.stderr) == preview


@pytest.mark.parametrize(
    ("rest", "preview"),
    [("", True), ("def unused(): pass", True), ("a.resource.id.apply(lambda _: b and 1)", False)],
)
def test_a_builder_that_nothing_can_create_any_more_is_an_error(tmp_path, rest, preview):
    done = run(
        tmp_path, 'a, b = k.config_map("a").create(), k.config_map("b")', rest, preview=preview
    )
    assert done.returncode == 1 and 'ConfigMap "b" was never created' in done.stderr


def test_what_an_apply_declares_later_is_checked_too(tmp_path):
    program = """
    import asyncio
    def more(_):
        with k.scope(strict=True):
            k.config_map("b", metadata={"name": "same"}).create()
    k.config_map("a", metadata={"name": "same"}).create()
    pulumi.Output.from_input(asyncio.sleep(0.3)).apply(more)
    """
    done = run(tmp_path, program)
    assert done.returncode == 1 and "[duplicate-object]" in done.stderr


def test_under_mocks_each_test_is_a_stack_of_its_own():
    done = python(PROGRAMS / "several_tests.py")
    assert (done.returncode, done.stdout) == (0, "ok ok ok duplicate ok forgotten ok own ok\n")
    assert done.stderr == ""
