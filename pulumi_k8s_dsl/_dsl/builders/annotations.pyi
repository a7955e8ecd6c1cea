# Types for the signatures of shortcuts and of generated stubs. Only type checkers read this file.

from collections.abc import Awaitable, Mapping, Sequence
from typing import TypeAlias, TypeVar

from pulumi import Output

from ...api.core.v1 import EmptyDirVolumeSourceArgs as EmptyDirVolumeSourceArgs
from ...api.core.v1 import EnvVarSourceArgs as EnvVarSourceArgs
from ...api.core.v1 import EnvVarSourceArgsBuilder
from .options import Creates

T = TypeVar("T")

# What a method or a keyword takes.
One: TypeAlias = T | Output[T | None] | Awaitable[T | None] | None
Items: TypeAlias = Sequence[T | Output[T] | Awaitable[T]]
Many: TypeAlias = One[T | Items[T]]
Entries: TypeAlias = One[Mapping[str, One[T]]]
Data: TypeAlias = Mapping[str, object]
Ref: TypeAlias = T | Creates[T]
EnvValue: TypeAlias = One[str] | EnvVarSourceArgs | EnvVarSourceArgsBuilder | Data
