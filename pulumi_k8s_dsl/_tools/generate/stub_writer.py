"""Writes the half of a module that editors and type checkers read."""

import inspect
import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from ..._dsl.builders.pod import pod
from ..._dsl.builders.shortcuts import SHORTCUTS
from ..._model.schema.facts import CHART_ROLES, FieldFacts, KindFacts, ModuleFacts
from ..code.literals import class_text, docstring
from .output_stubs import OutputWriter, resource_name
from .stub_types import Annotations, facts_of_type

FieldsByName = Mapping[str, FieldFacts]

# Each import, with the name that shows it is needed, in the blocks that isort would make.
_IMPORTS = [
    {
        "_builtins.": "import builtins as _builtins",
        "Any": "from typing import Any",
        "Literal[": "from typing import Literal",
        "TypeAlias": "from typing import TypeAlias",
        "TypedDict": "from typing import TypedDict",
        "@_overload": "from typing import overload as _overload",
    },
    {
        "@_attrs": "import attrs as _attrs",
        "_sdk.": "import pulumi_kubernetes as _sdk",
        "Self": "from typing_extensions import Self",
        "Unpack[": "from typing_extensions import Unpack",
    },
]


def stub_text(
    facts: ModuleFacts,
    header: str,
    targets: Mapping[str, Sequence[str]],
    sdk_names: Collection[str] = (),
) -> str:
    """`sdk_names` are the classes in the SDK's module, whose Args are values too."""
    writer = _Writer(facts, Annotations(targets), sdk_names)
    body = "\n\n".join(writer.definitions())
    blocks = [[line for name, line in block.items() if _uses(body, name)] for block in _IMPORTS]
    own = ["from pulumi_k8s_dsl import _bindings as _t"]
    for module in sorted(writer.types.imports):
        group, version = module.split(".")
        own.append(f"from pulumi_k8s_dsl.api.{group} import {version} as _{group}_{version}")
    imports = "\n\n".join("\n".join(_joined(block)) for block in [*blocks, own] if block)
    return f"{header}\n{imports}\n\n{body}\n"


def _uses(body: str, name: str) -> bool:
    return bool(re.search(r"\bAny\b(?!\")", body)) if name == "Any" else name in body


def _joined(lines: list[str]) -> list[str]:
    merged: dict[str, list[str]] = {}
    for line in lines:
        start, _, name = line.rpartition(" import ") if " as " not in line else (line, "", "")
        merged.setdefault(start, []).append(name)
    return [f"{s} import {', '.join(names)}" if names[0] else s for s, names in merged.items()]


def _described(record: str, doc: str | None, indent: str = "    ") -> str:
    return f"{record}\n{docstring(doc, indent)}" if doc else record


def _is_custom(kind: KindFacts) -> bool:
    return kind["sdk"] in ("apiextensions.CustomResource", "apiextensions.CustomResourcePatch")


def _created_by(kind: KindFacts) -> str:
    return resource_name(kind) if _is_custom(kind) else f"_sdk.{kind['sdk']}"


