"""Every name that a converted program binds: imports, constants, functions and variables."""

import builtins
import itertools
import keyword
import re
from collections import Counter
from collections.abc import Collection, Container, Hashable, Iterable, Iterator

from ..._checks.crds.python_names import snake_case
from .syntax import WIDTH

LIBRARY = "pulumi_k8s_dsl"

_LONGEST_VARIABLE = 32
_LONGEST_GLOBAL = 60
_MOST_ASSIGNMENTS = 60  # past 64, pyright silently stops inferring a variable's type
_TAKEN = frozenset({*dir(builtins), *keyword.kwlist, *keyword.softkwlist, "pulumi", "l", "o", "i"})


class Names:
    """A name is only ever used for one type, since mypy holds a variable to its first."""

    def __init__(self, taken: Container[str] = (), library: str = "k") -> None:
        """`taken` are those of a program that is rewritten."""
        self._taken, self._library = taken, library
        self._owners: dict[str, Hashable] = {library: LIBRARY}
        self._assignments: Counter[str] = Counter()
        self._modules: dict[str, str] = {}
        self.constants: dict[str, str] = {}  # by their text

    def variable(self, holds: Hashable, wishes: Iterable[str], live: Collection[str] = ()) -> str:
        """The first of `wishes` that is free, or that had the same type and is no longer live."""
        name = self._claim(holds, (_identifier(wish, _LONGEST_VARIABLE) for wish in wishes), live)
        self._assignments[name] += 1
        return name

    def is_taken(self, name: str) -> bool:
        return name in self._taken

    def leave_function(self) -> None:
        for name in self._assignments:
            del self._owners[name]
        self._assignments.clear()

    def unique(self, wish: str) -> str:
        return self._claim(object(), [_identifier(wish, _LONGEST_VARIABLE)])

    def function(self, wish: str) -> str:
        return self._claim(object(), [snake_case(f"create {wish}")[:_LONGEST_GLOBAL]])

    def constant(self, text: str, *wishes: str) -> str:
        if text not in self.constants:
            names = (_identifier(wish, _LONGEST_GLOBAL).upper() for wish in wishes)
            self.constants[text] = self._claim(object(), names)
        return self.constants[text]

    @property
    def library(self) -> str:
        return self.module(LIBRARY)

    def module(self, path: str) -> str:
        """Import a module, under a name such as `apps_v1beta1`."""
        if path not in self._modules:
            wish = "_".join(path.split(".")[1:][-2:]) or path
            self._modules[path] = self._library if path == LIBRARY else self._claim(path, [wish])
        return self._modules[path]

    def imports(self) -> Iterator[list[str]]:
        """The library's imports, then those of the user's package, in the order of isort."""
        paths = sorted(self._modules, key=_import_order)
        for _, group in itertools.groupby(paths, key=_is_users):
            yield [_import(path, self._modules[path]) for path in group]

    def _claim(self, owner: Hashable, wishes: Iterable[str], live: Collection[str] = ()) -> str:
        names = list(wishes)
        numbered = (f"{names[-1]}_{number}" for number in itertools.count(2))
        return next(
            name
            for name in itertools.chain(names, numbered)
            if name not in _TAKEN and name not in live and name not in self._taken
            if self._assignments[name] < _MOST_ASSIGNMENTS
            if self._owners.setdefault(name, owner) == owner
        )


def singular(name: str) -> str:
    for plural, ending in (("ies", "y"), ("sses", "ss"), ("ches", "ch"), ("ases", "as")):
        if name.endswith(plural):
            return name.removesuffix(plural) + ending
    return name if name.endswith(("ss", "us", "tls")) else name.removesuffix("s")


def shortened(name: str) -> str:
    """A variable starts every line of its block, so a long one gives way to its last word."""
    return name if len(name) <= 16 else name.rstrip("_").rpartition("_")[2]


def _identifier(wish: str, longest: int) -> str:
    name = snake_case(wish)
    if len(name) > longest:  # the last words say the most
        tail = name[-longest:]
        name = snake_case(tail.partition("_")[2] or tail)
    return name


def _is_users(path: str) -> bool:
    return path.partition(".")[0] != LIBRARY


def _import_order(path: str) -> tuple[object, ...]:
    parts = [re.sub(r"\d+", lambda n: n[0].zfill(20), p.lower()) for p in path.rpartition(".")]
    return _is_users(path), *parts


def _import(path: str, alias: str) -> str:
    package, _, name = path.rpartition(".")
    item = name if name == alias else f"{name} as {alias}"
    if not package:
        return f"import {item}"
    line = f"from {package} import {item}"
    return line if len(line) <= WIDTH else f"from {package} import (\n    {item},\n)"
