"""One schema for a chart's values, in the form that a CRD has.

It is made from the chart's own schemas, its default values, and what its templates read. A type
that no schema enforces is a guess. It is marked `loose`, so that only editors hold users to it.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from ..._checks.crds.from_crd import KEEPS_UNKNOWN
from ..sources.chart_files import ChartFiles, Keys
from ..values.flow import COMPUTED, DUMPED, EACH, LOOKED_AT, Read, Use
from ..values.templates import reads_of
from ..values.wrong import json_type
from .chart_comments import comments_in
from .chart_schema import Described, Schemas
from .kubernetes_values import Original, originals_for

Schema = dict[str, Any]
FACTS = "x-facts"  # to add to those that the reader finds
LIKE = "x-like"  # Kubernetes' types, whose fields it has besides its `properties`

_DEEPEST = 20
_ANY_KEYS = re.compile(r"(?i).*(labels|annotations|nodeSelector)")
_ITEM = "*"


class _Value(NamedTuple):
    path: Keys
    schema: Described
    defaults: list[Any]  # several, for an item
    reads: list[Read]
    outer_uses: frozenset[Use] = frozenset()  # of the values around it

    @property
    def uses(self) -> frozenset[Use]:
        return self.outer_uses.union(*(read.uses for read in self.reads))

    @property
    def is_whole(self) -> bool:
        """Then a template passes on any key inside it."""
        return bool(self.uses - {LOOKED_AT})

    @property
    def types(self) -> set[str]:
        return self.schema.types or {*map(json_type, self.defaults)} - {"null"}

    @property
    def keys(self) -> list[str]:
        read = (key for read in self.reads for key in read.inside if isinstance(key, str))
        guessed = (
            [] if self.schema.is_closed else [*(k for value in self._maps for k in value), *read]
        )
        return sorted({*self.schema.properties, *guessed})

    @property
    def _maps(self) -> list[dict[str, Any]]:
        return [value for value in self.defaults if type(value) is dict]

    def _reads(self, steps: Collection[object]) -> list[Read]:
        return [inner for read in self.reads for s, inner in read.inside.items() if s in steps]

    def at(self, key: str, schema: Described) -> _Value:
        defaults = [value[key] for value in self._maps if key in value]
        return _Value((*self.path, key), schema, defaults, self._reads([key]), self.uses)

    def each(self) -> _Value:
        items = [item for value in self.defaults if type(value) is list for item in value]
        items += [entry for value in self._maps for entry in value.values()]
        reads = self._reads([EACH, COMPUTED, *self.keys])
        return _Value((*self.path, _ITEM), self.schema.each(), items, reads, self.uses)


class ValuesSchema:
    def __init__(self, chart: ChartFiles, warn: Callable[[str], None]) -> None:
        self._schemas, self._charts = Schemas(warn), dict(chart.family())
        self._comments = comments_in(chart)
        described = Described(self._schemas, self._schemas.of(chart))
        self.root = self._object(_Value((), described, [chart.defaults], [reads_of(chart, {})]))

    def _schema(self, value: _Value, beside: Collection[str] = ()) -> Schema:
        types = value.types
        if len(value.path) > _DEEPEST or types >= {"object", "array"}:
            return {}
        if found := self._of_kubernetes(value, beside):
            return found
        if value.path in self._charts or "object" in types or not types:
            return self._map_or_object(value)
        if "array" in types:
            item = self._schema(value.each())
            is_plain = not (item.get("type") in ("array", "object") and "properties" not in item)
            return _typed(value, {"type": "array", "items": item if is_plain else {}})
        return _scalar(value)

    def _map_or_object(self, value: _Value) -> Schema:
        if value.path in self._charts or value.schema.properties:
            return self._object(value)
        # A function that we do not follow may well read only the keys that have a default.
        is_printed = value.is_whole and not any(value.defaults)
        if DUMPED in value.uses or is_printed or _ANY_KEYS.fullmatch(value.path[-1]):
            item = value.each()
            has_entries = bool(item.schema.properties)
        elif value.keys and not any(EACH in read.inside for read in value.reads):
            return self._object(value)
        else:
            item = value.each()
            has_entries = bool(item.schema.properties or (item.keys and not item.is_whole))
        if has_entries and value.types == {"object"} and item.types <= {"object"}:
            return _typed(value, {"type": "object", "additionalProperties": self._object(item)})
        return {"type": "object"} if value.schema.is_strict else {}

    def _object(self, value: _Value, left_out: Collection[str] = ()) -> Schema:
        properties, keys = {}, value.keys
        for key in (key for key in keys if key not in left_out):
            subchart = self._charts.get((*value.path, key))
            described = value.schema.at(key, self._schemas.of(subchart) if subchart else ())
            inner = value.at(key, described)
            text = self._comments.get(inner.path) or described.description
            properties[key] = self._schema(inner, keys) | {"description": text}
        is_open = not value.schema.is_closed
        return _typed(value, {"type": "object", "properties": properties, KEEPS_UNKNOWN: is_open})

    def _of_kubernetes(self, value: _Value, beside: Collection[str]) -> Schema | None:
        """A value that has the name and the form of such a type, and that a template passes on."""
        originals = originals_for(value.path, beside)
        if not originals or value.types - {"array" if originals[0].is_list else "object", "string"}:
            return None
        if not originals[0].is_list:
            return self._like(value, originals)
        is_list = "array" in value.types or (DUMPED in value.uses and not value.types)
        item = self._like(value.each(), originals) if is_list else None
        return item and _typed(value, {"type": "array", "items": item})

    def _like(self, value: _Value, originals: list[Original]) -> Schema | None:
        fields = {wire for original in originals for wire in original.shape.by_wire}
        is_other = value.keys and fields.isdisjoint(value.keys) and value.keys != ["enabled"]
        if is_other or not value.is_whole or value.types == {"string"}:
            return None
        return self._object(value, fields) | {LIKE: originals, KEEPS_UNKNOWN: True}


def _typed(value: _Value, schema: Schema) -> Schema:
    either = sorted(value.schema.types - {"array", "object"})
    return (
        schema if value.schema.is_strict else {**schema, FACTS: {"loose": True, "either": either}}
    )


def _scalar(value: _Value) -> Schema:
    types, (default, *_) = value.types, value.defaults or [None]
    if not value.schema.types:
        if default == "" or default == "-":  # as often a stand-in for nothing, as a text
            return {}
        is_number = types & {"integer", "number"} or re.fullmatch(r"v?[\d.]+\D{0,2}", str(default))
        types = types | {"number", "string"} if is_number else types  # 2 or "50%", "100m" or 0.1
    types = types - {"integer"} if "number" in types else types
    first = json_type(default) if json_type(default) in types else min(types)
    either = sorted(types - {first} | ({"asset"} if "string" in types else set()))
    facts: dict[str, Any] = {"either": either} if either else {}
    if "string" in types and "enum" not in value.schema.limits:
        facts["refers"] = ["*"]
    is_shown = value.path[-1] != _ITEM and len(value.defaults) == 1 and len(repr(default)) < 80
    is_shown &= isinstance(default, int | float | str)
    schema = {"type": first, **value.schema.limits, **({"default": default} if is_shown else {})}
    return schema | {FACTS: facts if value.schema.is_strict else facts | {"loose": True}}
