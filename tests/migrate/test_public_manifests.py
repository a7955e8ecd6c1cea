"""Programs of the plain SDK that are made of public manifests send the same once migrated."""

import json
import os
import re
from pathlib import Path

import pulumi_kubernetes
import pytest

from pulumi_k8s_dsl._model.schema.kinds import kind_of

from ..cluster.corpus import objects_in
from ..support import requests_of, write
from .conftest import HEAD

pytestmark = pytest.mark.corpus

# Many of the manifests are not valid, and a builder would stop there.
UNCHECKED = """
    import os, runpy, pulumi_k8s_dsl as k

    with k.scope(validate=False):
        runpy.run_path(os.environ["PROGRAM"])
"""


def args_class(shape):
    module = pulumi_kubernetes
    for part in shape.catalog.sdk.split("."):
        module = getattr(module, part)
    name = next(n for n in (f"{shape.name}InitArgs", f"{shape.name}Args") if hasattr(module, n))
    return f"k8s.{shape.catalog.sdk}.{name}"


def as_args(value, type_):
    """An object that its class would refuse is written as a dict."""
    if type(value) is dict and type_.form == "object" and not type_.otherwise:
        fields = type_.shape.by_wire
        has_all = all(value.get(wire) is not None for wire in type_.shape.required)
        if value.keys() <= fields.keys() and has_all and accepts(type_.shape, value):
            given = (f"{fields[k].name}={as_args(v, fields[k].type)}" for k, v in value.items())
            return f"{args_class(type_.shape)}({', '.join(given)})"
    if type(value) is list and type_.form == "list":
        return f"[{', '.join(as_args(item, type_.of) for item in value)}]"
    return repr(value)


def accepts(shape, value):
    try:
        cls = eval(args_class(shape), {"k8s": pulumi_kubernetes})
        cls(**{shape.by_wire[key].name: item for key, item in value.items()})
    except TypeError:
        return False
    return True


def call_for(number, manifest, style):
    kind = kind_of(manifest["apiVersion"], manifest["kind"])
    fields = kind.shape.by_wire
    write = as_args if style == "args" else lambda value, _: repr(value)
    given = (
        f"    {fields[key].name}={write(value, fields[key].type)},\n"
        for key, value in manifest.items()
        if key in fields
    )
    return f'k8s.{kind.facts["sdk"]}(\n    "o{number}",\n{"".join(given)})\n'


def as_read(request):
    """The provider takes `x-kubernetes-map-type` and `x_kubernetes_map_type` for the same key."""
    text = json.dumps(request)
    return json.loads(re.sub(r'"x_kubernetes_\w+":', lambda key: key[0].replace("_", "-"), text))


@pytest.mark.parametrize("style", ["args", "dict"])
@pytest.mark.parametrize(
    "part", [0, *(pytest.param(n, marks=pytest.mark.whole) for n in range(1, 15))]
)
def test_all_are_migrated_and_send_the_same(migrate, tmp_path, style, part):
    if not (folder := os.environ.get("K8S_DSL_CORPUS")):
        pytest.skip("K8S_DSL_CORPUS does not name a folder of manifests")
    manifests = [m for m in objects_in(Path(folder)) if len(json.dumps(m)) < 100_000][part::15]
    calls = [call_for(number, manifest, style) for number, manifest in enumerate(manifests)]
    file = tmp_path / "__main__.py"
    file.write_text(HEAD + "".join(calls))
    before = requests_of(file)
    write(tmp_path / "Pulumi.yaml", "name: app\nruntime: python")
    said = migrate(".", "--write", status=1).err
    others = [line for line in said.splitlines() if not line.startswith("finding")]
    assert f"{len(calls)} calls rewritten ({len(calls)} proven" in said, "\n".join(others)
    assert "import pulumi_kubernetes" not in file.read_text()
    after = requests_of(write(tmp_path / "unchecked.py", UNCHECKED), PROGRAM=str(file))
    assert len(before) == len(calls) + 1  # with the stack
    assert [urn for urn in before if as_read(before[urn]) != as_read(after[urn])] == []
    print(f"{len(calls)} calls")
