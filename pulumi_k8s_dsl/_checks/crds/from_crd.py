"""Reads CustomResourceDefinitions into the schema model."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from typing import Any, NamedTuple, TypeVar, cast

from ..._model.base.errors import InvalidValue
from ..._model.base.messages import Path, format_path, quoted
from ..._model.schema.facts import CEL, FieldFacts, Form, KindFacts, ModuleFacts, Role, TypeFacts
from ..formats.patterns import is_quantity_pattern
from .python_names import field_names, pascal_case, snake_case
from .reference_fields import ANY_KIND, KINDS_IN_CRDS, filled_by_a_reference
from .repeats import with_repeats_merged
from .shared_types import mark_built_in_types

T = TypeVar("T")

_FORMS: dict[str, Form] = {
    "string": "string",
    "integer": "integer",
    "number": "number",
    "boolean": "boolean",
}
_NUMBER = (int, float)
_LIMITS: dict[str, Any] = {
    "default": object,
    "enum": list,
    "format": str,
    "nullable": bool,
    "pattern": str,
    "required": list,
    "x-kubernetes-list-type": str,
    "x-kubernetes-list-map-keys": list,
    **dict.fromkeys(("exclusiveMinimum", "exclusiveMaximum"), bool),
    **dict.fromkeys(("minimum", "maximum", "multipleOf"), _NUMBER),
    **{b + size: int for b in ("min", "max") for size in ("Length", "Items", "Properties")},
}
_EMBEDDED = "x-kubernetes-embedded-resource"
KEEPS_UNKNOWN = "x-kubernetes-preserve-unknown-fields"
_OF_A_RULE = ("rule", "message", "messageExpression", "fieldPath")
_METADATA: FieldFacts = {"form": "object", "shape": "meta.v1.ObjectMeta"}


class Part(NamedTuple):
    """A mapping inside a CRD or a chart's schema, which knows its place for an error."""

    values: dict[str, Any]
    source: str
    path: Path = ()

    def error(self, key: str, message: str) -> InvalidValue:
        return InvalidValue(f"{self.source}  {format_path((*self.path, key))}: {message}")

    def get(self, key: str, default: T, expected: Any = None) -> T:
        value = self.values.get(key)
        if value is not None and not isinstance(value, expected or type(default)):
            raise self.error(key, f"cannot be a {type(value).__name__} here")
        return default if value is None else cast(T, value)

    def name(self, key: str, pattern: str) -> str:
        if not re.fullmatch(pattern, text := self.get(key, "")):
            raise self.error(key, f"{quoted(text)} is not a valid name" if text else "is missing")
        return text

    def strings(self, key: str) -> list[str]:
        values: list[str] = self.get(key, [])
        if not all(isinstance(value, str) for value in values):
            raise self.error(key, "must be a list of strings")
        return values

    def part(self, key: str) -> Part:
        return Part(self.get(key, {}), self.source, (*self.path, key))

    def parts(self, key: str) -> list[Part]:
        items: list[Any] = self.get(key, [])
        if not all(isinstance(item, dict) for item in items):
            raise self.error(key, "must be a list of mappings")
        return [Part(item, self.source, (*self.path, key, i)) for i, item in enumerate(items)]


class Version(NamedTuple):
    """One served version of one kind."""

    api_version: str
    kind: str
    namespaced: bool
    preferred: bool
    has_status: bool
    deprecation: str  # the warning, if it is deprecated
    schema: Part

    @property
    def module(self) -> str:
        return ".".join(map(snake_case, self.api_version.split("/")))


def served_versions(crd: Part) -> Iterator[Version]:
    if crd.get("apiVersion", "") != "apiextensions.k8s.io/v1":
        raise crd.error("apiVersion", "only apiextensions.k8s.io/v1 CRDs can be read")
    spec = crd.part("spec")
    group = spec.name("group", r"[a-z0-9][-a-z0-9.]{0,252}")
    kind = spec.part("names").name("kind", r"[A-Za-z][-A-Za-z0-9]{0,62}")
    namespaced = spec.name("scope", "Namespaced|Cluster") == "Namespaced"
    served = [version for version in spec.parts("versions") if version.get("served", False)]
    if not spec.parts("versions"):
        raise spec.error("versions", "is missing")
    for version in served:
        api_version = f"{group}/{version.name('name', '[a-z][-a-z0-9]{0,62}')}"
        warning = version.get("deprecationWarning", f"{api_version} {kind} is deprecated")
        yield Version(
            api_version,
            kind,
            namespaced,
            version is next((v for v in served if v.get("storage", False)), served[0]),
            version.part("subresources").values.get("status") is not None,
            warning if version.get("deprecated", False) else "",
            version.part("schema").part("openAPIV3Schema"),
        )


