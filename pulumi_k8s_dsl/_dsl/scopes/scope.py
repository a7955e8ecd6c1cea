"""Defaults for the factories that are called inside a `with scope(...)`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from pulumi import Alias, Input

from ..._checks.objects.defaults import ANNOTATIONS, LABELS, NAMESPACE
from ..._checks.rules.served import minor_version
from ..._model.base.call_sites import VALIDATING, Site, call_site
from ..._model.base.errors import InvalidValue, WrongType
from ..._model.base.messages import quoted
from ..._model.records.settings import CURRENT, Policy, Settings, TypedFunction
from ..._model.schema.option_paths import translated
from ..._model.schema.shapes import Shape
from ..._model.tree.editor import Assignment
from ..._model.tree.reader import Reader
from ..builders.options import Creates, with_keywords
from ..runs.run import current_run
from ..sending.resource_options import over
from .resuming import holding
from .typed_functions import typed, warn_of_unknown_ids

if TYPE_CHECKING:
    from pulumi_kubernetes.core.v1 import Namespace

    from ..builders.options import AnyProvider, AnyResource, Dependencies, Several


F = TypeVar("F", bound=Callable[..., Any])
PartsT = TypeVar("PartsT", Settings, Policy)


class _IgnoredPath:
    """A path in a scope's `ignore_changes`. It has to name a field of only one of the kinds."""

    def __init__(self, text: str, site: Site) -> None:
        self.text = text
        self.site = site
        self.faults: set[str | None] = set()

    def sent_for(self, shape: Shape) -> str:
        sent, fault = translated(self.text, shape)
        self.faults.add(None if shape.makes_objects else fault)  # its objects are not known yet
        return sent

    def warn_if_unused(self) -> None:
        if self.faults and None not in self.faults and self.site.checked:
            fault = min(map(str, self.faults), key=lambda text: ("did you mean" not in text, text))
            self.faults.add(None)
            self.site.warn(f"scope ignore_changes({quoted(self.text)}) has no effect: {fault}")


def _switch_to(state: Settings) -> None:
    CURRENT.set(state)
    VALIDATING.set(state.validate)


def _listed(several: Any) -> list[Any]:
    is_many = isinstance(several, Iterable) and not isinstance(several, str)
    return [*several] if is_many else [] if several is None else [several]


def _once(edits: tuple[TypedFunction, ...]) -> tuple[TypedFunction, ...]:
    """A component may enter the scope that is already around it."""
    functions = [edit.function for edit in edits]
    return tuple(edit for i, edit in enumerate(edits) if edit.function not in functions[i + 1 :])