class _Writer:
    def __init__(self, facts: ModuleFacts, types: Annotations, sdk_names: Collection[str]) -> None:
        self.facts = facts
        self.types = types
        self.sdk_names = sdk_names
        self.docs = facts.get("docs", {})
        self.like = facts.get("like", {})

    def definitions(self) -> Iterator[str]:
        kinds_of: dict[str, dict[str, KindFacts]] = {}
        for factory, kind in self.facts["kinds"].items():
            kinds_of.setdefault(kind["shape"], {})[factory] = kind
        for name, shape in self.facts["shapes"].items():
            self.types.shadowed = shape.keys() | self.facts["kinds"].keys()
            yield self._args(name, shape)
            if name in kinds_of:
                yield from self._top_shape(name, shape, kinds_of[name])
            else:
                callable_ = shape | {f["also"]: f for f in shape.values() if "also" in f}
                yield self._keywords(f"_{name}_Keywords", "TypedDict", callable_)
                yield self._builder(
                    name, name, f"_{name}_Keywords", self._shortcuts(name, ", "), callable_
                )
        if any(map(_is_custom, self.facts["kinds"].values())):
            yield from OutputWriter(self.facts, self.types).definitions()
        yield "\n".join(map(self._value_alias, self.facts["shapes"]))
        yield "\n".join(
            _described(f"{factory}: _{kind['name']}_Factory", self.docs.get(kind["shape"]), "")
            for factory, kind in self.facts["kinds"].items()
        )

    def _top_shape(
        self, name: str, shape: FieldsByName, kinds: dict[str, KindFacts]
    ) -> Iterator[str]:
        """A resource and its patch share the fields that they take: all but the status."""
        without = next(iter(kinds.values())).get("without", ())
        own = {key: field for key, field in shape.items() if key not in without}
        rest = {key: field for key, field in shape.items() if key in without}
        untyped = "fixed" not in own.get("kind", {"fixed": ""})
        given = {k: f for k, f in own.items() if not (untyped and k in ("api_version", "kind"))}
        keywords = f"_{name}_Own" if rest else f"_{name}_Keywords"
        yield self._keywords(keywords, "TypedDict", given)
        if rest:
            yield self._keywords(f"_{name}_Keywords", keywords, rest)
        shortcuts = self._shortcuts(name, "")
        yield class_text(f"_{name}_Fields" + (shortcuts and f"({shortcuts})"), self._methods(own))
        yield self._builder(name, name, f"_{name}_Keywords", f"_{name}_Fields, ", rest)
        for kind in kinds.values():
            if kind["role"] == "patch":
                yield self._args(kind["name"], own)
                yield self._builder(kind["name"], name, keywords, f"_{name}_Fields, ", {})
            yield self._factory(kind, keywords, untyped)
        yield "\n".join(map(self._resource_builder, kinds.values()))

    def _shortcuts(self, shape: str, end: str) -> str:
        found = SHORTCUTS.get(f"{self.facts.get('sdk')}.{shape}")
        return f"_t.{found.__name__}{end}" if found else ""

    def _resource_builder(self, kind: KindFacts) -> str:
        methods = []
        if "pod" in kind:
            fields = self.types.name("core.v1.PodSpec", "_{}_Keywords")
            opened = self.types.name("core.v1.PodSpec", "{}ArgsBuilder")
            maps = (
                f"{n}: _t.Entries[str] = ..." for n in ("labels", "template_labels", "annotations")
            )
            restart = "restart_on_change: bool | None = ..."
            parameters = f"*, {', '.join(maps)}, {restart}, **fields: Unpack[{fields}]"
            doc = docstring(inspect.getdoc(pod) or "", " " * 8)
            methods.append(f"def pod(self, /, {parameters}) -> {opened}:\n{doc}")
        name = kind["name"]
        bases = f"_{kind['shape']}_Fields, _t.ResourceBuilder[{name}Args, {_created_by(kind)}]"
        bases = f"_t.ChartMethods, {bases}" if kind["role"] in CHART_ROLES else bases
        return class_text(f"{name}ResourceBuilder({bases})", methods, self.docs.get(name))

    def _factory(self, kind: KindFacts, keywords: str, untyped: bool) -> str:
        name, cls, text = kind["name"], _created_by(kind), self.types.builtin("str")
        base = "BaseFactory" if kind.get("unreadable") else f"Factory[{cls}]"
        args = f"args: {self._base_value(name, kind['shape'])} = ..."
        parameters = f"name: {text}, {args}, /, *"
        if untyped:
            base = f"CustomFactory[{cls}]"
            parameters = (
                f"name: str, /, api_version: str, kind: str, {args}, *, namespaced: bool = True"
            )
        parameters += f", opts: _t.Options = ..., **fields: Unpack[{keywords}]"
        call = f"def __call__(self, {parameters}) -> {name}ResourceBuilder: ..."
        if doc := self.docs.get(kind["shape"]):
            call = f"{call.removesuffix(' ...')}\n{docstring(doc, ' ' * 8)}"
        return class_text(f"_{name}_Factory(_t.{base})", [call])

    def _base_value(self, name: str, shape: str) -> str:
        return f"_{shape}_Value" + (f" | {name}Args | {name}ArgsBuilder" if name != shape else "")

    def _value_alias(self, name: str) -> str:
        module = f"_sdk.{self.facts.get('sdk')}".rstrip(".")
        theirs = [f"{name}{suffix}Args" for suffix in ("", "Patch", "Init")]
        options = [f"{name}Args", f"{name}ArgsBuilder", "_t.Data"]
        if name in self.like:
            options.append(self.types.name(self.like[name], "_{}_Value"))
        if "chart" in self.facts and self._is_a_listed_name(name):
            options.append(self.types.builtin("str"))  # a chart's helper often takes just the name
        options += [f"{module}.{cls}" for cls in theirs if cls in self.sdk_names]
        return f"_{name}_Value: TypeAlias = {' | '.join(options)}"

    def _is_a_listed_name(self, name: str) -> bool:
        shapes = self.facts["shapes"]
        lists = (f for fields in shapes.values() for f in fields.values() if f["form"] == "list")
        return shapes[name].keys() == {"name"} and any(f["of"].get("shape") == name for f in lists)

    def _args(self, name: str, fields: FieldsByName) -> str:
        lines = (
            _described(f"{key}: {self.types.held(facts_of_type(f))} = None", f.get("doc"))
            for key, f in fields.items()
        )
        base = self.types.name(self.like[name], "{}Args") if name in self.like else "_t.Args"
        definition = class_text(f"{name}Args({base})", lines, self.docs.get(name))
        return f"@_attrs.frozen(kw_only=True)\n{definition}"

    def _keywords(self, name: str, base: str, fields: FieldsByName) -> str:
        lines = (
            _described(f"{key}: {self.types.given(facts_of_type(f))}", f.get("doc"))
            for key, f in fields.items()
        )
        return class_text(f"{name}({base}, total=False)", lines)

    def _builder(
        self, name: str, shape: str, keywords: str, mixin: str, fields: FieldsByName
    ) -> str:
        parameters = f"base: {self._base_value(name, shape)} = ..., /"
        start = f"def __init__(self, {parameters}, **fields: Unpack[{keywords}]) -> None: ..."
        head = f"{name}ArgsBuilder({mixin}_t.Builder[{name}Args])"
        methods = [start, *self._methods(fields)]
        if name in self.like:
            head = f"{name}ArgsBuilder({self.types.name(self.like[name], '{}ArgsBuilder')})"
            methods.append(f"def build(self) -> {name}Args: ...")
        return class_text(head, methods, self.docs.get(name))

    def _methods(self, fields: FieldsByName) -> Iterator[str]:
        for name, field in fields.items():
            signatures = self._signatures(field)
            body = f"\n{docstring(field['doc'], ' ' * 8)}" if field.get("doc") else " ..."
            for signature in signatures:
                if len(signatures) > 1:
                    yield "@_overload"
                yield f"def {name}(self, {signature}:{body}"

    def _signatures(self, field: FieldFacts) -> list[str]:
        types, type_ = self.types, facts_of_type(field)
        given = types.given(type_)
        inner = type_.get("of", type_)
        by_value = f"value: {given}, /) -> Self"
        if type_["form"] in ("map", "any"):
            entry = given if type_["form"] == "any" else f"_t.One[{types.plain(inner)}]"
            by_value = f"value: {given} = ..., /, **entries: {entry}) -> Self"
        if inner["form"] != "object":
            return [f"*items: {given}) -> Self" if type_["form"] == "list" else by_value]
        key = ""
        if type_["form"] == "map":
            key = f"key: {types.builtin('str')}, "
        elif "keys" in type_:
            key = f"key: {types.builtin('str')} | {types.builtin('int')} = ..., "
        keywords = types.name(inner["shape"], "_{}_Keywords")
        opened = types.name(inner["shape"], "{}ArgsBuilder")
        return [f"{key}/, **fields: Unpack[{keywords}]) -> {opened}", by_value]