def read_module(versions: Iterable[Version]) -> ModuleFacts:
    """The facts for the kinds of one apiVersion."""
    ordered = sorted(versions, key=lambda version: version.kind)
    reader = SchemaReader({pascal_case(v.kind) + end for v in ordered for end in ("", "Patch")})
    for version in ordered:
        reader.add_kind(version)
    mark_built_in_types(reader.facts)
    return with_repeats_merged(reader.facts, reader.routes)


class SchemaReader:
    def __init__(self, reserved: set[str]) -> None:
        self.facts: ModuleFacts = {"kinds": {}, "shapes": {}, "open": [], "docs": {}}
        self._taken = reserved
        self.routes: dict[str, list[str]] = {}  # by shape: its kind, and the fields that lead to it

    def add_kind(self, version: Version) -> None:
        name = pascal_case(version.kind)
        given: dict[str, FieldFacts] = {
            "apiVersion": {"form": "string", "fixed": version.api_version},
            "kind": {"form": "string", "fixed": version.kind},
            "metadata": _METADATA,
        }
        # With no schema, or a free-form one, `spec` is still the likely field.
        if not version.schema.part("properties").values.keys() - given.keys():
            given["spec"] = {"form": "any"}
        self.routes[name] = [name]
        self._add_shape(name, version.schema, given, top=True)
        limits = {key: value for key, value in _limits(version.schema).items() if key != "required"}
        roles: dict[str, Role] = {"": "object", "Patch": "patch"}
        for suffix, role in roles.items():
            facts: KindFacts = {
                "name": name + suffix,
                "role": role,
                "shape": name,
                "sdk": f"apiextensions.CustomResource{suffix}",
                "namespaced": version.namespaced,
            }
            if version.has_status and "status" in self.facts["shapes"][name]:
                facts["without"] = ["status"]
            if limits:
                facts["limits"] = limits
            if version.deprecation:
                facts["deprecated"] = version.deprecation
            factory = snake_case(name + suffix)
            if factory in self.facts["kinds"]:
                message = f"{version.kind} and another kind would both be called {factory}"
                raise InvalidValue(f"{version.schema.source}  {message}; generate them apart")
            self.facts["kinds"][factory] = facts

    def _add_shape(
        self, name: str, schema: Part, given: dict[str, FieldFacts], top: bool = False
    ) -> None:
        self.facts["shapes"][name] = shape = {}
        properties = schema.part("properties")
        required = schema.strings("required")
        for wire, python in field_names({*properties.values, *given}, top).items():
            field = given.get(wire) or self._field(name, wire, python, properties.part(wire))
            shape[python] = {**field, "wire": wire} if wire != python else field.copy()
            if wire in required and wire not in given and "default" not in field.get("limits", ()):
                shape[python]["required"] = True
        keeps_unknown = schema.get(KEEPS_UNKNOWN, False)
        if keeps_unknown or schema.values.get("additionalProperties") or not schema.values:
            self.facts["open"].append(name)
        if description := schema.get("description", ""):
            self.facts["docs"][name] = description

    def _field(self, owner: str, wire: str, python: str, schema: Part) -> FieldFacts:
        facts = cast(FieldFacts, self._type(owner, pascal_case(wire or python), schema))
        kinds = next((k for p, k in KINDS_IN_CRDS.items() if fnmatchcase(wire, p)), None)
        if kinds and facts["form"] == "string" and "enum" not in facts:
            facts["refers"] = kinds
        if description := schema.get("description", ""):
            facts["doc"] = description
        return facts

    def _type(self, owner: str, step: str, schema: Part) -> TypeFacts:
        declared = schema.get("type", "")
        limits = _limits(schema)
        facts: TypeFacts = {"form": _FORMS.get(declared, "any")}
        if schema.get("x-kubernetes-int-or-string", False):
            facts["form"] = "int-or-string"
            patterns = (part.get("pattern", "") for part in [limits, *limits.get("allOf", ())])
            if any(map(is_quantity_pattern, patterns)):
                facts["otherwise"] = {"form": "quantity"}
        elif declared == "string" and limits.get("format") == "date-time":
            facts["form"] = "time"
        elif declared == "array":
            items = schema.part("items")
            if schema.get(KEEPS_UNKNOWN, False):  # which the server reads as being about its items
                items = items._replace(values={**items.values, KEEPS_UNKNOWN: True})
            facts = {"form": "list", "of": self._type(owner, step, items)}
            named = ["name"] if "name" in schema.part("items").part("properties").values else []
            keys = list(dict.fromkeys(schema.strings("x-kubernetes-list-map-keys")[:1] + named))
            if keys and facts["of"]["form"] == "object":
                facts["keys"] = keys
        elif schema.part("properties").values:
            facts = {"form": "object", "shape": self._nested_shape(owner, step, schema)}
            limits.pop("required", None)
            if fills := filled_by_a_reference(self.facts["shapes"][facts["shape"]]):
                facts["refers"], facts["fills"] = ANY_KIND, fills
            if not declared and schema.get(KEEPS_UNKNOWN, False):
                facts["otherwise"] = {"form": "any"}
        elif isinstance(schema.values.get("additionalProperties"), dict):
            facts = {
                "form": "map",
                "of": self._type(owner, step, schema.part("additionalProperties")),
            }
            if facts["of"]["form"] == "any":  # its nulls are data, as anywhere in free-form values
                facts, limits["type"] = {"form": "any"}, "object"
        elif declared == "object":
            limits["type"] = "object"
            if schema.get(_EMBEDDED, False):
                limits["required"] = sorted({"apiVersion", "kind", *limits.get("required", ())})
        elif declared and declared not in _FORMS:
            raise schema.error("type", f"{quoted(declared)} is not a type")
        if facts["form"] == "string" and (texts := _texts(limits.pop("enum", []))):
            facts["enum"] = texts
        if limits:
            facts["limits"] = limits
        return facts

    def _nested_shape(self, owner: str, step: str, schema: Part) -> str:
        """Named after its path."""
        name, count = owner + step, 1
        while name in self._taken:
            count += 1
            name = f"{owner}{step}{count}"
        self._taken.add(name)
        self.routes[name] = [*self.routes[owner], step]
        embedded: dict[str, FieldFacts] = {}
        if schema.get(_EMBEDDED, False):
            embedded = {
                wire: {"form": "string", "required": True} for wire in ("apiVersion", "kind")
            }
            embedded["metadata"] = _METADATA
        self._add_shape(name, schema, embedded)
        return name


