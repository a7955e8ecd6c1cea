"""The DSL sends the engine what the plain SDK sends."""

import json

import pytest

from ..support import EXAMPLES, PROGRAMS, newest_sdk, requests_of, under_engine, write

SECRET = "1b47061264138c4ac30d75fd1eb44270"
UNKNOWN = "04da6b54-80e4-46f7-96ec-b56ff0331ba9"
COMPONENTS = (":Chart", ":ConfigFile", ":ConfigGroup", ":Directory")

update_and_preview = pytest.mark.parametrize("preview", [False, True], ids=["update", "preview"])


def assert_same(ours, theirs, untied=()):
    """`untied` are the resources that a reference leaves out of the property dependencies."""
    assert ours.keys() == theirs.keys()
    for urn, request in theirs.items():
        by_property = {
            key: [other for other in others if other.rpartition(":")[2] not in untied]
            if key != "metadata"
            else others
            for key, others in request["propertyDependencies"].items()
        }
        if urn.split("::")[2].endswith(COMPONENTS):  # ours gives the objects their options
            request["options"]["transforms"] = request["options"].get("transforms", 0) + 1
        assert ours[urn] == request | {"propertyDependencies": by_property}


@pytest.mark.parametrize(
    ("side", "preview", "step", "count"),
    [
        pytest.param("calls", True, "1", 555, marks=pytest.mark.whole),
        pytest.param("calls", True, "7", 80, marks=pytest.mark.long),
        pytest.param("values", False, "7", 80, marks=pytest.mark.whole),
    ],
)
@newest_sdk
def test_every_resource_with_every_field(side, preview, step, count):
    theirs = requests_of(PROGRAMS / "every_resource.py", preview, SIDE="sdk", STEP=step)
    assert_same(requests_of(PROGRAMS / "every_resource.py", preview, SIDE=side, STEP=step), theirs)
    assert len(theirs) == count + 2  # with the stack, and the resource that others depend on
    sent = json.dumps(theirs)
    assert SECRET in sent
    assert (UNKNOWN in sent) == preview
    assert sum(bool(request["dependencies"]) for request in theirs.values()) > count / 5


@pytest.mark.long
@update_and_preview
@newest_sdk
def test_options_scopes_outputs_and_custom_resources(preview):
    theirs = requests_of(PROGRAMS / "features_sdk.py", preview)
    assert_same(requests_of(PROGRAMS / "features_dsl.py", preview), theirs, ["plain", "kiln"])


@update_and_preview
def test_the_shop(preview):
    theirs = requests_of(PROGRAMS / "shop_args.py", preview)
    untied = ["shop", "shop-high", "web-config", "db", "web", "leader"]
    assert_same(requests_of(EXAMPLES / "shop" / "__main__.py", preview), theirs, untied)
    assert len(theirs) == 14


def test_the_source_position_is_the_users_line(tmp_path):
    program = """
        import pulumi_k8s_dsl as k
        k.lease("called").create()
        with k.lease("block") as l:
            l.spec(holder_identity="a")
    """
    done = under_engine(file := write(tmp_path / "app.py", program))
    positions = {r["name"]: r["sourcePosition"] for r in map(json.loads, done.stdout.splitlines())}
    assert positions["called"] == {"uri": file.as_uri(), "line": 2}
    assert positions["block"] == {"uri": file.as_uri(), "line": 3}
