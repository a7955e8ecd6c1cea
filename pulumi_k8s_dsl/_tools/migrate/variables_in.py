"""What the names in a file stand for: an import, one value, or something that changes."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_CHANGING = frozenset(
    {"add", "append", "clear", "extend", "insert", "pop", "remove", "setdefault", "sort", "update"}
)


@dataclass
class Binding:
    """All that happens to one name in one scope."""

    imports: set[str] = field(default_factory=set)  # the full names of what it is imported as
    stores: list[ast.AST] = field(default_factory=list)
    changes: list[ast.expr | ast.stmt] = field(default_factory=list)  # to what is inside it
    is_read: bool = False


class FileNames:
    def __init__(self, tree: ast.Module, parents: dict[ast.AST, ast.AST]) -> None:
        self._tree, self._parents = tree, parents
        self._bindings: dict[tuple[ast.AST, str], Binding] = {}
        self.stars: list[str] = []  # the modules of `import *`
        self.shared: set[str] = set()  # by `global` or `nonlocal`
        self.changed_attributes: dict[str, list[ast.expr]] = {}  # by text, such as "self.data"
        reads = []
        for node in parents:
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                reads.append(node)
            elif isinstance(node, ast.Global | ast.Nonlocal):
                self.shared.update(node.names)
            elif isinstance(node, ast.alias):
                self._add_import(node)
            elif name := _stored_name(node):
                self._own(node, name).stores.append(node)
        self.taken = {name for _, name in self._bindings} | {node.id for node in reads}
        for node in reads:
            if binding := self.binding(node):
                binding.is_read = True
                binding.changes += self._changes_through(node)
        for node in reads:
            if (binding := self.binding(node)) and self._is_changed_by_callee(node):
                binding.changes.append(node)

    def _own(self, node: ast.AST, name: str) -> Binding:
        return self._bindings.setdefault((self.scope_of(node), name), Binding())

    def _add_import(self, alias: ast.alias) -> None:
        statement = self._parents[alias]
        if isinstance(statement, ast.ImportFrom):
            module = "." * statement.level + (statement.module or "")
            self.stars += [module] if alias.name == "*" else []
            full = f"{module}.{alias.name}"
        else:
            full = alias.name if alias.asname else bound_by(alias)
        self._own(alias, bound_by(alias)).imports.add(full)

    def _changes_through(self, node: ast.expr) -> list[ast.expr]:
        while isinstance(parent := self._parents[node], ast.Attribute | ast.Subscript):
            if parent.value is not node:
                break
            if not isinstance(parent.ctx, ast.Load) or getattr(parent, "attr", "") in _CHANGING:
                if isinstance(node, ast.Attribute):
                    self.changed_attributes.setdefault(ast.unparse(node), []).append(parent)
                return [parent]
            node = parent
        return []

    def _is_changed_by_callee(self, argument: ast.Name) -> bool:
        """By a function of this file that it is passed to."""
        holder = self._parents[argument]
        call = self._parents[holder] if isinstance(holder, ast.keyword) else holder
        if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name)):
            return False
        binding = self.binding(call.func)
        for function in binding.stores if binding else ():
            if isinstance(function, ast.FunctionDef):
                by_position = zip(function.args.args, call.args, strict=False)
                names = [parameter.arg for parameter, given in by_position if given is argument]
                names += [holder.arg or ""] if isinstance(holder, ast.keyword) else []
                if any(self._bindings.get((function, n), Binding()).changes for n in names):
                    return True
        return False

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self._parents:
            yield (node := self._parents[node])

    def scope_of(self, node: ast.AST) -> ast.AST:
        return next(
            n for n in self.around(node) if isinstance(n, (*_FUNCTIONS, ast.ClassDef, ast.Module))
        )

    def binding(self, name: ast.Name) -> Binding | None:
        scope = self.scope_of(name)
        while (scope, name.id) not in self._bindings and scope is not self._tree:
            scope = self.scope_of(scope)
            while isinstance(scope, ast.ClassDef):  # a method does not see its class's names
                scope = self.scope_of(scope)
        return self._bindings.get((scope, name.id))

    def origin(self, node: ast.AST) -> ast.AST | None:
        """The one value that a name is given, or its parameter."""
        binding = self.binding(node) if isinstance(node, ast.Name) else None
        if not binding or binding.imports or len(binding.stores) != 1:
            return None
        (store,) = binding.stores
        statement = self._parents[store]
        if isinstance(store, ast.Name) and store.id in self.shared:
            return None
        if isinstance(statement, ast.Assign | ast.AnnAssign):
            return statement.value
        return store if isinstance(store, ast.arg) else None

    def full_name(self, node: ast.AST, depth: int = 0) -> str:
        """Such as "pulumi.Output.concat". One that nothing binds starts with "*"."""
        if isinstance(node, ast.Attribute):
            owner = self.full_name(node.value, depth)
            return owner and f"{owner}.{node.attr}"
        if not isinstance(node, ast.Name) or depth > 5:
            return ""
        if not (binding := self.binding(node)):
            return f"*.{node.id}"
        if len(binding.imports) == 1 and not binding.stores:
            return next(iter(binding.imports))
        origin = self.origin(node)
        return self.full_name(origin, depth + 1) if origin else ""

    def at_the_top(self, full_name: str) -> str | None:
        """The name that stands for this import in all of the file."""
        bindings = self._bindings.items()
        others = {name for (_, name), b in bindings if b.stores or b.imports != {full_name}}
        own = (name for scope, name in self._bindings if scope is self._tree)
        return next((name for name in own if name not in others), None)


def bound_by(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def _stored_name(node: ast.AST) -> str | None:
    if isinstance(node, ast.Name):
        return node.id
    if isinstance(node, ast.arg):
        return node.arg
    name = getattr(node, "rest" if isinstance(node, ast.MatchMapping) else "name", None)
    return name if isinstance(name, str) else None
