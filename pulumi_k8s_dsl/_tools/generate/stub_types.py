"""The annotation for each type in a stub."""

from collections.abc import Collection, Mapping, Sequence

from ..._model.schema.facts import FieldFacts, TypeFacts
from ..code.literals import literal

_ALIASES = {
    "quantity": "_t.Quantity",
    "time": "_t.Time",
    "micro-time": "_t.Time",
    "asset": "_t.Asset",
}
_BUILTINS = {
    "string": ["str"],
    "integer": ["int"],
    "number": ["float"],
    "boolean": ["bool"],
    "int-or-string": ["int", "str"],
    "any": ["object"],
}


class Annotations:
    """`targets` has the SDK's classes for each "group/Kind" that a field may refer to."""

    def __init__(self, targets: Mapping[str, Sequence[str]]) -> None:
        self.targets = targets
        self.shadowed: Collection[str] = ()
        self.imports: set[str] = set()

    def builtin(self, name: str) -> str:
        """A field called `int` hides the type from the rest of its class."""
        return f"_builtins.{name}" if name in self.shadowed else name

    def name(self, shape: str, template: str) -> str:
        """One of the names that belong to a shape, in whichever module it is."""
        module, _, local = shape.rpartition(".")
        if not module:
            return template.format(local)
        self.imports.add(module)
        return f"_{module.replace('.', '_')}.{template.format(local)}"

    def given(self, type_: TypeFacts) -> str:
        """All that a keyword takes."""
        if type_["form"] == "any":
            return self.builtin("object")
        if type_["form"] == "list":
            late = " | _t.LateTexts" if "enum" in type_["of"] else ""
            return f"_t.Many[{self._item(type_)}]{late}"
        workload = " | _t.Workload" if type_.get("selects") else ""
        if type_["form"] == "map":
            return f"_t.Entries[{self.plain(type_['of'])}]{workload}"
        return f"_t.One[{self.plain(type_)}]{workload}"

    def plain(self, type_: TypeFacts) -> str:
        """What may be given, apart from Outputs and None."""
        form = type_["form"]
        if form == "object":
            options = [self.name(type_["shape"], "_{}_Value")]
            if "otherwise" in type_:
                options.append(self.plain(type_["otherwise"]))
        elif form == "list":
            options = [f"_t.Items[{self._item(type_)}]"]
        elif form == "map":
            options = [self.given(type_)]
        elif form == "string" and "enum" in type_:
            options = [self.scalar(type_), "_t.LateText"]
        else:
            options = [self.scalar(type_.get("otherwise", type_))]
        options += [self.scalar({"form": other}) for other in type_.get("either", ())]
        if type_.get("refers") == ["*"]:
            options.append("_t.AnyObject")
        elif "refers" in type_:
            classes = [f"_sdk.{cls}" for name in type_["refers"] for cls in self.targets[name]]
            options.append(f"_t.Ref[{' | '.join(classes)}]")
        return " | ".join(options)

    def _item(self, items: TypeFacts) -> str:
        is_nullable = items["of"].get("limits", {}).get("nullable")
        item = items["of"].copy()
        if "keys" in items:  # there a text reopens an item
            item.pop("either", None)
        return self.plain(item) + (" | None" if is_nullable else "")

    def held(self, type_: TypeFacts) -> str:
        """What an attribute of a built value holds."""
        if type_["form"] in ("list", "map"):
            return f"_t.Held{type_['form'].title()}[{self._stored(type_['of'])}]"
        return "Any" if type_["form"] == "any" else f"_t.Held[{self._stored(type_)}]"

    def _stored(self, type_: TypeFacts) -> str:
        if type_["form"] == "object":
            return self.name(type_["shape"], "{}Args") + (" | Any" if "otherwise" in type_ else "")
        if type_["form"] in ("list", "map", "any"):
            return self.held(type_)
        return self.builtin("str") if type_["form"].endswith("time") else self.scalar(type_)

    def scalar(self, type_: TypeFacts) -> str:
        if "enum" in type_:
            return f"Literal[{', '.join(map(literal, type_['enum']))}]"
        form = type_["form"]
        return _ALIASES.get(form) or " | ".join(map(self.builtin, _BUILTINS[form]))


def facts_of_type(field: FieldFacts) -> TypeFacts:
    return {"form": "string", "enum": [field["fixed"]]} if "fixed" in field else field
