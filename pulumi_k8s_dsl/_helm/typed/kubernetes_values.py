"""Which of a chart's values are Kubernetes' own types, and the copies that stand for those.

A chart merges such a value with its default, and may run a template in any text of it. So a copy
demands no field, keeps unknown ones and converts nothing.
"""

import re
from collections.abc import Collection
from typing import Any, NamedTuple, cast

from ..._checks.crds.python_names import snake_case
from ..._model.schema.facts import FieldFacts, ShapeFacts
from ..._model.schema.shapes import Shape, ValueType, catalog_of

_MORE = r"(extra_|additional_)?"
# By a pattern for the key. Brackets stand for a list.
_TYPES = {
    r"resources": "ResourceRequirements",
    r"(\w+_)?pod_security_context": "PodSecurityContext",
    r"(\w+_)?container_security_context": "SecurityContext",
    r"security_context": "SecurityContext PodSecurityContext",
    r"(custom_)?(liveness|readiness|startup)_probe": "Probe",
    r"affinity": "Affinity",
    r"node_affinity": "NodeAffinity",
    r"lifecycle(_hooks)?": "Lifecycle",
    r"(pod_)?dns_config": "PodDNSConfig",
    rf"{_MORE}tolerations": "[Toleration]",
    r"topology_spread_constraints": "[TopologySpreadConstraint]",
    rf"{_MORE}env(s|_vars)?": "[EnvVar]",
    rf"{_MORE}envs?_from": "[EnvFromSource]",
    rf"{_MORE}volumes": "[Volume]",
    rf"{_MORE}volume_mounts": "[VolumeMount]",
    rf"{_MORE}(init_|sidecar_)?containers|sidecars": "[Container]",
    r"host_aliases": "[HostAlias]",
    r"image_pull_secrets": "[LocalObjectReference]",
}
_OF_A_CLAIM = re.compile(r"(?i)persist|volume|storage|pvc|claim")  # whose `resources` are others
_KEPT = ("enum", "fills", "keys", "refers", "selects", "wire")


class Original(NamedTuple):
    shape: Shape
    is_list: bool


def originals_for(path: tuple[str, ...], beside: Collection[str]) -> list[Original]:
    """Two, if the name is used for both. `beside` are the other keys of the same map."""
    key = snake_case(path[-1])
    found = next((names for pattern, names in _TYPES.items() if re.fullmatch(pattern, key)), "")
    if key == "resources" and _OF_A_CLAIM.search(" ".join(path[-3:])):
        return []
    names = found.strip("[]").split()
    if names[1:] and not {"podSecurityContext", "containerSecurityContext"}.isdisjoint(beside):
        names = names[:1] if "podSecurityContext" in beside else names[1:]
    return [Original(_core(name), found[0] == "[") for name in names]


def _core(name: str) -> Shape:
    return catalog_of("core.v1").shape(name)


def full_name(shape: Shape) -> str:
    return f"{shape.catalog.sdk}.{shape.name}"


class Copies:
    """Each has the name of its original."""

    def __init__(self) -> None:
        self.shapes: dict[str, ShapeFacts] = {}
        self.like: dict[str, str] = {}

    def add(self, original: Shape) -> str:
        if original.name not in self.like:
            self.like[original.name] = full_name(original)
            self.shapes[original.name] = self.fields_of(original)
        return original.name

    def fields_of(self, original: Shape) -> ShapeFacts:
        return {name: self._loose(field.type) for name, field in original.fields.items()}

    def _loose(self, type_: ValueType) -> FieldFacts:
        facts: dict[str, Any] = {"form": type_.form, "loose": True}
        facts |= {key: value for key, value in type_.facts.items() if key in _KEPT}
        if type_.form == "object":
            facts["shape"] = self.add(type_.shape)
        elif "of" in type_.facts:
            facts["of"] = self._loose(type_.of)
        return cast(FieldFacts, facts)
