"""The annotation for each type in a stub."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

from .._core.model import FieldFacts, TypeFacts
from .literals import literal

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

    def given(self, kind: TypeFacts) -> str:
        """All that a keyword takes."""
        if kind["form"] == "any":
            return self.builtin("object")
        if kind["form"] == "list":
            late = " | _t.LateTexts" if "enum" in kind["of"] else ""
            return f"_t.Many[{self.plain(kind['of'])}]{late}"
        if kind["form"] == "map":
            return f"_t.Entries[{self.plain(kind['of'])}]"
        return f"_t.One[{self.plain(kind)}]"

    def plain(self, kind: TypeFacts) -> str:
        """What may be given, apart from Outputs and None."""
        form = kind["form"]
        if form == "object":
            options = [self.name(kind["shape"], "_{}_Value")]
            options += [self.plain(kind["otherwise"])] if "otherwise" in kind else []
        elif form == "list":
            options = [f"_t.Items[{self.plain(kind['of'])}]"]
        elif form == "map":
            options = [self.given(kind)]
        elif form == "string" and "enum" in kind:
            options = [self._scalar(kind), "_t.LateText"]
        else:
            options = [self._scalar(kind)]
        if kind.get("refers") == ["*"]:
            options.append("_t.AnyObject")
        elif "refers" in kind:
            classes = [f"_sdk.{cls}" for name in kind["refers"] for cls in self.targets[name]]
            options.append(f"_t.Ref[{' | '.join(classes)}]")
        return " | ".join(options)

    def held(self, kind: TypeFacts) -> str:
        """What an attribute of a built value holds."""
        if kind["form"] in ("list", "map"):
            return f"_t.Held{kind['form'].title()}[{self._stored(kind['of'])}]"
        return "Any" if kind["form"] == "any" else f"_t.Held[{self._stored(kind)}]"

    def _stored(self, kind: TypeFacts) -> str:
        if kind["form"] == "object":
            return self.name(kind["shape"], "{}Args") + (" | Any" if "otherwise" in kind else "")
        if kind["form"] in ("list", "map", "any"):
            return self.held(kind)
        return self.builtin("str") if kind["form"].endswith("time") else self._scalar(kind)

    def _scalar(self, kind: TypeFacts) -> str:
        if "enum" in kind:
            return f"Literal[{', '.join(map(literal, kind['enum']))}]"
        form = kind["form"]
        return _ALIASES.get(form) or " | ".join(map(self.builtin, _BUILTINS[form]))


def type_of(field: FieldFacts) -> TypeFacts:
    return {"form": "string", "enum": [field["fixed"]]} if "fixed" in field else field