def _texts(values: list[object]) -> list[str]:
    return list(dict.fromkeys(value for value in values if isinstance(value, str)))


def _limits(schema: Part, whole: bool = False) -> dict[str, Any]:
    """The keywords that constrain a value. An alternative is kept `whole`, with its structure."""
    limits = {
        key: schema.get(key, None, expected)
        for key, expected in _LIMITS.items()
        if schema.values.get(key) not in (None, [], "atomic") or key == "default"
    }
    limits = {key: value for key, value in limits.items() if value is not None}
    schema.strings("required")
    is_either = schema.get("x-kubernetes-int-or-string", False)  # whose anyOf says only that
    keywords = ["allOf"] if is_either else ["allOf", "anyOf", "oneOf"]
    for keyword in keywords:
        if parts := [p for p in schema.parts(keyword) if not (is_either and "anyOf" in p.values)]:
            limits[keyword] = cast(Any, [_limits(part, whole=True) for part in parts])
    nested: dict[str, Any] = {}
    if "not" in schema.values:
        nested["not"] = _limits(schema.part("not"), whole=True)
    if not whole:
        rules = [rule for part in [schema, *schema.parts("allOf")] for rule in part.parts(CEL)]
        texts = [
            {key: rule.get(key, "") for key in _OF_A_RULE if key in rule.values} for rule in rules
        ]
        return limits | ({CEL: texts} if texts else {}) | nested
    if "items" in schema.values:
        nested["items"] = _limits(schema.part("items"), whole=True)
    if (properties := schema.part("properties")).values:
        nested["properties"] = {
            key: _limits(properties.part(key), whole=True) for key in sorted(properties.values)
        }
    if "type" in schema.values:
        nested["type"] = schema.get("type", "")
    return limits | nested
