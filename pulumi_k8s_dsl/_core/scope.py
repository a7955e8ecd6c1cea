"""Defaults for the factories that are called inside a `with scope(...)`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import ContextDecorator
from contextvars import ContextVar, Token
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from pulumi import Input, Output

from .edits import Change
from .errors import WrongType
from .options import Creates, Options, over, with_keywords
from .reader import Reader
from .schema import Field, Kind
from .sites import VALIDATING, Site, call_site
from .tree import Layers, Node, Unchecked, copied, layered

if TYPE_CHECKING:
    from pulumi_kubernetes.core.v1 import Namespace

    from .options import AnyProvider, AnyResource, Dependencies

_NAME = Field("name", {"form": "string"})
_NAMESPACE = Field("namespace", {"form": "string", "refers": ["/Namespace"]})
_LABELS = Field("labels", {"form": "map", "of": {"form": "string"}})
_ANNOTATIONS = Field("annotations", {"form": "map", "of": {"form": "string"}})

F = TypeVar("F", bound=Callable[..., Any])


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
        if not (self.defaults or self.exact_names):
            return root
        wanted = [_NAMESPACE] if namespaced else []
        wanted += [_LABELS, _ANNOTATIONS] if kind.role == "object" else []
        defaults = [(change, site) for change, site in self.defaults if change.field in wanted]
        if kind.role == "object" and self.exact_names and not is_named(root):
            defaults.append((Change(_NAME, name), root.site))
        if not defaults:
            return root
        return _under(root, defaults) if kind.role == "chart" else under_metadata(root, defaults)


CURRENT: ContextVar[Scope] = ContextVar("scope", default=Scope())  # noqa: B039 (immutable)
# Not on the scope itself, which several threads or tasks may be inside at once.
_ENTERED: ContextVar[tuple[Token[Any], ...]] = ContextVar("entered", default=())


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


class scope(ContextDecorator):
    """Give defaults to the factories called inside. What a resource sets itself wins.

    `namespace` skips cluster-scoped kinds. `labels` and `annotations` go to top-level metadata
    only. `exact_names` makes the logical name `metadata.name`. `validate=False` checks nothing
    but field names.
    """

    _unused_at: Site | None = None

    def __init__(
        self,
        *,
        namespace: Input[str] | Namespace | Creates[Namespace] | None = None,
        labels: Input[Mapping[str, Input[str] | None]] | None = None,
        annotations: Input[Mapping[str, Input[str] | None]] | None = None,
        provider: AnyProvider | None = None,
        parent: AnyResource | None = None,
        depends_on: Dependencies = None,
        exact_names: bool | None = None,
        validate: bool | None = None,
    ) -> None:
        reader = Reader(call_site(validate is not False), "scope")
        for name, flag in {"exact_names": exact_names, "validate": validate}.items():
            if not isinstance(flag, bool | None):
                raise reader.error(WrongType, (name,), "expected True or False")
        given = {_NAMESPACE: namespace, _LABELS: labels, _ANNOTATIONS: annotations}
        self._defaults = tuple(
            (Change(f, reader.field(f, value, (f.name,)), adds=f is not _NAMESPACE), reader.site)
            for f, value in given.items()
            if value is not None
        )
        options = {"provider": provider, "parent": parent, "depends_on": depends_on}
        self._options = with_keywords({}, options, reader)
        self._exact_names = exact_names
        self._validate = validate
        self._unused_at = reader.site

    def __enter__(self) -> None:
        self._unused_at = None
        outer = CURRENT.get()
        inner = Scope(
            outer.defaults + self._defaults,
            over(outer.options, self._options),
            outer.exact_names if self._exact_names is None else self._exact_names,
        )
        validating = VALIDATING.get() if self._validate is None else self._validate
        _ENTERED.set((*_ENTERED.get(), CURRENT.set(inner), VALIDATING.set(validating)))

    def __exit__(self, *_: object) -> None:
        *rest, current, validating = _ENTERED.get()
        CURRENT.reset(current)
        VALIDATING.reset(validating)
        _ENTERED.set(tuple(rest))

    def __call__(self, function: F) -> F:
        self._unused_at = None
        return super().__call__(function)

    def __del__(self) -> None:
        if self._unused_at:
            self._unused_at.warn("this scope was never entered; write `with scope(...):`")
