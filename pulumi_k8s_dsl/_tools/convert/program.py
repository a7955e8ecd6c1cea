"""The whole program: the order of its objects, their scopes, and functions if it is large."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePath

from ..._checks.objects.defaults import is_unnamed
from ..code.expressions import Values
from ..code.statements import MethodCall, Nesting, count_blocks
from ..code.syntax import (
    INDENT,
    Atom,
    Chain,
    Item,
    Line,
    Statement,
    String,
    TripleQuoted,
    With,
    lines_of,
)
from ..code.variables import Names
from .inventory import Converted
from .resources import ResourceWriter
from .secret_config import CONFIG

# Well below the few thousand `with` blocks at which pyright gives up on a module or a function.
MOST_BLOCKS = 300


def write_program(objects: Sequence[Converted], reads_config: bool) -> str:
    names = Names()
    setup = [f"{names.unique(CONFIG)} = pulumi.Config()"] if reads_config else []
    for item in objects:  # first, so that no variable takes a module's name
        names.module(item.factory.module)
    needed = {other for item in objects for other in item.needs.values()}
    variables = {item: names.unique(_variable(item)) for item in objects if item in needed}
    rest = [item for item in objects if item not in needed]
    return ProgramWriter([*variables], rest, names, variables).text(setup, reads_config)


class ProgramWriter:
    """The objects that have `variables` are among the `first`."""

    def __init__(
        self,
        first: Sequence[Converted],
        rest: Sequence[Converted],
        names: Names,
        variables: Mapping[Converted, str],
    ) -> None:
        self.first, self.rest, self.names, self.variables = first, rest, names, variables
        self.sizes = {item: count_blocks(item.root) + 1 for item in [*first, *rest]}

    def text(self, setup: Sequence[str], uses_pulumi: bool) -> str:
        """The lines of `setup` come after the imports."""
        if sum(self.sizes.values()) <= MOST_BLOCKS:
            statements = _spaced([*self._scopes(self.first, 0), *self._scopes(self.rest, 0)])
            code, gap = "\n".join(lines_of(statements)), "\n\n"
        else:
            code = "\n\n\n".join(self._in_functions())
            gap = "\n\n\n" if code.startswith("def ") else "\n\n"
        head = ["\n".join(group) for group in self.names.imports()]
        if uses_pulumi:
            head[0] = f"import pulumi\n{head[0]}"
        if setup:
            head.append("\n".join(setup))
        for text, name in self.names.constants.items():
            head += lines_of([Line(TripleQuoted(text), name)])
        return "\n\n".join(head) + gap + code + "\n"

    def _in_functions(self) -> Iterator[str]:
        if self.first:  # all functions must see these, and as data they need no `with`
            shared = [self._statement(self._resource(item), 0, True) for item in self.first]
            yield "\n".join(lines_of(_spaced(shared)))
        calls = []
        for chunk in self._chunks():
            name = self.names.function(PurePath(chunk[0].document.source).stem)
            body = lines_of(_spaced(self._scopes(chunk, INDENT)), INDENT)
            yield "\n".join([f"def {name}() -> None:", *body])
            calls.append(f"{name}()")
            self.names.leave_function()
        if calls:
            yield "\n".join(calls)

    def _chunks(self) -> Iterator[list[Converted]]:
        """The objects of each file, in several parts if need be."""
        chunk: list[Converted] = []
        size = 0
        for item in self.rest:
            size += self.sizes[item]
            if chunk and (size > MOST_BLOCKS or item.document.source != chunk[0].document.source):
                yield chunk
                chunk, size = [], self.sizes[item]
            chunk.append(item)
        if chunk:
            yield chunk

    def _scopes(self, objects: Sequence[Converted], indent: int) -> list[Statement]:
        statements: list[Statement] = []
        for run in _runs(objects):
            resources = [self._resource(item) for item in run]
            settings = self._share_namespace(resources) + self._share_labels(resources)
            settings += _share_names(resources)
            inner = indent + INDENT if settings else indent
            body = [self._statement(r, inner, self.sizes[r.item] > MOST_BLOCKS) for r in resources]
            statements += [self._scope(("scope", settings), _spaced(body))] if settings else body
        return statements

    def _share_namespace(self, resources: Sequence[ResourceWriter]) -> list[Item]:
        inside = [resource for resource in resources if _scope_namespace(resource.item)]
        if len(inside) < 2:
            return []
        item = inside[0].item
        defined = item.needs.get("namespace")
        value = Atom(self.variables[defined]) if defined else String(_scope_namespace(item))
        for resource in inside:
            resource.leave_to_scope("namespace")
        return [("namespace=", value)]

    def _share_labels(self, resources: Sequence[ResourceWriter]) -> list[Item]:
        first, *others = (resource.item.plain_labels() for resource in resources)
        shared = {k: v for k, v in first.items() if all(other.get(k) == v for other in others)}
        if not (others and shared):
            return []
        for resource in resources:
            resource.leave_labels_to_scope(shared)
        return [("labels=", Values(self.names, None).expression(shared, "labels"))]

    def _resource(self, item: Converted) -> ResourceWriter:
        return ResourceWriter(item, self.names, self.variables)

    def _statement(self, resource: ResourceWriter, indent: int, as_data: bool) -> Statement:
        scopes = [*resource.item.scopes]
        if not resource.item.checked:
            scopes.append(("scope", [("validate=", Atom("False"))]))
        statement = resource.statement(Nesting(indent + INDENT if scopes else indent), as_data)
        for scope in scopes:
            statement = self._scope(scope, [statement])
        return statement

    def _scope(self, call: MethodCall, body: Sequence[Statement]) -> Statement:
        return With(Chain(self.names.library).call(*call), None, body)


def _variable(item: Converted) -> str:
    return f"{item.defined_kind} crd" if item.is_crd else f"{item.name} ns"


def _takes_namespace(item: Converted) -> bool:
    return item.factory.kind.facts.get("namespaced", not item.factory.is_typed)


def _scope_namespace(item: Converted) -> str:
    """The namespace that a scope could give to the object, if any."""
    return (_takes_namespace(item) and item.plain_metadata("namespace")) or ""


def _runs(objects: Sequence[Converted]) -> Iterator[list[Converted]]:
    """Neighbours that one scope can hold. A scope's namespace skips cluster-scoped kinds."""
    run: list[Converted] = []
    namespace = None
    for item in objects:
        if _takes_namespace(item):
            if namespace not in (None, _scope_namespace(item)) or (
                namespace is None and item.needs.get("namespace") in run
            ):
                yield run
                run = []
            namespace = _scope_namespace(item)
        run.append(item)
    if run:
        yield run


def _share_names(resources: Sequence[ResourceWriter]) -> list[Item]:
    objects = [resource for resource in resources if resource.item.factory.kind.role == "object"]
    if any(is_unnamed(resource.item.root) for resource in objects):  # Pulumi names those
        return []
    exact = [
        resource
        for resource in objects
        if resource.item.plain_metadata("name") == resource.item.logical_name
        if "generateName" not in resource.item.root.values["metadata"].values
    ]
    for resource in exact:
        resource.leave_to_scope("name")
    return [("exact_names=", Atom("True"))] if exact else []


def _spaced(statements: Sequence[Statement]) -> list[Statement]:
    """With an empty line around each statement that takes more than one."""
    spaced: list[Statement] = []
    for statement in statements:
        if spaced and not (_is_short(spaced[-1]) and _is_short(statement)):
            spaced.append(None)
        spaced.append(statement)
    return spaced


def _is_short(statement: Statement) -> bool:
    return isinstance(statement, Line) and statement.value.fits(0)
