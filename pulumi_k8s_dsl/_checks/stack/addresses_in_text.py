"""A Service's name in a variable or an argument, by which no pod could reach it."""

import re
from collections.abc import Iterator

from ..._model.base.messages import Path, quoted
from ..._model.records.findings import Findings
from ..._model.records.record import Place, Record
from ..._model.values.views import entries, value_at
from .index import Stack

_HOST = r"(?P<name>[a-z][a-z0-9-]*)(\.(?P<namespace>[a-z0-9-]+)(\.svc[\w.]*)?)?"
_ADDRESSES = (
    re.compile(rf"://([^/@\s]*@)?{_HOST}(?![\w.@-])"),
    re.compile(rf"(?<![\w./:@-]){_HOST}:[0-9]{{2,5}}(?![\w.-])"),
)
_NAME_OF_A_HOST = re.compile(r".*(ADDR|ADDRESS|HOST|HOSTNAME|SERVER)", re.IGNORECASE)


def address_findings(stack: Stack) -> Findings:
    services = (record for found in stack.types.get("/Service", {}).values() for record in found)
    if not any(record.gets_suffix or not record.has_namespace for record in services):
        return
    for source in stack.objects:
        for path, name, namespace in _hosts_in(source):
            place, is_typed = Place(source, path), source.origin.is_literal(path)
            targets = stack.find("/Service", namespace or source.namespace, name)
            if targets and is_typed and all(target.gets_suffix for target in targets):
                message = (
                    f"Pulumi adds a suffix to the name of {Place(targets[0])}, so no host is "
                    f"called {quoted(name)}; pass its .url() or .host(), or give it a fixed name"
                )
                yield place.finding("name-will-differ", Place(targets[0]), message)
            elif not (targets or is_typed or namespace) and source.namespace is not None:
                others = (t for found in stack.named("/Service", name).values() for t in found)
                if other := next((t for t in others if t.namespace is not None), None):
                    message = (
                        f"{Place(other)} is elsewhere; set its namespace, so its .url() has it"
                    )
                    yield place.finding("wrong-namespace", Place(other), message)


def _hosts_in(record: Record) -> Iterator[tuple[Path, str, str | None]]:
    for path, text, variable in _texts_in(record):
        found = [match for pattern in _ADDRESSES for match in pattern.finditer(text)]
        if _NAME_OF_A_HOST.fullmatch(variable) and (whole := re.fullmatch(_HOST, text)):
            found.append(whole)
        yield from dict.fromkeys((path, match["name"], match["namespace"]) for match in found)


def _texts_in(record: Record) -> Iterator[tuple[Path, str, str]]:
    """Each with the name of its variable or its key."""
    if record.type == "/ConfigMap":
        yield from ((path, text, str(path[1])) for path, text in entries(record.view, "data", "*"))
    if record.kind.pod_path is None:
        return
    for field in ("containers", "initContainers"):
        for at, container in entries(record.view, *record.kind.pod_path, "spec", field, "*"):
            for path, text in entries(container, "env", "*", "value"):
                yield at + path, text, str(value_at(container, *path[:2], "name"))
            for words in ("command", "args"):
                yield from ((at + path, text, "") for path, text in entries(container, words, "*"))
