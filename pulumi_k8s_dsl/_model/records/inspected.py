"""A view: an object as the plain data that rules, the checks of the stack and the SDK get."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..base.call_sites import Site
from ..base.messages import Path
from ..schema.shapes import ValueType
from ..values.views import Tree
from .findings import Finding

# What each OPAQUE of a view stands for, with the type of its field.
OpaqueValues = Mapping[Path, tuple[ValueType, Any]]


class Inspected(NamedTuple):
    view: Tree
    opaque: OpaqueValues
    sites: Mapping[Path, Site]  # a path that is not here has the site of what is around it
    is_sendable: bool  # with its opaque values put back, the view is what the SDK gets
    findings: Sequence[Finding]
