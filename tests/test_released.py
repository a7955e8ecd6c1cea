"""What users wrote and stored with a released commit sends the same under today's code."""

import functools

import pytest

from .deploy.test_same_requests import COMPONENTS
from .support import PROGRAMS, released, requests_of

pytestmark = pytest.mark.released

EXAMPLES = [
    *("component", "custom_resources", "dynamic_resources", "events", "helm_patch"),
    *("leader_election", "priority_classes", "shop", "web_app"),
]


# The second release sends what the first did, so CI takes a different sample of each.
SAMPLES = {"4c29aed": ["shop", "format"], "08ac418": ["custom_resources", "helm_patch", "format"]}
CASES = [
    pytest.param(commit, name, marks=[] if name in sample else pytest.mark.whole)
    for commit, sample in SAMPLES.items()
    for name in [*EXAMPLES, "format"]
]


@pytest.fixture(scope="module")
def checkouts(tmp_path_factory):
    return functools.cache(lambda commit: released(tmp_path_factory.mktemp(commit), commit))


@pytest.mark.parametrize(("commit", "name"), CASES)
def test_a_released_program_sends_the_same_inputs_under_the_same_urns(checkouts, commit, name):
    checkout, is_first = checkouts(commit), commit == "4c29aed"
    stored = PROGRAMS / ("format_1" if is_first else "format_2")
    folder = checkout / "examples" / name if name in EXAMPLES else stored
    then = requests_of(folder / "__main__.py", PYTHONPATH=str(checkout))
    now = requests_of(folder / "__main__.py")
    # Since the first release, references have fewer property dependencies.
    for request in [*then.values(), *now.values()] if is_first else ():
        del request["propertyDependencies"]
    for urn, request in now.items():
        # A Service waits for its workload now, and a chart gives its objects their options.
        if urn.endswith(":Service::web") and name == "shop" and not is_first:
            request["dependencies"].remove(urn.replace("core/v1:Service", "apps/v1:Deployment"))
        if request["type"].endswith(COMPONENTS):
            assert request["options"].pop("transforms") == 1
    assert now == then and len(now) > 1
