"""Two resources that are one object in the cluster."""

from collections.abc import Iterator

from .._base.messages import quoted
from .index import Stack
from .objects import Fault, Place, StackObject

_NAME = ("metadata", "name")


def duplicate_faults(stack: Stack) -> Iterator[Fault]:
    firsts: dict[object, StackObject] = {}
    for one in stack.objects:
        if one.is_partial or not (one.is_named and one.name) or one.namespace is None:
            continue
        first = firsts.setdefault(
            (one.provider, one.folder, one.type, one.namespace, one.name), one
        )
        if first is not one:
            other = Place(first, _NAME)
            message = f"{other} is also called {quoted(one.name)}, so both are one object; "
            yield Fault(
                "duplicate-object", Place(one, _NAME), other, message + "rename or remove one"
            )
