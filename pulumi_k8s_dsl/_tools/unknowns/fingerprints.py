"""Tells whether a function of the program only computes a value, and whether it has changed."""

from __future__ import annotations

import builtins
import dis
import enum
import functools
import inspect
import re
from collections.abc import Iterator
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any, NamedTuple

import pulumi

from ..._model.base.call_sites import is_users_file
from ..._model.values import wire

_MODULES = (
    *("base64", "binascii", "collections", "copy", "functools", "hashlib", "ipaddress"),
    *("itertools", "json", "math", "operator", "re", "shlex", "string", "textwrap", "typing"),
    *("urllib.parse", "yaml", "zlib", "pulumi.log"),
)
_IS_HARMLESS = re.compile(rf"_?({'|'.join(map(re.escape, _MODULES))})(\..*)?")
_OTHER_BUILTINS = frozenset(
    {"__import__", "eval", "exec", "exit", "getattr", "globals", "input", "open", "print", "quit"}
)
_PLAIN = (str, bytes, int, float, range, type(None), type(...), re.Pattern, enum.Enum, slice)
_MOST_VALUES = 20_000


class Fingerprint(NamedTuple):
    digest: str  # of its code, and of all that it reads
    is_whole: bool  # it reads no Output, whose value the digest would lack
    has_branches: bool


class _MayHaveEffects(Exception):
    pass


def fingerprint(function: object) -> Fingerprint | None:
    """None if it might do more, such as declare a resource, write a file or call a service."""
    reading = _Reading()
    try:
        reading.add(function, frozenset())
    except (_MayHaveEffects, RecursionError):
        return None
    return Fingerprint(wire.digest_of(reading.parts), reading.is_whole, reading.has_branches)


class _Reading:
    def __init__(self) -> None:
        self.parts: list[object] = []
        self.is_whole, self.has_branches = True, False
        self._seen: dict[tuple[int, frozenset[str]], object] = {}  # keeps each id in use

    def add(self, value: Any, names: frozenset[str]) -> None:
        """`names` are the attributes that the code may read."""
        if len(self.parts) > _MOST_VALUES:
            raise _MayHaveEffects
        if isinstance(value, _PLAIN):
            self.parts.append(repr(value))
        elif (id(value), names) not in self._seen:
            self._seen[id(value), names] = value
            self.parts.append(type(value).__qualname__)
            for inner in self._inside(value, names):
                self.add(inner, names)
            self.parts.append(None)

    def _inside(self, value: Any, names: frozenset[str]) -> Iterator[object]:
        if isinstance(value, pulumi.Output):
            self.is_whole = False
        elif isinstance(value, dict | list | tuple | set | frozenset):
            items = value.items() if isinstance(value, dict) else value
            yield from sorted(value, key=repr) if isinstance(value, set | frozenset) else items
        elif isinstance(value, functools.partial):
            yield from (value.func, value.args, value.keywords)
        elif isinstance(value, MethodType):
            self._add_function(value.__func__, value.__self__)
        elif isinstance(value, property | staticmethod | classmethod):
            yield value.fget if isinstance(value, property) else value.__func__
        elif isinstance(value, ModuleType):
            yield from _in_module(value, names)
        elif inspect.isroutine(value) or isinstance(value, type):
            yield from self._in_callable(value)
        elif type(value).__module__ == "typing":
            yield repr(value)
        else:
            yield from self._in_object(value, names)

    def _in_callable(self, value: Any) -> Iterator[object]:
        module = getattr(value, "__module__", None) or "builtins"
        owner = getattr(value, "__self__", None)
        is_builtin = module == "builtins" and value.__name__ not in _OTHER_BUILTINS
        is_data = isinstance(value, type) and value.__name__.endswith(("Args", "ArgsDict"))
        is_output = value is pulumi.Output or value.__qualname__.startswith("Output.")
        if is_builtin or is_data or is_output or _IS_HARMLESS.fullmatch(module):
            yield from (module, value.__qualname__)
            yield None if isinstance(owner, ModuleType) else owner  # as in `",".join`
        elif isinstance(value, enum.EnumMeta):
            yield [*value.__members__.items()]
        else:
            self._add_function(value)

    def _add_function(self, function: object, *bound_to: object) -> None:
        if not (
            isinstance(function, FunctionType) and is_users_file(function.__code__.co_filename)
        ):
            raise _MayHaveEffects
        codes = [*_codes_in(function.__code__)]
        names = frozenset(name for code in codes for name in code.co_names)
        reads = [*bound_to, function.__defaults__, function.__kwdefaults__]
        for code in codes:
            constants = [c for c in code.co_consts if not isinstance(c, CodeType)]
            self.parts.append((code.co_code, code.co_names))
            self.add(constants, frozenset())
            for step in dis.get_instructions(code):
                self.has_branches |= "_IF_" in step.opname or step.opname == "COMPARE_OP"
                if step.opname == "IMPORT_NAME" and not _IS_HARMLESS.fullmatch(step.argval):
                    raise _MayHaveEffects
                if step.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
                    reads.append(
                        function.__globals__.get(step.argval, vars(builtins).get(step.argval))
                    )
        try:
            reads += (cell.cell_contents for cell in function.__closure__ or ())
        except ValueError:  # the variable has no value yet
            raise _MayHaveEffects from None
        self.add(reads, names)

    def _in_object(self, value: object, names: frozenset[str]) -> Iterator[object]:
        if callable(value) or not hasattr(value, "__dict__"):
            raise _MayHaveEffects
        fields = vars(value)
        is_resource = isinstance(value, pulumi.Resource)
        yield {name: v for name, v in fields.items() if name in names or not is_resource}
        for name in sorted(names - fields.keys()):
            member = inspect.getattr_static(type(value), name, None)
            if isinstance(member, property) and is_resource:
                self.is_whole = False  # it gives an Output
            elif isinstance(member, FunctionType | property):
                self._add_function(getattr(member, "fget", member), value)
            else:
                yield member


def _in_module(module: ModuleType, names: frozenset[str]) -> Iterator[object]:
    if _IS_HARMLESS.fullmatch(module.__name__):
        yield module.__name__
    elif members := {
        name: getattr(module, name) for name in sorted(names) if hasattr(module, name)
    }:
        yield members
    else:
        raise _MayHaveEffects


def _codes_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes_in(constant)
