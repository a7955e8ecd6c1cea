"""A typed builder DSL for Kubernetes resources in Pulumi programs.

with lease("x") as l:
    l.spec(holder_identity="node-1", lease_duration_seconds=15)
"""

import typing as _typing

from ._dsl.builders.options import OptionsBuilder as OptionsBuilder
from ._dsl.builders.resource import ResourceBuilder as ResourceBuilder
from ._dsl.builders.shortcuts import config_map_key as config_map_key
from ._dsl.builders.shortcuts import pod_field as pod_field
from ._dsl.builders.shortcuts import remove as remove
from ._dsl.builders.shortcuts import secret_key as secret_key
from ._dsl.builders.waiting import skip_wait as skip_wait
from ._dsl.builders.waiting import wait_for as wait_for
from ._dsl.scopes.policy import policy as policy
from ._dsl.scopes.scope import scope as scope
from ._model.base.errors import DslError as DslError
from ._model.base.errors import DslWarning as DslWarning
from ._model.base.errors import InvalidResource as InvalidResource
from ._model.base.errors import InvalidValue as InvalidValue
from ._model.base.errors import Problem as Problem
from ._model.base.errors import RenderError as RenderError
from ._model.base.errors import UnknownField as UnknownField
from ._model.base.errors import UsageError as UsageError
from ._model.base.errors import WrongType as WrongType
from ._model.values.nodes import unchecked as unchecked

__version__ = "0.4.0"

if _typing.TYPE_CHECKING:
    from ._tools.notebook import notebook as notebook
    from .api._top_level import *  # noqa: F403
else:
    # In the `else`, or type checkers would accept any misspelt factory.
    import importlib as _importlib

    from ._model.base.messages import did_you_mean as _did_you_mean
    from ._model.schema.built_in import TOP_LEVEL as _TOP_LEVEL

    __all__ = [name for name in globals() if not name.startswith("_") and name != "api"]
    for _name in __all__:  # so that tracebacks and reprs give the name to import
        globals()[_name].__module__ = __name__
    __all__ += ["notebook", *_TOP_LEVEL]

    def __getattr__(name):
        if name == "notebook":  # a program pays nothing for it
            from ._tools.notebook import notebook

            return notebook
        if name not in _TOP_LEVEL:
            hint = "" if name.startswith("_") else _did_you_mean(name, __all__)
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}{hint}")
        module, factory = _TOP_LEVEL[name]
        found = getattr(_importlib.import_module(f"{__name__}.api.{module}"), factory)
        return globals().setdefault(name, found)

    def __dir__():
        return __all__
