"""Which of a chart's objects a call of `edit`, `drop` or `find` means."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..._model.base.errors import InvalidValue, Problem
from ..._model.base.messages import did_you_mean, quoted
from ..._model.records.makers import CHART, DIRECTORY, Maker
from ..._model.records.record import Record
from ..._model.schema.kinds import type_of
from ..._model.values.identity import name_of, namespace_of

HASH = r"-[a-z0-9]{10}$"  # which kustomize adds to the name of what it generates


class Wanted(NamedTuple):
    """All of it is text, since a drop has to reach another process."""

    call: str
    api_version: str
    kind: str
    name: str  # "name", "namespace/name" or nothing
    chart: Maker
    location: str

    def is_of_its_kind(self, record: Record) -> bool:
        return record.type == type_of({"apiVersion": self.api_version, "kind": self.kind})

    def matches(self, record: Record) -> bool:
        """An edit needs the version too, since the fields depend on it."""
        has_fields = self.call != "edit" or record.api_version == self.api_version
        names = ["", _name(record), _full_name(record)]
        if not _namespace(record) and "/" in self.name:  # the provider has yet to choose one
            names.append(f"{self.name.partition('/')[0]}/{_name(record)}")
        if self.chart.token == DIRECTORY and self.kind in ("ConfigMap", "Secret"):
            names += [re.sub(HASH, "", name) for name in names]
        return self.is_of_its_kind(record) and has_fields and self.name in names

    def one_of(self, objects: Sequence[Record]) -> Record:
        found = [record for record in objects if self.matches(record)]
        if len(found) == 1:
            return found[0]
        wanted = f"{self.kind} {quoted(self.name)}" if self.name else self.kind
        similar = [record for record in objects if self.is_of_its_kind(record)]
        if found:
            fault = f"{len(found)} objects match {wanted}; pass one of these names:"
        elif other := next(
            (record for record in similar if self.name in ("", _name(record))), None
        ):
            fault = f"its {wanted} is of {other.api_version}; use that version's factory. It has:"
        else:
            hint = did_you_mean(self.name, map(_name, similar)) or "."
            is_helms = self.chart.token == CHART
            left = "Without what is dropped, and without hooks, it" if is_helms else "It"
            fault = f"there is no {wanted}{hint} {left} has{':' if objects else ' no objects.'}"
        message = "\n    ".join([fault, *_by_kind(found or objects)])
        error = InvalidValue(f"{self.location}  {self.chart} {self.call}: {message}")
        error._problem = Problem(self.location, self.call, message, error._rule, str(self.chart))
        raise error


def _name(record: Record) -> str:
    return name_of(record.body)


def _namespace(record: Record) -> object:
    return namespace_of(record.body) or record.default_namespace


def _full_name(record: Record) -> str:
    return f"{_namespace(record) or 'default'}/{_name(record)}"


def _by_kind(objects: Sequence[Record]) -> list[str]:
    counts = Counter((record.kind_name, _name(record)) for record in objects)
    kinds: dict[str, list[str]] = {}
    for record in objects:
        name = _full_name(record) if counts[record.kind_name, _name(record)] > 1 else _name(record)
        kinds.setdefault(record.kind_name, []).append(quoted(name))
    return [f"{kind} {', '.join(sorted(names))}" for kind, names in sorted(kinds.items())]


def objects_of_release(resource_names: Mapping[str, Sequence[str]]) -> list[Record]:
    """From its output, such as {"Deployment.apps/apps/v1": ["shop/web"]}."""
    objects = []
    for key, names in resource_names.items():
        kind, _, api_version = key.partition("/")
        for both in names:
            namespace, _, name = both.rpartition("/")
            objects.append(named(api_version, kind.partition(".")[0], name, namespace or None))
    return objects


def named(api_version: str, kind: str, name: str, namespace: str | None) -> Record:
    """An object of which nothing else is known."""
    metadata = {"name": name, "namespace": namespace}
    return Record(body={"apiVersion": api_version, "kind": kind, "metadata": metadata})
