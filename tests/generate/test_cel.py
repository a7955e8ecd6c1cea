"""`schemas.py` has the rules that a real server judges too."""

import json

import pulumi
import pytest

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.testing import render

from ..support import cli, here, python, write
from .schemas import NUMBERS, RANGE, TEXT, ruled
from .support import INTEGER, crd, obj

ORDERED = ruled(RANGE, "self.min <= self.max", message="min must not exceed max", fieldPath=".max")


def test_a_rule_gives_its_message_at_the_line_of_its_field(generate):
    kiln = generate(crd(obj({"spec": ORDERED}))).kiln
    with pytest.raises(k.InvalidResource) as raised, kiln("x") as x, x.spec(min=9) as spec:
        spec.max(3)
    line = here(-1)
    (problem,) = raised.value.problems
    assert (problem.rule, problem.path, problem.message) == (
        "cel",
        "spec.max",
        "min must not exceed max",
    )
    assert problem.location.endswith(line)


def test_a_root_rule_sees_the_name_and_may_compute_its_message(generate):
    rule = ruled(
        obj({}), "self.metadata.name == 'main'", messageExpression="'not ' + self.metadata.name"
    )
    kiln = generate(crd(rule)).kiln
    with pytest.raises(k.InvalidResource, match="  not other"):
        kiln("x", metadata={"name": "other"}).create()
    kiln("other").create()  # only a deployment knows its name


ITEMS = {"type": "array", "items": obj({"name": TEXT, "port": INTEGER})}


@pytest.mark.parametrize(
    ("rule", "is_refused"),
    [
        ("self.items.all(i, i.port > 0)", True),
        ("size(self.items) > 2 || has(self.items[1].port) && self.items[1].port == 9", True),
        ("self.items.all(i, i.name == 'a')", False),
        ("!has(self.items[0].name)", False),
        ("self.items[0] == self.items[1]", False),
        ("self.items.all(a, self.items.all(b, a == b))", False),
        ("self.items[0].port == oldSelf.items[0].port + 1", False),
        ("self.items[0].port.isPrime()", False),
    ],
)
def test_a_rule_is_skipped_only_if_it_reads_what_we_do_not_know(generate, rule, is_refused):
    kiln = generate(crd(obj({"spec": ruled(obj({"items": ITEMS}), rule)}))).kiln

    def program():
        items = [{"name": pulumi.Output.secret("a"), "port": 0}, {"name": "a", "port": 0}]
        kiln("x", spec={"items": items}).create()

    if is_refused:
        with pytest.raises(k.InvalidResource, match="breaks the CRD's rule"):
            render(program)
    else:
        assert len(render(program)) == 1


def test_a_patch_and_an_unchecked_value_are_spared(generate):
    package = generate(crd(obj({"spec": ORDERED})))
    assert package.kiln_patch("x", metadata={"name": "x"}, spec={"max": 3}).create()
    assert package.kiln("x", spec={"max": k.unchecked(3)}).create()


def test_a_costly_rule_is_cut_off(generate):
    kiln = generate(
        crd(obj({"spec": ruled(NUMBERS, "self.all(a, self.all(b, self.all(c, true)))")}))
    ).kiln
    (found,) = render(lambda: kiln("x", spec=list(range(200))).create()).findings
    assert found.rule == "cel-cost" and "left to the cluster" in found.message


@pytest.fixture
def files(tmp_path):
    definition = crd(obj({"spec": ORDERED}))
    definition["metadata"] = {"name": "kilns.demo.example"}
    definition["spec"]["names"]["plural"] = "kilns"
    write(tmp_path / "crd.json", json.dumps(definition))
    kiln = "apiVersion: demo.example/v1\nkind: Kiln\nmetadata: {name: a}\nspec:\n  max: 3\n"
    write(tmp_path / "kiln.yaml", f"{kiln}---\n{kiln.replace(': a', ': b')}")
    program = """
        import pulumi_k8s_dsl as k
        with k.custom_resource("a", "demo.example/v1", "Kiln") as kiln:
            kiln.spec(max=3)
    """
    write(tmp_path / "app.py", program)
    assert cli("generate", "crd.json", "-o", "kilns", cwd=tmp_path).returncode == 0
    return tmp_path


@pytest.mark.parametrize("crds", [["crd.json"], ["--crds", "crd.json"], ["--crds", "kilns"]])
def test_check_knows_the_crds_that_it_is_given(files, crds):
    lines = cli("check", "app.py", "kiln.yaml", *crds, cwd=files).stdout.splitlines()
    assert [line.partition("  ")[0] for line in lines] == [
        "app.py:3",
        "kiln.yaml:5",
        "kiln.yaml:11",
    ]
    assert all(line.endswith("spec.max: min must not exceed max [cel]") for line in lines)


def test_check_reports_a_version_that_the_crd_lacks(files):
    write(files / "new.yaml", "apiVersion: demo.example/v2\nkind: Kiln\nmetadata: {name: a}")
    assert cli("check", "new.yaml", "crd.json", cwd=files).stdout == (
        'new.yaml:1  Kiln "a" apiVersion: '
        "its CRD does not serve this version; use demo.example/v1 [unknown-kind]\n"
    )


@pytest.mark.parametrize("crds", ["crd.json", "kilns"])
def test_explain_knows_them_too(files, crds):
    lines = cli("explain", "kiln.spec", "--crds", crds, cwd=files).stdout.splitlines()
    assert {"  Rule: min must not exceed max", "  max: integer"} <= set(lines)


@pytest.mark.parametrize(
    ("command", "status"), [("generate crd.json -o kilns", 0), ("check crd.json kiln.yaml", 2)]
)
def test_without_the_library_a_command_says_what_it_does_not_check(files, command, status):
    hidden = "import sys; sys.modules['cel_expr_python'] = None; import pulumi_k8s_dsl.__main__"
    done = python("-c", hidden, *command.split(), cwd=files)
    assert done.returncode == status and "pulumi-k8s-dsl[cel]" in done.stderr


def test_the_library_is_imported_only_for_a_rule(files):
    program = """
        import sys, kilns
        for spec in (None, {"max": 9}):
            kilns.kiln("x", spec=spec).create()
            print("cel_expr_python" in sys.modules)
    """
    assert python(write(files / "run.py", program)).stdout.split() == ["False", "True"]
