"""The kinds and fields that a release of Kubernetes does not serve.

`served.json` comes from real servers, through `make facts`. For a release that has no server of
its own there, whatever either neighbour serves counts as served.
"""

import functools
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..._model.base.messages import quoted
from ..._model.records.findings import ADVICE, CERTAIN, Finding
from ..._model.schema.kinds import kind_of
from ..._model.schema.shapes import Shape
from ..._model.values.views import Tree

FILE = Path(__file__).with_suffix(".json")

_FOREVER = 1000
# No server that we can run has these, or a later version of them.
_UNSEEN = {
    "auditregistration.k8s.io/v1alpha1": range(0),
    "settings.k8s.io/v1alpha1": range(0),
    "resource.k8s.io/v1alpha1": range(26, 27),
}


@functools.cache
def facts() -> dict[str, Any]:
    found: dict[str, Any] = json.loads(FILE.read_text("utf-8"))
    # Older servers have another type in its place, so their schemas do not show this.
    found["fields"]["core.v1.TypedObjectReference.namespace"] = [29, _FOREVER]
    return {**found, "servers": sorted(map(int, found["servers"]))}


def minor_version(text: object) -> int:
    """29 for "1.29", "v1.29.4" or "1.29.4-gke.1"."""
    found = isinstance(text, str) and re.fullmatch(r"v?1\.([0-9]{1,2})(\.[\w.+-]+)?", text)
    if not found:
        raise ValueError(f'expected a version as text, such as "1.29", got {quoted(text)}')
    if int(found[1]) < (oldest := facts()["servers"][0]):
        raise ValueError(f"the oldest version that is known is 1.{oldest}, got {quoted(text)}")
    return int(found[1])


def missing_kind(manifest: Tree, target: int | None) -> Iterator[Finding]:
    api_version, kind = manifest.get("apiVersion"), manifest.get("kind")
    if type(api_version) is not str or type(kind) is not str:
        return
    seen, newest = facts()["kinds"].get(f"{api_version}/{kind}", {}), facts()["servers"][-1]
    if seen.get("last") == newest and target is None and "deprecated" not in seen:  # the usual case
        return
    releases = _releases_of_kind(api_version, kind)
    if target is not None and target not in releases:
        rule = "not-served"
        fault = f"is not served by Kubernetes 1.{target}{_when(releases, target)}"
    elif target is None and releases.stop <= newest:
        rule, fault = "removed-api", f"is no longer served{_when(releases, newest)}"
    elif target is None and "deprecated" in seen:
        rule, fault = "deprecated-api", f"is deprecated since 1.{seen['deprecated']}"
    else:
        return
    others = [
        v
        for v in other_versions(api_version, kind)
        if (target or newest) in _releases_of_kind(v, kind)
    ]
    instead = min(others, key=_stability, default=seen.get("instead"))
    fix = f"use {instead}" if instead else "no other version of it is served there"
    message = f"{api_version} {kind} {fault}; {fix}"
    severity = ADVICE if target is None else CERTAIN
    yield Finding(("apiVersion",), message, severity, rule, stands_alone=target is not None)


def served_by_default(target: int | None) -> Iterator[tuple[str, str]]:
    """Each apiVersion and kind. Since 1.24, a new beta version is off, as alpha versions are."""
    oldest, *_, newest = facts()["servers"]
    for name, seen in facts()["kinds"].items():
        version, _, kind = name.rpartition("/")
        is_on = "alpha" not in version and ("beta" not in version or seen["first"] == oldest)
        if is_on and (target or newest) in _releases_of_kind(version, kind):
            yield version, kind


def missing_fields(shape: Shape, values: Tree, target: int) -> Iterator[Finding]:
    for wire in values:
        seen = facts()["fields"].get(f"{shape.catalog.sdk}.{shape.base.name}.{wire}")
        if seen is not None and target not in (releases := _releases(*seen)):
            message = f"Kubernetes 1.{target} has no such field{_when(releases, target)}; remove it"
            yield Finding((wire,), message, CERTAIN, "not-served", stands_alone=True)


def _releases(first: int = _FOREVER, last: int = _FOREVER) -> range:
    """From the first and the last server that had something. With none, it is newer than all."""
    servers = facts()["servers"]
    start = max((minor + 1 for minor in servers if minor < first), default=0)
    return range(start, min((minor for minor in servers if minor > last), default=_FOREVER))


def _releases_of_kind(api_version: str, kind: str) -> range:
    kinds = facts()["kinds"]
    if seen := kinds.get(f"{api_version}/{kind}"):
        releases = _releases(seen["first"], seen["last"])
        return range(releases.start, min(releases.stop, seen.get("removed", _FOREVER)))
    if kind_of(api_version, kind).is_custom:
        return range(_FOREVER)
    firsts = [kinds[f"{version}/{kind}"]["first"] for version in other_versions(api_version, kind)]
    is_superseded = facts()["servers"][0] in firsts
    return _UNSEEN.get(api_version, range(0) if is_superseded else _releases())


def other_versions(api_version: str, kind: str) -> list[str]:
    """The other versions of a kind that some server has. Those in `extensions` changed group."""
    group = api_version.rpartition("/")[0]
    names = (name.rpartition("/") for name in facts()["kinds"])
    versions = [version for version, _, name in names if name == kind and version != api_version]
    return [v for v in versions if group in ("extensions", v.rpartition("/")[0])]


def _stability(api_version: str) -> tuple[bool, bool, list[int]]:
    newest_first = [-int(number) for number in re.findall("[0-9]+", api_version)]
    return "alpha" in api_version, "beta" in api_version, newest_first


def _when(releases: range, target: int) -> str:
    """Only what a server has shown."""
    servers = facts()["servers"]
    if not releases:
        return f" (it was removed before 1.{servers[0]})"
    if target >= releases.stop:
        return f" (it is gone in 1.{releases.stop})"
    first = next((minor for minor in servers if minor >= releases.start), None)
    return f" (1.{first} has it)" if first else ""
