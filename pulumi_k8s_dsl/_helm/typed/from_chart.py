"""Reads a chart into the schema model."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, cast

from ..._checks.crds.from_crd import Part, SchemaReader
from ..._checks.crds.python_names import snake_case
from ..._checks.crds.repeats import with_repeats_merged
from ..._model.schema.facts import FieldFacts, KindFacts, ModuleFacts, TypeFacts
from ..._model.schema.shapes import Catalog, Shape
from ..sources.chart_files import SCHEMA, ChartFiles
from .kubernetes_values import Copies, full_name
from .values_schema import FACTS, LIKE, ValuesSchema

VALUES = "Values"
_TWINS = {"": "helm.v4.Chart", "_release": "helm.v3.Release"}


def read_chart(
    chart: ChartFiles, pinned: dict[str, Any], warn: Callable[[str], None]
) -> ModuleFacts:
    """`pinned` are the arguments that say where the chart is."""
    reader = _ValuesReader({VALUES})
    reader.add_values(Part(ValuesSchema(chart, warn).root, f"{chart.place}/{SCHEMA}"))
    facts = with_repeats_merged(reader.facts, reader.routes)
    facts["shapes"] |= reader.copies.shapes
    facts["open"] += reader.copies.shapes
    facts["like"] |= reader.copies.like
    name, version = chart.about["name"], str(chart.about.get("version", ""))
    facts["chart"] = {"name": name, "version": version, "pinned": pinned}
    for suffix, original in _TWINS.items():
        shape = Catalog("", {}).shape(original)
        (kind,) = shape.catalog.facts["kinds"].values()
        facts["kinds"][snake_case(name) + suffix] = cast(KindFacts, dict(kind))
        facts["shapes"][shape.name] = {n: _argument(shape, n) for n in shape.fields}
        about = str(chart.about.get("description") or "")
        facts["docs"][shape.name] = f"The chart {name} {version}.\n\n{about}".strip()
    return facts


def _argument(shape: Shape, name: str) -> FieldFacts:
    field = shape.fields[name]
    facts: dict[str, Any] = {k: v for k, v in field.facts.items() if k != "required"}
    if name == "values":
        return {"form": "object", "shape": VALUES}
    if field.type.form == "object":
        facts["shape"] = full_name(field.type.shape)
    return cast(FieldFacts, facts)


class _ValuesReader(SchemaReader):
    def __init__(self, reserved: set[str]) -> None:
        super().__init__(reserved)
        self.copies = Copies()
        self.facts["like"] = {}

    def add_values(self, schema: Part) -> None:
        self.routes[VALUES] = [VALUES]
        self._add_shape(VALUES, schema, {})

    def _type(self, owner: str, step: str, schema: Part) -> TypeFacts:
        facts = super()._type(owner, step, schema)
        if originals := [original.shape for original in schema.values.get(LIKE, ())]:
            facts = {"form": "object", "shape": self._like(owner, step, schema, originals, facts)}
        elif facts["form"] == "list" and (items := schema.part("items").values.get(LIKE)):
            facts["keys"] = ["name"] if "name" in items[0].shape.by_wire else []
        both = {**facts, **schema.values.get(FACTS, {})}
        return cast(TypeFacts, {key: value for key, value in both.items() if value != []})

    def _like(
        self, owner: str, step: str, schema: Part, originals: list[Shape], own: TypeFacts
    ) -> str:
        if "shape" not in own and not originals[1:]:
            return self.copies.add(originals[0])
        name = own.get("shape") or self._nested_shape(owner, step, schema)
        for original in reversed(originals):
            self.facts["shapes"][name] |= self.copies.fields_of(original)
        self.facts["like"][name] = full_name(originals[0])
        return name


def keys_that_went(old: ModuleFacts, new: ModuleFacts) -> Iterator[str]:
    """Of a map that went, only its own key."""

    def fields(facts: ModuleFacts, type_: TypeFacts) -> Mapping[str, FieldFacts] | None:
        if "of" in type_:
            return fields(facts, type_["of"])
        shape = facts["shapes"].get(type_.get("shape", ""))
        return None if shape is None else {f.get("wire", name): f for name, f in shape.items()}

    def compare(before: TypeFacts, after: TypeFacts, start: str) -> Iterator[str]:
        kept = fields(new, after)
        if kept is None and after["form"] == "any":
            return
        for key, field in (fields(old, before) or {}).items():
            if kept and key in kept:
                step = f"{key}[*]" if "of" in field else key
                yield from compare(field, kept[key], f"{start}{step}.")
            else:
                yield start + key

    return compare({"shape": VALUES}, {"shape": VALUES}, "")
