"""Finds the fields that a shortcut sets identically, and notes its calls on their node."""

from typing import Any

from ..._model.schema.shapes import Kind
from ..._model.values.nodes import Node
from ..code.expressions import Values
from ..code.literals import string
from ..code.statements import CALLS, MethodCall, is_keyword
from ..code.syntax import Atom, Brackets, Chain, Expression, Item, UsersCode

_KEY_REFS = {"secretKeyRef": "secret_key", "configMapKeyRef": "config_map_key"}
# By a volume's field: the keyword of `mount`, and the one field of the source that it sets.
_SOURCES = {
    "configMap": ("config_map", "name"),
    "secret": ("secret", "secretName"),
    "persistentVolumeClaim": ("claim", "claimName"),
    "hostPath": ("host_path", "path"),
}
_OF_A_MOUNT = {"readOnly": "read_only", "subPath": "sub_path"}


def mark_shortcuts(root: Node, kind: Kind, values: Values) -> None:
    if kind.shape.fixed == {"apiVersion": "networking.k8s.io/v1", "kind": "Ingress"}:
        _mark(root.values.get("spec"), "rules", _routes(root.values.get("spec"), values))
    pod: Any = None if kind.pod_path is None else root
    for wire in (*(kind.pod_path or ()), "spec"):
        pod = pod.values.get(wire) if type(pod) is Node else None
    if type(pod) is not Node:
        return
    lists = [
        items for wire, items in pod.values.items() if wire in ("containers", "initContainers")
    ]
    containers = [container for items in lists for container in _nodes(items)]
    if len(containers) == sum(len(items) if type(items) is list else 1 for items in lists):
        for container in containers:
            _mark(container, "env", _env_vars(container, values))
        _mark_mounts(pod, containers, values)


def _mark(node: Any, wire: str, calls: list[MethodCall] | None) -> None:
    if calls is not None:
        node.marks = {**node.marks, CALLS: {**node.marks.get(CALLS, {}), wire: calls}}


def _nodes(items: object) -> list[Node]:
    """The items of a list, unless one of them is unchecked."""
    return items if type(items) is list and all(type(item) is Node for item in items) else []


def _has(node: object, *required: str, optional: Any = ()) -> bool:
    """Whether `node` has these fields and no others, and none of them is unchecked."""
    given = node.values if type(node) is Node else {None: None}
    is_plain = all(map(_is_there, given.values()))
    return is_plain and {*required} <= given.keys() <= {*required, *optional}


def _is_there(value: object) -> bool:
    """To a shortcut, a None would mean that more than that field is left out."""
    if isinstance(value, UsersCode):
        return value.is_never_none
    return type(value) in (str, int, bool, Node, list, Atom)


def _env_vars(container: Node, values: Values) -> list[MethodCall] | None:
    entries: dict[str, Expression] = {}
    for item in (items := _nodes(container.values.get("env"))):
        source = item.values.get("valueFrom")
        field = next((field for field in _KEY_REFS if _has(source, field)), None)
        if type(item.values.get("name")) is not str:
            return None
        if _has(item, "name", "value"):
            entries[item.at("name")] = values.expression(item.at("value"), "value")
        elif (
            field
            and _has(item, "name", "valueFrom")
            and _has(ref := item.at("valueFrom", field), "name", "key")
        ):
            arguments = [("", values.expression(ref.at(key), key)) for key in ("name", "key")]
            entries[item.at("name")] = Chain(values.names.library).call(_KEY_REFS[field], arguments)
    if len(items) < 2 or len(entries) < len(items):
        return None
    if all(map(is_keyword, entries)):
        return [("env_vars", [(f"{name}=", value) for name, value in entries.items()])]
    mapping = Brackets("{", [(f"{string(name)}: ", value) for name, value in entries.items()], "}")
    return [("env_vars", [("", mapping)])]


def _mark_mounts(pod: Node, containers: list[Node], values: Values) -> None:
    """Only if the mounts bring in all of the volumes, and in their order."""
    waiting, marks = list(_nodes(pod.values.get("volumes"))), []
    for container in (c for c in containers if waiting and "volumeMounts" in c.values):
        calls: list[MethodCall] = []
        for mount in (mounts := _nodes(container.values["volumeMounts"])):
            if (
                not _has(mount, "name", "mountPath", optional=_OF_A_MOUNT)
                or type(mount.at("name")) is not str
            ):
                return
            items = [("", values.expression(mount.at(key), key)) for key in ("name", "mountPath")]
            if waiting and waiting[0].values.get("name") == mount.at("name"):
                if (source := _source(waiting.pop(0), values)) is None:
                    return
                items += source
            given = (wire for wire in _OF_A_MOUNT if wire in mount.values)
            items += [(f"{_OF_A_MOUNT[w]}=", values.expression(mount.at(w), w)) for w in given]
            calls.append(("mount", items))
        marks.append((container, calls if mounts else None))
    if marks and not waiting:
        _mark(pod, "volumes", [])
        for container, found in marks:
            _mark(container, "volumeMounts", found)


def _source(volume: Node, values: Values) -> list[Item] | None:
    empty = volume.values.get("emptyDir")
    if _has(volume, "name", "emptyDir") and _has(empty, optional=("medium", "sizeLimit")):
        return [("empty_dir=", values.expression(empty, ""))]
    for wire, (keyword, field) in _SOURCES.items():
        mode = volume.at(wire, "defaultMode") if wire in ("configMap", "secret") else None
        modes = {"defaultMode": ("default_mode=", Atom(oct(mode)))} if type(mode) is int else {}
        if _has(volume, "name", wire) and _has(volume.at(wire), field, *modes):
            source = f"{keyword}=", values.expression(volume.at(wire, field), field)
            return [source, *modes.values()]
    return None


def _routes(spec: object, values: Values) -> list[MethodCall] | None:
    rules = _nodes(spec.values.get("rules")) if type(spec) is Node else []
    calls: list[MethodCall] = []
    for rule in rules:
        is_plain = _has(rule, "http", optional=["host"]) and _has(rule.at("http"), "paths")
        if not (is_plain and (paths := _nodes(rule.at("http", "paths")))):
            return None
        for path in paths:
            service = path.at("backend", "service")
            is_plain = _has(path, "path", "pathType", "backend") and _has(
                path.at("backend"), "service"
            )
            if not (is_plain and _has(service, "name", "port")):
                return None
            if not (_has(service.at("port"), "number") or _has(service.at("port"), "name")):
                return None
            # An expression may be an Output, or the same host as another.
            fixed = [*service.at("port").values.values(), path.at("pathType")]
            if any(isinstance(v, UsersCode) for v in [*fixed, rules[1:] and rule.at("host")]):
                return None
            given = [("", service.at("name")), ("", *service.at("port").values.values())]
            if "host" in rule.values:
                given.append(("host=", rule.at("host")))
            given += [("path=", path.at("path")), ("path_type=", path.at("pathType"))]
            calls.append(("route", [(label, values.expression(v, "")) for label, v in given]))
    return calls if calls and len({rule.at("host") for rule in rules}) == len(rules) else None
