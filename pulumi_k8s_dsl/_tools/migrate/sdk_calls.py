"""Reads a call of the plain SDK into the tree that builders would have to make."""

import ast
import functools
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..._dsl.builders.options import OptionKeywords
from ..._model.base.call_sites import call_site
from ..._model.base.messages import quoted
from ..._model.schema.built_in import MODULES, TOP_LEVEL
from ..._model.schema.facts import Form
from ..._model.schema.shapes import ANY, Kind, Shape, ValueType, catalog_of
from ..._model.tree import scalars
from ..._model.values.nodes import Node, Unchecked
from ..code.syntax import Item, UsersCode
from ..convert.factories import BUILT_IN, FactoryName
from .effects import has_effects
from .leaves import Leaves
from .variables_in import FileNames

SDK = "pulumi_kubernetes"
_OLDER = (
    *("helm.v2.Chart", "helm.v3.Chart", "kustomize.Directory"),
    *("yaml.ConfigFile", "yaml.ConfigGroup"),
)
# The SDK has each class in a module of its own too.
_INNER_MODULE = re.compile(r"\b(\w+)\.(?=\1$)|^provider\.|(?<=\.)(helm|kustomize|yaml)\.(?=[A-Z])")
_OPTIONS = ("*.ResourceOptions", "pulumi.ResourceOptions", "pulumi.resource.ResourceOptions")
_OF_A_CUSTOM_RESOURCE = ("resource_name", "api_version", "kind", "spec", "metadata", "opts")
_NAMED_BY_A_SHORTCUT = ("EnvVar", "Volume", "VolumeMount")


class Unsafe(Exception):
    """With the reason for which a call stays as it is."""


class SdkCall(NamedTuple):
    factory: FactoryName
    arguments: list[Item]  # of the factory, but for the fields and the options
    root: Node
    options: UsersCode | None
    option_keywords: list[Item] | None  # the same, if they are spelt out


def sdk_name(node: ast.expr, names: FileNames) -> str:
    """Its path in the SDK, such as "apps.v1.Deployment", if it is from there."""
    full = names.full_name(node)
    candidates = [f"{star}{full[1:]}" for star in names.stars[::-1]] if full[:1] == "*" else [full]
    paths = [name.removeprefix(f"{SDK}.") for name in candidates if name.startswith(f"{SDK}.")]
    paths = [_INNER_MODULE.sub("", path) for path in paths]
    if full[:1] == "*":
        paths = [p for p in paths if is_resource(p) or p.endswith(("Args", "ArgsDict"))]
    return next(iter(paths), "")


def is_resource(path: str) -> bool:
    return path in _OLDER or _kind_at(path) is not None


@functools.cache
def _kind_at(path: str) -> Kind | None:
    module = path.rpartition(".")[0] or "provider"
    if module not in {*MODULES.values(), *(home for home, _ in TOP_LEVEL.values())}:
        return None
    catalog = catalog_of(module)
    own = (factory for factory, facts in catalog.facts["kinds"].items() if facts["sdk"] == path)
    return next(map(catalog.kind, own), None)


