"""What docs/architecture.md says of the source, beyond the imports that `make lint` checks."""

import ast
import re
from collections import Counter

import pytest

from .support import ROOT

PACKAGE = ROOT / "pulumi_k8s_dsl"
FILES = [path for path in PACKAGE.rglob("*.py") if PACKAGE / "api" not in path.parents]
SOURCE = {path.relative_to(PACKAGE).as_posix(): path.read_text("utf-8") for path in FILES}
MODULES = [path for path in FILES if not path.name.startswith("__")]


def repeated(names):
    return [name for name, count in Counter(names).items() if count > 1]


def test_no_folder_is_crowded():
    assert max(Counter(path.parent for path in MODULES).values()) <= 14


def test_every_folder_of_a_wing_is_in_the_table():
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    listed = set()
    for first, folders in re.findall(
        r"(?m)^\|([^|]*)\|([^|]*)\|[^|]*\|$", page.split("wings\n")[1]
    ):
        if "`" in first:
            wing = first.strip(" *`")
        listed |= {f"{wing}/{folder}" for folder in re.findall(r"`(\w+)`", folders)}
    assert listed == {"/".join(name.split("/")[:2]) for name in SOURCE if name.count("/") > 1}


def test_no_two_files_have_one_name():
    assert repeated(path.name for path in MODULES if path.parent != PACKAGE) == []


def test_no_two_classes_have_one_name():
    classes = re.findall(r"(?m)^class ([A-Z]\w*)", "\n".join(SOURCE.values()))
    assert len(classes) > 100 and repeated(classes) == []


@pytest.mark.parametrize(
    ("marker", "homes"),
    [
        (r"04da6b54-|4dabf181|1b47061264|\[unknown ", ["_model/values/wire.py"]),
        (r"secret-1b47|notsure0", ["_helm/expanding/placeholders.py"]),
        (r"^\[(secret|unknown|suffix)\]$", ["_model/values/special.py"]),
    ],
)
def test_a_marker_is_spelt_in_one_module(marker, homes):
    def has_marker(text):
        constants = (node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Constant))
        return any(re.search(marker, str(node.value)) for node in constants)

    assert [name for name, text in SOURCE.items() if has_marker(text)] == homes
