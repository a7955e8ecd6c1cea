"""Writes the types of the outputs that `custom_outputs.py` gives to a custom resource."""

from collections.abc import Iterator, Mapping

from ..._model.schema.facts import FieldFacts, KindFacts, ModuleFacts, TypeFacts
from ..._model.schema.output_names import OF_A_DICT, OF_A_RESOURCE, OF_AN_OUTPUT, output_names
from ..._model.schema.shapes import Catalog
from ..code.literals import class_text
from .stub_types import Annotations


def resource_name(kind: KindFacts) -> str:
    """Those with no generated package are not public."""
    is_untyped = kind["shape"] == "CustomResource"
    return f"_{kind['name']}_Resource" if is_untyped else f"{kind['name']}Resource"


class OutputWriter:
    def __init__(self, facts: ModuleFacts, types: Annotations) -> None:
        self.facts = facts
        self.types = types
        self._used: dict[str, None] = {}  # the shapes that some output has

    def definitions(self) -> Iterator[str]:
        for kind in self.facts["kinds"].values():
            shape = {"status": FieldFacts(form="any"), **self.facts["shapes"][kind["shape"]]}
            self.types.shadowed = shape.keys()
            own = {
                name: field for name, field in shape.items() if name not in ("api_version", "kind")
            }
            lines = [
                f"{name}: {self._lifted(f)}"
                for n, f in own.items()
                for name in output_names(n, OF_A_RESOURCE)
            ]
            yield class_text(f"{resource_name(kind)}(_sdk.{kind['sdk']})", lines)
        catalog, written = Catalog("", self.facts), set[str]()
        while waiting := [name for name in self._used if name not in written]:
            for name in waiting:
                written.add(name)
                home = name.rpartition(".")[0]
                fields = catalog.shape(name).fields.items()
                yield from self._classes(name, {key: _from(home, f.facts) for key, f in fields})

    def _classes(self, shape: str, fields: Mapping[str, FieldFacts]) -> Iterator[str]:
        value, lifted = self._names(shape)
        self.types.shadowed = fields.keys()
        lines = [
            f"{name}: {self._held(f)}"
            for n, f in fields.items()
            for name in output_names(n, OF_A_DICT)
        ]
        yield class_text(f"{value}(_t.Fields)", lines)
        lines = [
            f"{name}: {self._lifted(f)}"
            for n, f in fields.items()
            for name in output_names(n, OF_AN_OUTPUT)
        ]
        yield class_text(f"{lifted}(_t.Lifted[{value}])", lines)

    def _names(self, shape: str) -> tuple[str, str]:
        self._used[shape] = None
        home, _, local = shape.rpartition(".")
        return (
            (f"_{local}_Output", f"_{local}_Lifted")
            if home
            else (f"{local}Output", f"_{local}__Lifted")
        )

    def _held(self, field: FieldFacts) -> str:
        is_always_there = field.get("required") and not field.get("limits", {}).get("nullable")
        reads_as_empty = field["form"] in ("object", "list", "map", "any")
        return self._value(field) + ("" if is_always_there or reads_as_empty else " | None")

    def _value(self, type_: TypeFacts) -> str:
        form = type_["form"]
        if form in ("list", "map"):
            return f"_t.Out{form.title()}[{self._value(type_['of'])}]"
        if form == "any" or (form == "object" and "otherwise" in type_):
            return "Any"
        if form == "object":
            return self._names(type_["shape"])[0]
        return self.types.scalar({"form": "string" if form.endswith("time") else form})

    def _lifted(self, field: FieldFacts) -> str:
        inner = field.get("of", field)
        if inner["form"] != "object" or "otherwise" in inner:
            return f"_t.Out[{self._held(field)}]"
        lifted = self._names(inner["shape"])[1]
        return lifted if inner is field else f"_t.LiftedItems[{self._value(field)}, {lifted}]"


def _from(home: str, field: FieldFacts) -> FieldFacts:
    """A field of a built-in shape, with the module of any shape that it names."""
    inner = field.get("of", field)
    if not home or "shape" not in inner:
        return field
    named = {**inner, "shape": f"{home}.{inner['shape']}"}
    return {**field, **({"of": named} if "of" in field else named)}  # type: ignore[typeddict-item]
