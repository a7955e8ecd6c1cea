"""Two resources that are one object in the cluster."""

from .._base.findings import Findings
from .._base.messages import quoted
from .._objects.declaration import Declaration, Place
from .index import Stack

_NAME = ("metadata", "name")


def duplicate_findings(stack: Stack) -> Findings:
    firsts: dict[object, Declaration] = {}
    for one in stack.objects:
        if one.is_partial or not (one.is_named and one.name) or one.namespace is None:
            continue
        first = firsts.setdefault(
            (one.provider, one.folder, one.type, one.namespace, one.name), one
        )
        if first is not one:
            other = Place(first, _NAME)
            message = f"{other} is also called {quoted(one.name)}, so both are one object; "
            yield Place(one, _NAME).finding(
                "duplicate-object", other, message + "rename or remove one"
            )
