"""Pods that break the level of Pod Security in their namespace."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from ..._model.base.messages import quoted
from ..._model.records.findings import Findings
from ..._model.records.record import Place, Record
from ..._model.values.views import Undecided, at, value_at
from ..pods.pod_security import LATEST, violations
from .index import Stack

_LABEL = "pod-security.kubernetes.io/"
_MODES = {"enforce": "enforces", "warn": "warns at"}


def pods_in(stack: Stack) -> Iterator[Place]:
    """Each pod or template that is known as a whole, in a namespace that is known."""
    for record in stack.objects:
        if (path := record.kind.pod_path) is None or record.is_partial or not record.namespace:
            continue
        if type(value_at(record.view, *path, "spec")) is dict and not stack.is_patched(record):
            yield Place(record, path)


def admission_findings(stack: Stack) -> Findings:
    if "/Namespace" not in stack.types:
        return
    for pod in pods_in(stack):
        namespaces = stack.find("/Namespace", "", pod.owner.namespace)
        with suppress(Undecided):
            yield from _insecure(pod, [n for n in namespaces if n.provider == pod.owner.provider])


def _insecure(pod: Place, namespaces: Sequence[Record]) -> Findings:
    labels: dict[str, tuple[Any, Record]] = {}
    # A patch has the last word.
    for namespace in sorted(namespaces, key=lambda record: record.is_partial):
        given = at(namespace.view, "metadata", "labels") or {}
        labels |= {key: (at(given, key), namespace) for key in given if key.startswith(_LABEL)}
    reported = set()
    for mode, verb in _MODES.items():
        if _LABEL + mode not in labels:
            continue
        level, namespace = labels[_LABEL + mode]
        pinned = re.fullmatch(r"v1\.([0-9]{1,3})", labels.get(f"{_LABEL}{mode}-version", [""])[0])
        version = min(int(pinned[1]) if pinned else LATEST, pod.owner.settings.kubernetes or LATEST)
        other = Place(namespace, ("metadata", "labels", _LABEL + mode))
        for found in violations(at(pod.owner.view, *pod.path), level, version):
            if found.path not in reported:
                reported.add(found.path)
                message = f"{other} {verb} the level {quoted(level)}, which {found.message}"
                place = Place(pod.owner, pod.path + found.path)
                finding = place.finding("pod-security", other, message, mode == "enforce")
                yield finding._replace(stands_alone=True)  # since the pod will not start
