"""`drop`. A transform cannot remove a resource, so the provider runs this as a post-renderer."""

import json
import re
import subprocess
import sys
from collections.abc import Sequence
from typing import Any

from ..._model.base.errors import DslError
from ..._model.records.makers import Maker
from ..._model.records.record import Record
from .wanted import Wanted

ARGUMENTS = ["-m", "pulumi_k8s_dsl._helm.sources.drops"]


def post_renderer(calls: Sequence[Wanted], namespace: object, own: Sequence[object]) -> Any:
    """`own` is the command of the user's own post-renderer, which runs first."""
    arguments = [*ARGUMENTS, json.dumps(calls), namespace or "", *own]
    return {"command": sys.executable, "args": arguments}


def as_written(arguments: Sequence[Any]) -> list[Any]:
    """Those of a post-renderer, without the lines of our calls, which move with any other line."""
    if arguments[: len(ARGUMENTS)] != ARGUMENTS:
        return [*arguments]
    calls, _, *own = arguments[len(ARGUMENTS) :]
    return [f"drop {w.kind} {w.name}" for w in _read(calls)] + own


def _read(calls: str) -> list[Wanted]:
    every = (Wanted(*call) for call in json.loads(calls))
    return [wanted._replace(chart=Maker(*wanted.chart)) for wanted in every]


def manifests_in(text: str) -> list[tuple[str, list[dict[str, Any]]]]:
    """The text of each document that Helm printed, with its objects. A List has several."""
    from ..._model.yaml.documents import read_documents  # the program itself never needs PyYAML

    parts = re.split(r"(?m)^(?=---(?:\s|$))", text)
    return [(part, [found.value for found in read_documents(part, "<helm>")]) for part in parts]


def without_drops(text: str, calls: str, namespace: str) -> str:
    """Each edit among the `calls` must match one of the objects that remain."""
    parts, every = manifests_in(text), _read(calls)
    bodies = [body for _, inside in parts for body in inside]
    objects = [Record(body=body, default_namespace=namespace or None) for body in bodies]
    dropped = {id(wanted.one_of(objects).body) for wanted in every if wanted.call == "drop"}
    for wanted in every:
        if wanted.call == "edit":
            wanted.one_of([record for record in objects if id(record.body) not in dropped])
    result: list[str] = []
    for part, inside in parts:
        kept = [manifest for manifest in inside if id(manifest) not in dropped]
        rewritten = (f"---\n{json.dumps(manifest, ensure_ascii=False)}\n" for manifest in kept)
        result += [part] if len(kept) == len(inside) else rewritten
    return "".join(result)


def _main(calls: str, namespace: str, *own: str) -> int | str:
    data = sys.stdin.buffer.read()
    if own:
        done = subprocess.run(own, input=data, stdout=subprocess.PIPE)
        if done.returncode:
            return done.returncode
        data = done.stdout
    try:
        sys.stdout.buffer.write(without_drops(data.decode(), calls, namespace).encode())
    except DslError as error:
        return str(error)
    return 0


if __name__ == "__main__":
    sys.exit(_main(*sys.argv[1:]))
