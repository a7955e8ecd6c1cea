"""What the JSON Schemas of a chart say of one value.

A CRD's schema spells out each value in one place. A chart's may spread it over `$ref`s and
alternatives, so this gathers the parts.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from referencing import Registry
from referencing.exceptions import PointerToNowhere, Unresolvable
from referencing.jsonschema import DRAFT7, DRAFT202012

from ..._checks.crds.from_crd import Part
from ..._model.base.errors import InvalidValue
from ..._model.base.messages import quoted
from ..sources.chart_files import SCHEMA, ChartFiles
from ..values.wrong import MALFORMED, TYPES, json_type

MOST_PARTS = 50_000  # a few `$ref`s can stand for any number
_LIMITS = ("enum", "maxLength", "maximum", "minLength", "minimum", "pattern")


class _Source(NamedTuple):
    part: Part
    resolver: Any
    is_certain: bool = True  # and not one of several alternatives
    refs: tuple[int, ...] = ()  # the schemas that led here

    def inner(self, value: object, *steps: str | int) -> _Source:
        part = Part({}, self.part.source, self.part.path + steps)
        if not isinstance(value, dict | bool):
            raise part._replace(path=part.path[:-1]).error(str(steps[-1]), "is no schema")
        return self._replace(part=part._replace(values=value if isinstance(value, dict) else {}))

    def under(self, keyword: str) -> dict[str, _Source]:
        found: dict[str, object] = self.part.get(keyword, {})
        return {key: self.inner(value, keyword, key) for key, value in found.items()}


class Schemas:
    """Those of one chart and its subcharts. Nothing is ever downloaded."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn, self._count = warn, 0

    def of(self, chart: ChartFiles) -> list[_Source]:
        draft = DRAFT7 if "draft-0" in str(chart.schema.get("$schema")) else DRAFT202012
        root = Part(chart.schema, f"{chart.place}/{SCHEMA}")
        root.get("$id", "")
        return [_Source(root, Registry().resolver_with_root(draft.create_resource(chart.schema)))]

    def parts(self, source: _Source) -> Iterator[_Source]:
        part = source.part
        if (count := self._count + 1) > MOST_PARTS or len(source.refs) > 64:
            raise InvalidValue(f"{part.source}  its $refs lead to more than {MOST_PARTS:,} parts")
        self._count = count
        yield source
        if part.get("$ref", ""):
            yield from self._followed(source, part.values["$ref"])
        for keyword in ("allOf", "anyOf", "oneOf"):
            options: list[object] = part.get(keyword, [])
            is_certain = source.is_certain and (keyword == "allOf" or len(options) == 1)
            for index, option in enumerate(options):
                inner = source.inner(option, keyword, index)
                yield from self.parts(inner._replace(is_certain=is_certain))
        for keyword in part.values.keys() & {"then", "else"}:
            inner = source.inner(part.values[keyword], keyword)
            yield from self.parts(inner._replace(is_certain=False))

    def _followed(self, source: _Source, ref: str) -> Iterator[_Source]:
        try:
            found = source.resolver.lookup(ref)
        except (PointerToNowhere, *MALFORMED):
            raise source.part.error("$ref", f"{quoted(ref)} leads nowhere") from None
        except Unresolvable:
            message = "is in another file, which is not read, so its values have no types"
            self._warn(f"{source.part.source}  {quoted(ref.partition('#')[0] or ref)} {message}")
            return
        if id(found.contents) not in source.refs:  # where it holds itself, it takes anything
            inner = source.inner(found.contents, "$ref")
            refs = (*source.refs, id(found.contents))
            yield from self.parts(inner._replace(resolver=found.resolver, refs=refs))


class Described:
    def __init__(self, schemas: Schemas, sources: Iterable[_Source]) -> None:
        self._schemas = schemas
        self._parts = [part for source in sources for part in schemas.parts(source)]
        self._certain = [source.part for source in self._parts if source.is_certain]

    @cached_property
    def types(self) -> set[str]:
        """With no "null", which any value may be."""
        certain = {name for part in self._certain for name in _types(part)}
        return (certain or {n for source in self._parts for n in _types(source.part)}) - {"null"}

    @property
    def is_strict(self) -> bool:
        """Whether Helm refuses all but one type."""
        return len(self.types) == 1 and any(map(_types, self._certain))

    @property
    def is_closed(self) -> bool:
        return any(
            part.values.get("additionalProperties") is False
            and not part.values.get("patternProperties")
            for part in self._certain
        )

    @property
    def limits(self) -> dict[str, Any]:
        found = {k: v for part in self._certain for k, v in part.values.items() if k in _LIMITS}
        return found if self.is_strict else {}

    @property
    def description(self) -> str:
        texts = (s.part.get(key, "") for key in ("description", "title") for s in self._parts)
        return next(filter(None, texts), "")

    @cached_property
    def properties(self) -> dict[str, list[_Source]]:
        found: dict[str, list[_Source]] = {}
        for source in self._parts:
            for key, inner in source.under("properties").items():
                found.setdefault(key, []).append(inner)
        return found

    def at(self, key: str, more: Iterable[_Source] = ()) -> Described:
        own = self.properties.get(key) or self._guessed("additionalProperties")
        return Described(self._schemas, [*own, *more])

    def each(self) -> Described:
        """An item of a list, or an entry of a map."""
        patterns = (s for source in self._parts for s in source.under("patternProperties").values())
        guessed = [*self._guessed("additionalProperties"), *map(_uncertain, patterns)]
        return Described(self._schemas, [*self._under("items"), *guessed])

    def _under(self, keyword: str) -> list[_Source]:
        found = ((source, source.part.values.get(keyword)) for source in self._parts)
        return [source.inner(value, keyword) for source, value in found if type(value) is dict]

    def _guessed(self, keyword: str) -> list[_Source]:
        return [*map(_uncertain, self._under(keyword))]


def _uncertain(source: _Source) -> _Source:
    return source._replace(is_certain=False)


def _types(part: Part) -> list[str]:
    given: Any = part.get("type", [], (str, list))
    names = [given] if isinstance(given, str) else given
    for name in names:
        if not (isinstance(name, str) and name in TYPES):
            raise part.error("type", f"{quoted(name)} is not a type")
    choices: list[object] = part.get("enum", [])
    return names or [*map(json_type, choices)]
