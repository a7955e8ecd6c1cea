"""Which of a chart's objects a call of `edit`, `drop` or `find` means."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..._model.base.errors import InvalidValue, Problem
from ..._model.base.messages import did_you_mean, quoted

HASH = r"-[a-z0-9]{10}$"  # which kustomize adds to the name of what it generates


class Listed(NamedTuple):
    """One object of a chart."""

    api_version: str
    kind: str
    name: str
    namespace: str | None
    values: Any = None  # its manifest, or the SDK's resource

    @staticmethod
    def of(manifest: Mapping[str, Any], namespace: str | None = None) -> "Listed":
        metadata = manifest["metadata"] if type(manifest.get("metadata")) is dict else {}
        names = str(metadata.get("name", "")), metadata.get("namespace") or namespace
        return Listed(manifest["apiVersion"], manifest["kind"], *names, manifest)


class Wanted(NamedTuple):
    """All of it is text, since a drop has to reach another process."""

    call: str
    api_version: str
    kind: str
    name: str  # "name", "namespace/name" or nothing
    chart: str  # its title
    location: str

    @property
    def _is_helms(self) -> bool:
        return self.chart.startswith("Chart ")

    def is_of_its_kind(self, one: Listed) -> bool:
        groups = {version.rpartition("/")[0] for version in (one.api_version, self.api_version)}
        return one.kind == self.kind and len(groups) == 1

    def matches(self, one: Listed) -> bool:
        """An edit needs the version too, since the fields depend on it."""
        has_fields = self.call != "edit" or one.api_version == self.api_version
        names = ["", one.name, f"{one.namespace}/{one.name}"]
        if self.chart.startswith("Directory ") and self.kind in ("ConfigMap", "Secret"):
            names += [re.sub(HASH, "", name) for name in names]
        return self.is_of_its_kind(one) and has_fields and self.name in names

    def one_of(self, objects: Sequence[Listed]) -> Listed:
        found = [one for one in objects if self.matches(one)]
        if len(found) == 1:
            return found[0]
        wanted = f"{self.kind} {quoted(self.name)}" if self.name else self.kind
        similar = [one for one in objects if self.is_of_its_kind(one)]
        if found:
            fault = f"{len(found)} objects match {wanted}; pass one of these names:"
        elif other := next((one for one in similar if self.name in ("", one.name)), None):
            fault = f"its {wanted} is of {other.api_version}; use that version's factory. It has:"
        else:
            hint = did_you_mean(self.name, [one.name for one in similar]) or "."
            left = "Without what is dropped, and without hooks, it" if self._is_helms else "It"
            fault = f"there is no {wanted}{hint} {left} has{':' if objects else ' no objects.'}"
        message = "\n    ".join([fault, *_by_kind(found or objects)])
        error = InvalidValue(f"{self.location}  {self.chart} {self.call}: {message}")
        problem = Problem(self.location, self.call, message)
        error._problem = problem._with(rule=error._rule, resource=self.chart)
        raise error


def _by_kind(objects: Sequence[Listed]) -> list[str]:
    kinds: dict[str, list[str]] = {}
    for one in objects:
        is_shared = sum((o.kind, o.name) == (one.kind, one.name) for o in objects) > 1
        name = f"{one.namespace}/{one.name}" if is_shared else one.name
        kinds.setdefault(one.kind, []).append(quoted(name))
    return [f"{kind} {', '.join(sorted(names))}" for kind, names in sorted(kinds.items())]
