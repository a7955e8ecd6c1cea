"""The one schema model: plain data that the generator writes and the builders read.

Packages that users generated hold this data, so a change that old data does not satisfy needs a
new FORMAT, and a reader for the old one in `_bindings.load`.
"""

from __future__ import annotations

from typing import Any, Literal, TypedDict

FORMAT = 3  # each only adds to the one before
CEL = "x-kubernetes-validations"  # among the limits

Form = Literal[
    "string",
    "integer",
    "number",
    "boolean",
    "int-or-string",
    "quantity",
    "time",
    "micro-time",
    "asset",
    "any",
    "list",
    "map",
    "object",
]

# The last four are not Kubernetes objects: "chart" is what takes a scope's namespace.
Role = Literal["object", "patch", "list", "chart", "files", "provider", "other"]
CHART_ROLES = ("chart", "files")  # those that make other objects


class TypeFacts(TypedDict, total=False):
    form: Form
    of: TypeFacts  # the items of a list, or the values of a map
    shape: str  # an object's shape: "Probe" in the same module, "core.v1.Probe" in the API
    otherwise: TypeFacts  # what the field takes besides its own form
    loose: bool  # it is a guess, so it takes any other value too, which editors are not told
    either: list[Form]  # of a chart's value: the other forms that editors accept
    enum: list[Any]  # the values that are known; newer clusters may add more
    keys: list[str]  # the fields that identify an item of a list
    distinct: dict[str, Any]  # no two items agree in these fields (with defaults); if none, at all
    refers: list[str]  # the "group/Kind"s that may stand here; "*" is any
    fills: list[str]  # the fields of an object that a reference fills in
    selects: bool  # it is a selector of pods, for which a workload may stand
    limits: dict[str, Any]  # JSON Schema keywords that the server enforces


class FieldFacts(TypeFacts, total=False):
    wire: str  # the name in a manifest, if it is not the Python name
    sent: str  # the name that the SDK sends, if it is not the wire name
    required: bool
    secret: bool
    fixed: str  # the only value: a kind's apiVersion and kind
    doc: str
    also: str  # a second Python name: that of the built-in type's field


ShapeFacts = dict[str, FieldFacts]  # by Python name


class KindFacts(TypedDict, total=False):
    name: str  # "LeasePatch"
    role: Role
    shape: str
    sdk: str  # the class to create, below pulumi_kubernetes
    namespaced: bool
    unreadable: bool  # the SDK's class has no `get`
    without: list[str]  # fields of the shape that the resource does not take
    demands: list[str]  # arguments without which the SDK's constructor raises
    pod: list[str]  # the fields that lead to the pod template
    limits: dict[str, Any]  # of the whole object
    deprecated: str  # the CRD's warning about this version


class ChartFacts(TypedDict):
    name: str
    version: str
    pinned: dict[str, Any]  # arguments. A path that starts with a dot is relative to the package


class ModuleFacts(TypedDict, total=False):
    chart: ChartFacts  # if the kinds make one chart, and the other shapes are its values
    sdk: str  # the SDK module with the same shapes, below pulumi_kubernetes
    kinds: dict[str, KindFacts]  # by factory name
    shapes: dict[str, ShapeFacts]
    open: list[str]  # the shapes that keep fields which they do not describe
    docs: dict[str, str]  # by shape
    like: dict[str, str]  # by shape, the built-in one that it is a copy of: "core.v1.Container"
    aliases: dict[str, str]  # only in format 2: the shape for each name that is made from a path