class scope:
    """Give defaults to the factories called inside. What a resource sets itself wins.

    `namespace` skips cluster-scoped kinds. `labels` and `annotations` go to top-level metadata
    only. `exact_names` makes the logical name `metadata.name`. `restart_on_change` rolls a
    workload when a ConfigMap or a Secret that it refers to changes. `aliases` says where everything
    inside was before: `pulumi.Alias(parent=...)`. `validate=False` checks nothing but field names.

    `defaults`, `edits` and `rules` are functions, which get each block of their parameter's type,
    in that order. An edit can read what the resource sets, and wins over it. `kubernetes` is the
    version of the target cluster, such as "1.29". `strict` turns findings into errors, and
    `silence` lists the ids of those to leave out.
    """

    _word = "scope"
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
        protect: bool | None = None,
        retain_on_delete: bool | None = None,
        ignore_changes: Several[str] = None,
        aliases: Several[Alias] = None,
        exact_names: bool | None = None,
        restart_on_change: bool | None = None,
        validate: bool | None = None,
        rules: Several[Callable[[Any], str | None]] = None,
        defaults: Several[Callable[[Any], object]] = None,
        edits: Several[Callable[[Any], object]] = None,
        kubernetes: str | None = None,
        strict: bool | None = None,
        silence: Several[str] = None,
    ) -> None:
        reader = Reader(call_site(validate is not False), self._word)
        flags = {
            "exact_names": exact_names,
            "restart_on_change": restart_on_change,
            "validate": validate,
            "strict": strict,
        }
        self._flags: dict[str, Any] = {name: on for name, on in flags.items() if on is not None}
        for name, flag in self._flags.items():
            if not isinstance(flag, bool):
                raise reader.error(WrongType, (name,), "expected True or False")
        if kubernetes is not None:
            try:
                self._flags["kubernetes"] = minor_version(kubernetes)
            except ValueError as error:
                raise reader.error(InvalidValue, ("kubernetes",), str(error)) from None
        self._silenced = _listed(silence)
        if not all(isinstance(rule, str) for rule in self._silenced):
            raise reader.error(WrongType, ("silence",), 'expected ids, such as "missing-key"')
        self._rules = tuple(typed(rule, "rules", reader) for rule in _listed(rules))
        self._defaults = tuple(typed(default, "defaults", reader) for default in _listed(defaults))
        self._edits = tuple(typed(edit, "edits", reader) for edit in _listed(edits))
        given = {NAMESPACE: namespace, LABELS: labels, ANNOTATIONS: annotations}
        self._metadata = tuple(
            (Assignment(f, reader.field(f, value, (f.name,)), adds=f is not NAMESPACE), reader.site)
            for f, value in given.items()
            if value is not None
        )
        options = {
            "provider": provider,
            "parent": parent,
            "depends_on": depends_on,
            "protect": protect,
            "retain_on_delete": retain_on_delete,
            "ignore_changes": ignore_changes,
            "aliases": aliases,
        }
        self._options = with_keywords({}, options, reader)
        for alias in self._options.get("aliases", ()):
            if not isinstance(alias, Alias) or isinstance(alias.name, str):
                message = (
                    "takes pulumi.Alias(parent=...); an old name or URN belongs to one resource, "
                    "so put it in that resource's opts(aliases=...)"
                )
                raise reader.error(InvalidValue, ("aliases",), message)
        self._paths = [
            _IgnoredPath(t, reader.site) for t in self._options.pop("ignore_changes", ())
        ]
        if self._paths:
            self._options["ignore_changes"] = self._paths
        self._unused_at = self._site = reader.site

    def _inside(self, outer: Settings) -> Settings:
        self._unused_at = None
        current_run()  # so that it learns of the plain SDK's resources from here on
        if self._silenced and self._site.checked:
            warn_of_unknown_ids(self._silenced, self._site)
        return self._added_to(outer)._replace(
            silenced=outer.silenced.union(self._silenced),
            options=over(outer.options, self._options),
            outer=outer,
            **self._flags,
        )

    def _added_to(self, outer: PartsT) -> PartsT:
        return outer._replace(
            metadata=outer.metadata + self._metadata,
            defaults=outer.defaults + self._defaults,
            edits=_once(self._edits + outer.edits),
            rules=outer.rules + self._rules,
        )

    def __enter__(self) -> None:
        _switch_to(self._inside(CURRENT.get()))

    def __exit__(self, *_: object) -> None:
        _switch_to(CURRENT.get().outer or Settings())
        for path in self._paths:
            path.warn_if_unused()

    def __call__(self, function: F) -> F:
        self._unused_at = None
        return cast(F, holding(function, lambda: _Resumable(self._inside(CURRENT.get()))))

    def __del__(self) -> None:
        if self._unused_at:
            self._unused_at.warn(
                f"this {self._word} was never entered; write `with {self._word}(...):`"
            )


class _Resumable:
    """The scopes of one call of a decorated function, with those that it has entered itself."""

    def __init__(self, state: Settings) -> None:
        self._other = state

    def __enter__(self, *_: object) -> None:
        state, self._other = self._other, CURRENT.get()
        _switch_to(state)

    __exit__ = __enter__
