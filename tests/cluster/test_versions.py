"""Real API servers judge which kinds and fields they serve."""

import re

import pytest

from maintenance.served import GATES
from pulumi_k8s_dsl._model.schema.built_in import MODULES
from pulumi_k8s_dsl._model.schema.kinds import kinds_in

from .corpus import findings_of
from .server import LATEST, running

pytestmark = pytest.mark.cluster


@pytest.fixture(
    scope="module",
    params=["1.24.3", *(pytest.param(v, marks=pytest.mark.whole) for v in ("1.29.4", LATEST))],
)
def server(request):
    with running(request.param, **GATES) as started:
        yield started


def _not_served(manifest, server):
    found = findings_of([manifest], kubernetes=int(server.version.split(".")[1]))
    return {finding.path for finding in found if finding.rule == "not-served"}


def _kinds():
    for api_version in MODULES:
        for kind in kinds_in(api_version).values():
            if kind.role == "object":
                yield (
                    kind,
                    {"apiVersion": api_version, "kind": kind.name, "metadata": {"name": "a"}},
                )


def test_a_kind_is_reported_if_the_server_lacks_it(server):
    assert [m for _, m in _kinds() if server.serves(m) == bool(_not_served(m, server))] == []


def _blocks(shape, wrap, seen):
    """For each shape below this one, a manifest in which that block has each of its fields."""
    if (key := (shape.catalog.sdk, shape.base.name)) not in seen:
        seen.add(key)
        fields = {
            w: f
            for w, f in shape.by_wire.items()
            if not f.fixed and w not in ("metadata", "status")
        }
        yield wrap({wire: _EMPTY.get(field.type.form, "1") for wire, field in fields.items()})
        for wire, field in fields.items():
            if field.type.innermost.form == "object" and field.type.form != "map":

                def inside(value, wire=wire, is_list=field.type.form == "list"):
                    return wrap({wire: [value] if is_list else value})

                yield from _blocks(field.type.innermost.shape, inside, seen)


_TIME = "2030-01-01T00:00:00"
_EMPTY = {
    "object": {},
    "map": {},
    "any": {},
    "list": [],
    "integer": 1,
    "number": 1,
    "boolean": True,
}
_EMPTY |= {"time": f"{_TIME}Z", "micro-time": f"{_TIME}.000000Z", "string": ""}


def test_a_field_is_reported_if_the_server_does_not_know_it(server):
    seen, wrong, unknown = set(), [], 0
    for kind, start in _kinds():
        for manifest in _blocks(kind.shape, start.__or__, seen) if server.serves(start) else ():
            theirs = set(re.findall('unknown field "(.*?)"', server.dry_run(manifest).message))
            ours = _not_served(manifest, server)
            # The server stops at the outermost field that it does not know.
            ours = {
                path
                for path in ours
                if not path.startswith(tuple(f"{p}{c}" for p in theirs for c in ".["))
            }
            unknown += len(theirs)
            wrong += [(kind.name, path, path in ours) for path in ours ^ theirs]
    print(f"\n{server.version}: {len(seen)} types of block, with {unknown} unknown fields")
    assert wrong == [] and unknown
