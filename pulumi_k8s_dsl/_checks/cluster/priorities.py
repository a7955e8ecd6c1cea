"""PriorityClasses."""

from ..._model.base.messages import quoted
from ..._model.records.findings import Finding, Findings
from ..._model.values.views import Tree, at, entries
from ..rules.rule import Rules, rule

_HIGHEST_FOR_USERS = 1_000_000_000
_SYSTEM_CLASSES = {"system-cluster-critical": 2_000_000_000, "system-node-critical": 2_000_001_000}


@rule("system-priority", "metadata")
def _system_prefix_is_reserved(metadata: Tree) -> Findings:
    for field in ("name", "generateName"):
        for path, name in entries(metadata, field):
            if name.startswith("system-") and name not in _SYSTEM_CLASSES:
                message = f'{quoted(name)} starts with "system-", which Kubernetes keeps for itself'
                yield Finding(path, message)


@rule("priority-value")
def _value_fits_class(priority_class: Tree) -> Findings:
    name, value = at(priority_class, "metadata", "name"), at(priority_class, "value")
    if value is None:
        return
    if name in _SYSTEM_CLASSES and value != _SYSTEM_CLASSES[name]:
        yield Finding(("value",), f"is always {_SYSTEM_CLASSES[name]} for {name}, got {value}")
    elif name not in _SYSTEM_CLASSES and value > _HIGHEST_FOR_USERS:
        message = f"must be {_HIGHEST_FOR_USERS} or less, got {value}; the rest is for the system"
        yield Finding(("value",), message)


RULES: Rules = {"scheduling.PriorityClass": [_system_prefix_is_reserved, _value_fits_class]}
