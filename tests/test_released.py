"""What users wrote and stored with a released commit sends the same under today's code."""

import pytest

from .support import PROGRAMS, released, requests_of

pytestmark = pytest.mark.released

EXAMPLES = [
    *("component", "custom_resources", "dynamic_resources", "events", "helm_patch"),
    *("leader_election", "priority_classes", "shop", "web_app"),
]


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    return released(tmp_path_factory.mktemp("released"))


@pytest.mark.parametrize("name", [*EXAMPLES, "format_1"])
def test_a_released_program_sends_the_same_inputs_under_the_same_urns(checkout, name):
    folder = checkout / "examples" / name if name in EXAMPLES else PROGRAMS / name
    then = requests_of(folder / "__main__.py", PYTHONPATH=str(checkout))
    now = requests_of(folder / "__main__.py")
    # Only the property dependencies of references may differ.
    for request in [*then.values(), *now.values()]:
        del request["propertyDependencies"]
    assert now == then and len(now) > 1
