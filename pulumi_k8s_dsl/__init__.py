"""A typed builder DSL for Kubernetes resources in Pulumi programs.

with lease("x") as l:
    l.spec(holder_identity="node-1", lease_duration_seconds=15)
"""

import typing as _typing

from ._core.errors import DslError as DslError
from ._core.errors import DslWarning as DslWarning
from ._core.errors import InvalidResource as InvalidResource
from ._core.errors import InvalidValue as InvalidValue
from ._core.errors import RenderError as RenderError
from ._core.errors import UnknownField as UnknownField
from ._core.errors import UsageError as UsageError
from ._core.errors import WrongType as WrongType
from ._core.scope import scope as scope
from ._core.tree import unchecked as unchecked

if _typing.TYPE_CHECKING:
    from .api._top_level import *  # noqa: F403
else:
    # In the `else`, or type checkers would accept any misspelt factory.
    import importlib as _importlib

    from ._core.suggestions import did_you_mean as _did_you_mean
    from .api._index import TOP_LEVEL as _TOP_LEVEL

    __all__ = [*(n for n in globals() if not n.startswith("_") and n != "api"), *_TOP_LEVEL]

    def __getattr__(name):
        if name not in _TOP_LEVEL:
            hint = "" if name.startswith("_") else _did_you_mean(name, __all__)
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}{hint}")
        module, factory = _TOP_LEVEL[name]
        found = getattr(_importlib.import_module(f"{__name__}.api.{module}"), factory)
        return globals().setdefault(name, found)

    def __dir__():
        return __all__