class CallReader:
    def __init__(self, names: FileNames, leaves: Leaves, splits_options: bool) -> None:
        self._names, self._leaves, self._splits_options = names, leaves, splits_options

    def read(self, call: ast.Call) -> SdkCall:
        path = sdk_name(call.func, self._names)
        if not (kind := _kind_at(path)):
            raise Unsafe(f"the older {path} has no builder, and the newer one has other URNs")
        if kind.role == "list":
            raise Unsafe("Pulumi cannot deploy a List; declare each of its items")
        given, spread = self._by_name(call, kind)
        first = ["resource_name", *(["api_version", "kind"] if kind.is_untyped else [])]
        if not all(name in given for name in first):
            raise Unsafe("its name or its kind is not written in the call")
        arguments: list[Item] = [("", self._leaves.code(given.pop(name))) for name in first]
        options = given.pop("opts", None)
        if (base := given.pop("args", None)) is not None:
            if given or spread:
                raise Unsafe("it has both args and fields, of which the SDK takes only args")
            if (entries := self._keywords_of_args(base)) is None:
                arguments.append(("", self._leaves.code(base)))
            given = dict(entries or ())
        arguments += (("**", self._leaves.code(value)) for value in spread)
        root = Node(kind.shape, call_site())
        for name, value in given.items():
            if not (field := kind.shape.by_name.get(name)):
                raise Unsafe(f"the builder of a {kind.name} has no field {quoted(name)}")
            if field.fixed and has_effects(value, self._names):
                raise Unsafe(f"its {name} is computed, although the SDK ignores it")
            if not (field.fixed or _is_none(value)):
                root.values[field.wire] = self._value(field.type, value)
        keywords = self._option_keywords(options)
        is_whole = options is not None and keywords is None and not _is_none(options)
        whole = self._leaves.code(options) if options and is_whole else None
        return SdkCall(BUILT_IN.factory(kind), arguments, root, whole, keywords)

    def _by_name(self, call: ast.Call, kind: Kind) -> tuple[dict[str, ast.expr], list[ast.expr]]:
        """The arguments, and what follows `**`."""
        if any(isinstance(argument, ast.Starred) for argument in call.args):
            raise Unsafe("its arguments come from `*`")
        keywords = {keyword.arg: keyword.value for keyword in call.keywords if keyword.arg}
        order: Sequence[str] = ("resource_name", "args", "opts")
        if kind.is_untyped:
            order = _OF_A_CUSTOM_RESOURCE
        elif len(call.args) == 2 and "opts" not in keywords and not self._are_args(call.args[1]):
            order = ("resource_name", "opts")
        if len(call.args) > len(order):
            raise Unsafe("it gives fields by their position")
        spread = [keyword.value for keyword in call.keywords if not keyword.arg]
        return dict(zip(order, call.args, strict=False)) | keywords, spread

    def _are_args(self, node: ast.expr) -> bool:
        """The SDK tells a second argument by its type."""
        origin = self._names.origin(node) or node
        named = origin.annotation if isinstance(origin, ast.arg) else getattr(origin, "func", None)
        text = ast.unparse(named) if named else ""
        if isinstance(named, ast.expr):
            text = self._names.full_name(named) or text
        if "ResourceOptions" in text or _is_none(node):
            return False
        if not text.endswith("Args"):
            raise Unsafe("its second argument may be args or opts; write that keyword")
        return True

    def _option_keywords(self, node: ast.expr | None) -> list[Item] | None:
        if not (self._splits_options and isinstance(node, ast.Call)) or node.args:
            return None
        is_options = self._names.full_name(node.func) in _OPTIONS
        if not (is_options and all(k.arg in OptionKeywords.__annotations__ for k in node.keywords)):
            return None
        return [(f"{keyword.arg}=", self._leaves.code(keyword.value)) for keyword in node.keywords]

    def _keywords_of_args(self, node: ast.expr) -> list[tuple[str, ast.expr]] | None:
        if isinstance(node, ast.Call) and sdk_name(node.func, self._names).endswith("Args"):
            return _keywords(node)
        return None

    def _entries(self, node: ast.expr) -> list[tuple[str, ast.expr]] | None:
        """Those of a dict, if each key is written out, and only once."""
        if isinstance(node, ast.Call):
            is_dict = self._names.full_name(node.func) == "*.dict"
            is_dict = is_dict or sdk_name(node.func, self._names).endswith("ArgsDict")
            return _keywords(node) if is_dict else None
        if not isinstance(node, ast.Dict):
            return None
        keys = [k.value for k in node.keys if isinstance(k, ast.Constant) and type(k.value) is str]
        return [*zip(keys, node.values, strict=True)] if len({*keys}) == len(node.keys) else None

    def _value(self, type_: ValueType, node: ast.expr, takes_comments: bool = True) -> Any:
        form = "any" if type_.otherwise else type_.form
        if form == "object" and (found := self._object(type_.shape, node)) is not None:
            return found
        if form == "map" and (entries := self._entries(node)) is not None:
            return {key: self._value(type_.of, value) for key, value in entries}
        items = node.elts if isinstance(node, ast.List | ast.Tuple) else None
        if form == "list" and items is not None and ast.Starred not in map(type, items):
            return [self._value(type_.of, item) for item in items]
        code = self._leaves.code(node, takes_comments)
        return code if _is_sent_as_it_is(node, form) else Unchecked(code)

    def _object(self, shape: Shape, node: ast.expr) -> object:
        if (entries := self._keywords_of_args(node)) is not None:
            if stray := next((name for name, _ in entries if name not in shape.by_name), None):
                raise Unsafe(f"a {shape.name} has no field {quoted(stray)}")
            entries = [(name, value) for name, value in entries if not _is_none(value)]
        elif (entries := self._entries(node)) is None:
            return None
        result, is_known = Node(shape, call_site()), True
        for key, value in entries:
            field = shape.by_key.get(key)
            if field and field.wire in result.values:
                raise Unsafe(f"it gives {quoted(field.name)} twice")
            is_known = is_known and (field is not None or shape.is_open)
            is_key = key == "name" and shape.name in _NAMED_BY_A_SHORTCUT and len(entries) > 1
            read = self._value(field.type if field else ANY, value, not is_key)
            result.values[field.wire if field else key] = read
        return result if is_known else Unchecked(result.values)


def _keywords(call: ast.Call) -> list[tuple[str, ast.expr]] | None:
    named = [(keyword.arg, keyword.value) for keyword in call.keywords if keyword.arg]
    return named if len(named) == len(call.keywords) and not call.args else None


def _is_none(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and node.value is None


def _is_sent_as_it_is(node: ast.expr, form: Form) -> bool:
    """A builder would refuse some literals that the SDK sends, and would change or drop others."""
    if form == "any":
        return True
    if isinstance(node, ast.List | ast.Dict):
        return form in (("list",) if isinstance(node, ast.List) else ("map", "object"))
    if isinstance(node, ast.JoinedStr):
        value: object = ""
    elif isinstance(node, ast.Constant):
        value = node.value
    else:
        return True
    convert = scalars.CONVERTERS.get(form)
    return convert is not None and type(convert(value)) is type(value)
