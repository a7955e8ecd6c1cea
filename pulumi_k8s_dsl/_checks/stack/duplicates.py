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
    for record in stack.objects:
        if record.is_partial or not (record.is_named and record.name) or record.namespace is None:
            continue
        identity = record.provider, record.folder, record.type, record.namespace, record.name
        first = firsts.setdefault(identity, record)
        if first is not record and not (record.silences(_RULE) or first.silences(_RULE)):
            files = record if record.file == first.file else (record.file, first.file)
            pairs.setdefault(files, []).append((record, first))
    for (record, first), *others in pairs.values():
        other = Place(first, _NAME)
        message = f"{other} is also called {quoted(record.name)}, so both are one object; "
        more = f" (the two files share {len(others)} more)" if others else ""
        # Of two files, only one may be applied, and Helm's hooks run one after the other.
        is_certain = not (record.file or record.is_in_release or first.is_in_release)
        message += f"rename or remove one{more}"
        yield Place(record, _NAME).finding(_RULE, other, message, is_certain)
