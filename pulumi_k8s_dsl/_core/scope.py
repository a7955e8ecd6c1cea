"""Defaults for the factories that are called inside a `with scope(...)`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, NamedTuple

from pulumi import Input, Output

from .edits import Change
from .options import AnyProvider, AnyResource, Creates, Dependencies, Options, over, with_keywords
from .reader import Reader
from .schema import Field, Kind
from .sites import VALIDATING, Site, call_site
from .tree import Layers, Node, Unchecked, copied, layered

if TYPE_CHECKING:
    from pulumi_kubernetes.core.v1 import Namespace

_NAME = Field("name", {"form": "string"})
_NAMESPACE = Field("namespace", {"form": "string", "refers": ["/Namespace"]})
_LABELS = Field("labels", {"form": "map", "of": {"form": "string"}})
_ANNOTATIONS = Field("annotations", {"form": "map", "of": {"form": "string"}})
_FLAG = Field("flag", {"form": "boolean"})


class Scope(NamedTuple):
    defaults: tuple[tuple[Change, Site], ...] = ()  # to metadata, outermost first
    options: Options = {}  # noqa: RUF012 (never changed in place)
    exact_names: bool = False

    def options_for(self, kind: Kind, own: Options) -> Options:
        defaults = dict(self.options)
        if kind.role == "provider" or "providers" in own:
            defaults.pop("provider", None)
        return over(defaults, own)

    def applied(self, kind: Kind, root: Node, name: str, namespaced: bool) -> Node:
        """`root` with this scope's defaults under its own values."""
        wanted = [_NAMESPACE] if namespaced else []
        wanted += [_LABELS, _ANNOTATIONS] if kind.role == "object" else []
        defaults = [(change, site) for change, site in self.defaults if change.field in wanted]
        if kind.role == "object" and self.exact_names and not is_named(root):
            defaults.append((Change(_NAME, name), root.site))
        if not defaults:
            return root
        return _under(root, defaults) if kind.role == "chart" else under_metadata(root, defaults)


CURRENT: ContextVar[Scope] = ContextVar("scope", default=Scope())  # noqa: B039 (immutable)


def is_named(root: Node) -> bool:
    metadata = root.values.get("metadata")
    metadata = metadata.value if type(metadata) is Unchecked else metadata
    return type(metadata) is Node and any(k in metadata.values for k in ("name", "generateName"))


def named(root: Node, name: object) -> Node:
    """`root` as it is in a manifest, where an object with no name takes `name`."""
    return root if is_named(root) else under_metadata(root, [(Change(_NAME, name), root.site)])


def under_metadata(root: Node, defaults: list[tuple[Change, Site]]) -> Node:
    own: Any = root.values.get("metadata")
    empty = Node(root.shape.by_wire["metadata"].type.shape, root.site)
    if isinstance(own, Output | Layers):
        metadata: object = layered(_under(empty, defaults), own)
    elif type(own) is Unchecked:
        metadata = Unchecked(_under(own.value, defaults)) if type(own.value) is Node else own
    else:
        metadata = _under(own or empty, defaults)
    return root.with_values({**root.values, "metadata": metadata})


def _under(own: Node, defaults: list[tuple[Change, Site]]) -> Node:
    node = Node(own.shape, own.site)
    for change, site in defaults:
        change._replace(value=copied(change.value)).apply(node, site)
    for wire, value in own.values.items():
        if wire in node.values:
            field = own.shape.by_wire[wire]
            site = own.sites.get(wire, own.site)
            Change(field, value, adds=field.type.form == "map").apply(node, site)
        else:
            node.values[wire] = value
    node.sites.update(own.sites)
    return node


@contextmanager
def scope(
    *,
    namespace: Input[str] | Namespace | Creates[Namespace] | None = None,
    labels: Input[Mapping[str, Input[str] | None]] | None = None,
    annotations: Input[Mapping[str, Input[str] | None]] | None = None,
    provider: AnyProvider | None = None,
    parent: AnyResource | None = None,
    depends_on: Dependencies = None,
    exact_names: bool | None = None,
    validate: bool | None = None,
) -> Iterator[None]:
    """Give defaults to the factories called inside. What a resource sets itself wins.

    `namespace` skips cluster-scoped kinds. `labels` and `annotations` go to top-level metadata
    only. `exact_names` makes the logical name `metadata.name`. `validate=False` checks nothing
    but field names.
    """
    outer = CURRENT.get()
    reader = Reader(call_site(validate is not False), "scope")
    for name, flag in {"exact_names": exact_names, "validate": validate}.items():
        Reader(reader.site._replace(checked=True), "scope").field(_FLAG, flag, (name,))
    given = {_NAMESPACE: namespace, _LABELS: labels, _ANNOTATIONS: annotations}
    defaults = tuple(
        (Change(f, reader.field(f, value, (f.name,)), adds=f is not _NAMESPACE), reader.site)
        for f, value in given.items()
        if value is not None
    )
    options = {"provider": provider, "parent": parent, "depends_on": depends_on}
    inner = Scope(
        outer.defaults + defaults,
        over(outer.options, with_keywords({}, options, reader)),
        outer.exact_names if exact_names is None else exact_names,
    )
    tokens = CURRENT.set(inner), VALIDATING.set(VALIDATING.get() if validate is None else validate)
    try:
        yield
    finally:
        CURRENT.reset(tokens[0])
        VALIDATING.reset(tokens[1])
