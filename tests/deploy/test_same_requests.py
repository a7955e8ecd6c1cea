"""The DSL sends the engine what the plain SDK sends."""

import json

import pytest

from ..support import EXAMPLES, PROGRAMS, newest_sdk, requests_of, under_engine, write

SIGNATURE = "4dabf18193072939515e22adb298388d"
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
        if urn.split("::")[2].endswith(COMPONENTS):
            # Ours gives the objects their options, and may have one more to mark their secrets.
            more = ours[urn]["options"]["transforms"] - request["options"].get("transforms", 0)
            assert more in (1, 2)
            request["options"]["transforms"] = ours[urn]["options"]["transforms"]
        expected = with_more_secrets(request, ours[urn])
        assert ours[urn] == expected | {"propertyDependencies": by_property}


def with_more_secrets(request, ours):
    """The marks that docs/secrets.md names, where ours has them."""
    inputs, options = request["inputs"], request["options"]
    for holder, key in [(inputs, "kubeconfig"), (inputs.get("repositoryOpts"), "password")]:
        if type(holder) is dict and type(holder.get(key)) is str:
            holder[key] = {SIGNATURE: SECRET, "value": holder[key]}
    outputs = ours["options"].get("additionalSecretOutputs", [])
    if "metadata" in outputs and "metadata" not in options.get("additionalSecretOutputs", []):
        is_there_already = request["type"].endswith(":SecretPatch") or "id" in options
        assert is_there_already or SECRET in json.dumps(inputs)
        options["additionalSecretOutputs"] = options.get("additionalSecretOutputs", [])
        options["additionalSecretOutputs"].insert(outputs.index("metadata"), "metadata")
    return request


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
