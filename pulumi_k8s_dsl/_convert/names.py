"""Every name that a converted program binds: imports, constants, functions and variables."""

from __future__ import annotations

import builtins
import itertools
import keyword
import re
from collections.abc import Collection, Hashable, Iterable, Iterator

from .._codegen.names import snake_case
from .syntax import WIDTH

LIBRARY = "pulumi_k8s_dsl"

_LONGEST = 32
_TAKEN = frozenset({*dir(builtins), *keyword.kwlist, *keyword.softkwlist, "pulumi", "l", "o", "i"})


class Names:
    """A name is only ever used for one type, since mypy holds a variable to its first."""

    def __init__(self) -> None:
        self._owners: dict[str, Hashable] = {"k": LIBRARY}
        self._modules: dict[str, str] = {}
        self.constants: dict[str, str] = {}  # by their text

    def variable(self, holds: Hashable, wishes: Iterable[str], live: Collection[str] = ()) -> str:
        """The first of `wishes` that is free, or that had the same type and is no longer live."""
        return self._claim(holds, map(_identifier, wishes), live)

    def unique(self, *wishes: str) -> str:
        return self.variable(object(), wishes)

    def constant(self, text: str, *wishes: str) -> str:
        if text not in self.constants:
            self.constants[text] = self._claim(object(), (_identifier(w).upper() for w in wishes))
        return self.constants[text]

    @property
    def library(self) -> str:
        return self.module(LIBRARY)

    def module(self, path: str) -> str:
        """Import a module, under a name such as `apps_v1beta1`."""
        if path not in self._modules:
            wish = "_".join(path.split(".")[1:][-2:]) or path
            self._modules[path] = self._claim(path, ["k" if path == LIBRARY else wish])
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
            if name not in _TAKEN and name not in live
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


def _identifier(wish: str) -> str:
    name = snake_case(wish)
    if len(name) > _LONGEST:  # the last words say the most
        tail = name[-_LONGEST:]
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
