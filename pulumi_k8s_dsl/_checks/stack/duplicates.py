"""Two resources that are one object in the cluster."""

from ..._model.base.messages import quoted
from ..._model.records.findings import Findings
from ..._model.records.record import Place, Record
from .index import Stack

_RULE = "duplicate-object"
_NAME = ("metadata", "name")


def duplicate_findings(stack: Stack) -> Findings:
    """Two files that share objects are often variants, so they get only one finding."""
    firsts: dict[object, Record] = {}
    pairs: dict[object, list[tuple[Record, Record]]] = {}
    for one in stack.objects:
        if one.is_partial or not (one.is_named and one.name) or one.namespace is None:
            continue
        identity = one.provider, one.folder, one.type, one.namespace, one.name
        first = firsts.setdefault(identity, one)
        if first is not one and not (one.silences(_RULE) or first.silences(_RULE)):
            files = one if one.file == first.file else (one.file, first.file)
            pairs.setdefault(files, []).append((one, first))
    for (one, first), *others in pairs.values():
        other = Place(first, _NAME)
        message = f"{other} is also called {quoted(one.name)}, so both are one object; "
        more = f" (the two files share {len(others)} more)" if others else ""
        yield Place(one, _NAME).finding(_RULE, other, f"{message}rename or remove one{more}")
