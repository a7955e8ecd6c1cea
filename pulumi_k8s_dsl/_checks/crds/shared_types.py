"""Finds Kubernetes' own types in a CRD, which spells each of them out in full.

A copy keeps its own shape, since the CRD decides which fields there are and what is valid.
"""

from ..._model.schema.facts import ModuleFacts
from ..._model.schema.kinds import is_copy_of
from ..._model.schema.shapes import Catalog, Shape

# Those inside them are found from their place.
_CORE = """
    Affinity Container EnvFromSource EnvVar EnvVarSource Lifecycle NodeAffinity NodeSelector
    PersistentVolumeClaimSpec PodDNSConfig PodSecurityContext PodSpec PodTemplateSpec Probe
    ResourceRequirements SecretKeySelector SecurityContext ServicePort ServiceSpec Toleration
    TopologySpreadConstraint Volume VolumeMount ContainerPort
"""
_TYPES = [
    *(f"core.v1.{name}" for name in _CORE.split()),
    "meta.v1.LabelSelector",
    "batch.v1.JobSpec",
]


def mark_built_in_types(facts: ModuleFacts) -> None:
    catalog = Catalog("", facts)
    known = [catalog.shape(name) for name in _TYPES]
    like: dict[str, str] = {}

    def mark(shape: Shape, original: Shape) -> None:
        like[shape.name] = f"{original.catalog.sdk}.{original.name}"
        for wire in shape.by_wire.keys() & original.by_wire.keys():
            own, theirs = shape.by_wire[wire], original.by_wire[wire]
            if theirs.name not in shape.fields:
                own.facts["also"] = theirs.name
            inner, other = own.type.innermost, theirs.type.innermost
            if inner.form == other.form == "object" and inner.shape.catalog is catalog:
                if "keys" in theirs.facts and own.type.form == "list":
                    own.facts["keys"] = [
                        *dict.fromkeys(theirs.facts["keys"] + own.facts.get("keys", []))
                    ]
                if inner.shape.by_wire.keys() & other.shape.by_wire.keys():
                    mark(inner.shape, other.shape)

    for shape in map(catalog.shape, facts["shapes"]):  # each comes before those inside it
        found = [] if shape.name in like else [other for other in known if is_copy_of(shape, other)]
        if found:
            best = max(found, key=lambda other: len(other.by_wire.keys() & shape.by_wire.keys()))
            is_twin = best.name == "SecretKeySelector" and "ConfigMap" in shape.name[-20:]
            mark(shape, catalog.shape("core.v1.ConfigMapKeySelector") if is_twin else best)
    if like:
        facts["like"] = dict(sorted(like.items()))
