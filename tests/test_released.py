"""What users wrote and stored with a released commit sends the same under today's code."""

import pytest

from .support import PROGRAMS, released, requests_of

pytestmark = pytest.mark.released

EXAMPLES = [
    *("component", "custom_resources", "dynamic_resources", "events", "helm_patch"),
    *("leader_election", "priority_classes", "shop", "web_app"),
]


@pytest.fixture(scope="module", params=["4c29aed", "08ac418"])
def checkout(request, tmp_path_factory):
    return released(tmp_path_factory.mktemp(request.param), request.param)


@pytest.mark.parametrize("name", [*EXAMPLES, "format"])
def test_a_released_program_sends_the_same_inputs_under_the_same_urns(checkout, name):
    is_first = checkout.name.startswith("4c29aed")
    stored = PROGRAMS / ("format_1" if is_first else "format_2")
    folder = checkout / "examples" / name if name in EXAMPLES else stored
    then = requests_of(folder / "__main__.py", PYTHONPATH=str(checkout))
    now = requests_of(folder / "__main__.py")
    # Since the first release, references have fewer property dependencies.
    for request in [*then.values(), *now.values()] if is_first else ():
        del request["propertyDependencies"]
    assert now == then and len(now) > 1
