"""Reads the installed SDK, and the facts that it lacks, into the schema model."""

import enum
import inspect
import sys
import typing
from collections import abc
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, Literal

import pulumi
import pulumi_kubernetes

from pulumi_k8s_dsl._checks.crds.python_names import snake_case
from pulumi_k8s_dsl._model.base import sdk
from pulumi_k8s_dsl._model.schema.facts import (
    FieldFacts,
    Form,
    KindFacts,
    ModuleFacts,
    Role,
    ShapeFacts,
    TypeFacts,
)
from pulumi_k8s_dsl._model.schema.sdk_classes import sdk_module

from . import references, required, server_facts

_ROLES: dict[str, Role] = {
    "helm.v3.Release": "chart",
    "helm.v4.Chart": "chart",
    "kustomize.v2.Directory": "chart",
    "yaml.v2.ConfigFile": "files",
    "yaml.v2.ConfigGroup": "files",
    "Provider": "provider",
}
_SUPERSEDED = {"helm.v3.Chart"}
_SECRET_FIELDS = (
    *("core.v1.Secret.data", "core.v1.Secret.stringData"),
    *(".Provider.kubeconfig", "helm.*.RepositoryOpts.password"),
)
# The constructor of pulumi-kubernetes 4.30 raises without it.
_ONCE_DEMANDED = ("apps.v1.ControllerRevision.revision",)

# No server that we can run serves these. The rest of such kinds are namespaced.
_ALSO_CLUSTER_SCOPED = {
    "AuditSink",
    "ClusterCIDR",
    "PodSecurityPolicy",
    "ResourcePoolStatusRequest",
    "Status",
}

_FORMS: dict[frozenset[Any], Form] = {
    frozenset({str}): "string",
    frozenset({int}): "integer",
    frozenset({float}): "number",
    frozenset({bool}): "boolean",
    frozenset({int, str}): "int-or-string",
    frozenset({pulumi.Asset, pulumi.Archive}): "asset",
    frozenset({Any}): "any",
}


def read_sdk() -> dict[str, ModuleFacts]:
    """The facts of every module, by its name below `pulumi_k8s_dsl.api`."""
    root = Path(pulumi_kubernetes.__file__).parent
    names = sorted(".".join(folder.parts[-2:]) for folder in root.glob("*/v[0-9]*"))
    server = _Server(server_facts.read())
    modules = {name: _Module(name, server).read() for name in names}
    modules["provider"] = _Module("", server).read()
    modules["apiextensions"] = _custom_resources()
    for name, facts in modules.items():
        for kind in facts["kinds"].values():
            if kind["role"] in ("object", "patch") and (
                route := _pod(modules, name, kind["shape"])
            ):
                kind["pod"] = route
    return modules


class _Server:
    def __init__(self, facts: dict[str, Any]) -> None:
        self.namespaced: dict[str, bool] = facts["namespaced"]
        self._fields: dict[str, dict[str, Any]] = facts["fields"]
        self._in_any_version: dict[tuple[str, str], dict[str, Any]] = {}
        for name, found in self._fields.items():
            group, _, rest = name.split(".", 2)
            self._in_any_version[group, rest] = found

    def field(self, name: str) -> dict[str, Any]:
        if name in self._fields or name.startswith(".") or "core" in name.split(".")[:1]:
            return self._fields.get(name, {})
        # Another version tells a time or a quantity, but its enums may differ.
        group, _, rest = name.split(".", 2)
        groups = ("apps", "networking", "policy") if group == "extensions" else (group,)
        found: dict[str, Any] = next(
            (f for g in groups if (f := self._in_any_version.get((g, rest)))), {}
        )
        return {key: value for key, value in found.items() if key != "enum"}


class _Module:
    def __init__(self, name: str, server: _Server) -> None:
        self.name = name
        self.server = server
        self.members = dict(inspect.getmembers(sdk_module(name), _is_own_class))

    def read(self) -> ModuleFacts:
        shapes = {
            name.removesuffix("Args"): self._shape(name.removesuffix("Args"), cls)
            for name, cls in self.members.items()
            if name.endswith("Args") and cls.__module__.endswith("._inputs")
            if not (
                name.endswith("PatchArgs") and name.replace("PatchArgs", "Args") in self.members
            )
        }
        kinds = {}
        for name, cls in self.members.items():
            if issubclass(cls, pulumi.Resource) and self._qualified(name) not in _SUPERSEDED:
                kinds[snake_case(name)] = self._kind(name, cls, shapes)
        return {"sdk": self.name, "kinds": kinds, "shapes": dict(sorted(shapes.items()))}

    def _qualified(self, name: str) -> str:
        return f"{self.name}.{name}".lstrip(".")

    def _kind(self, name: str, cls: type, shapes: dict[str, ShapeFacts]) -> KindFacts:
        home = vars(sys.modules[cls.__module__])
        args = home.get(f"{name}InitArgs") or home[f"{name}Args"]
        base = name.removesuffix("Patch")
        own = self._shape(base, args)
        fields = shapes.setdefault(base, own)
        assert own.keys() <= fields.keys(), name
        role = _ROLES.get(self._qualified(name)) or (
            "patch" if base != name else "list" if name.endswith("List") else "object"
        )
        facts: KindFacts = {"name": name, "role": role, "shape": base, "sdk": self._qualified(name)}
        if role == "chart" or (role in ("object", "patch") and self._is_namespaced(base, fields)):
            facts["namespaced"] = True
        if not hasattr(cls, "get"):
            facts["unreadable"] = True
        if without := [field for field in fields if field not in own]:
            facts["without"] = without
        if demands := [
            name
            for name, needed in _parameters(args).items()
            if needed
            or (_matches(f"{self._qualified(base)}.{name}", _ONCE_DEMANDED) and role == "object")
        ]:
            facts["demands"] = demands
        return facts

    def _is_namespaced(self, kind: str, fields: dict[str, FieldFacts]) -> bool:
        group = fields["api_version"]["fixed"].rpartition("/")[0]
        return self.server.namespaced.get(f"{group}/{kind}", kind not in _ALSO_CLUSTER_SCOPED)

    def _shape(self, shape: str, cls: Any) -> ShapeFacts:
        hints = typing.get_type_hints(cls.__init__, localns=vars(pulumi.output))
        needed = _parameters(cls)
        fields = {
            python.lstrip("_"): self._field(shape, python, sent, hints[python], needed[python])
            for python, sent in (sdk.sent_names(cls, tuple(needed)) or {}).items()
        }
        return dict(sorted(fields.items()))

    def _field(self, shape: str, python: str, sent: str, hint: object, needed: bool) -> FieldFacts:
        # The SDK sends these with underscores, and the provider puts the dashes back.
        wire = sent.replace("_", "-") if sent.startswith("x_kubernetes_") else sent
        name = f"{self.name}.{shape}.{wire}"
        type_ = self._type(hint)
        facts: FieldFacts = {"wire": wire} if wire != python.lstrip("_") else {}
        if sent != wire:
            facts["sent"] = sent
        if wire in ("apiVersion", "kind") and "enum" in type_:
            facts["fixed"] = type_.pop("enum")[0]
        self._refine(type_, name, hint)
        facts.update(typing.cast(FieldFacts, type_))
        if _matches(name, required.ALSO_REQUIRED) or (
            needed and not _matches(name, required.NOT_REQUIRED)
        ):
            facts["required"] = True
        if _matches(name, _SECRET_FIELDS):
            facts["secret"] = True
        return facts

    def _refine(self, type_: TypeFacts, name: str, hint: object) -> None:
        """Add what the server and our own tables know."""
        leaf = type_
        while "of" in leaf:
            leaf = leaf["of"]
        found = self.server.field(name)
        if leaf["form"] == "string":
            leaf["form"] = found.get("form", "string")
        if "enum" in found:
            leaf["enum"] = found["enum"]
        if "format" in found:
            leaf["limits"] = {"format": found["format"]}
        if "distinct" in found and type_["form"] == "list":
            type_["distinct"] = found["distinct"]
        if type_["form"] == "list" and leaf["form"] == "object":
            item = _alternatives(typing.get_args(_alternatives(hint)[0])[0])[0]
            readable = [key for key in ("name", "host") if key in _parameters(item)][:1]
            if keys := list(dict.fromkeys(found.get("keys", [])[:1] + readable)):
                type_["keys"] = keys
        kinds = next((k for p, k in references.KINDS.items() if fnmatchcase(name, p)), None)
        fills = references.FILLS.get(leaf.get("shape", "").rpartition(".")[2])
        if kinds and (leaf["form"] == "string" or fills) and name != ".Provider.namespace":
            leaf["refers"] = kinds
            if fills:
                leaf["fills"] = fills
        if any(fnmatchcase(name, pattern) for pattern in references.SELECTORS):
            type_["selects"] = True

    def _type(self, hint: object) -> TypeFacts:
        first, *others = options = _alternatives(hint)
        origin, arguments = typing.get_origin(first), typing.get_args(first)
        if origin is Literal:
            return {"form": "string", "enum": list(arguments)}
        if origin is abc.Sequence:
            return {"form": "list", "of": self._type(arguments[0])}
        if origin is abc.Mapping:
            values = self._type(arguments[1])
            return values if values["form"] == "any" else {"form": "map", "of": values}
        if frozenset(options) in _FORMS:
            return {"form": _FORMS[frozenset(options)]}
        home = first.__module__.removeprefix("pulumi_kubernetes.").removesuffix("_inputs")
        shape = first.__name__.removesuffix("Args")
        if shape.endswith("Patch") and shape != "JSONPatch":
            shape = shape.removesuffix("Patch")
        facts: TypeFacts = {
            "form": "object",
            "shape": shape if home.rstrip(".") == self.name else home + shape,
        }
        if others:
            facts["otherwise"] = self._type(others[0])
        return facts


def _is_own_class(member: object) -> bool:
    return type(member) is type and member.__module__.startswith("pulumi_kubernetes.")


def _parameters(args: type[Any]) -> dict[str, bool]:
    """Whether the SDK requires each argument."""
    _, *parameters = inspect.signature(args.__init__).parameters.values()
    return {parameter.name: parameter.default is parameter.empty for parameter in parameters}


def _alternatives(hint: object) -> list[Any]:
    """The members of a union, without None, the SDK's enums, and the wrappers of `Input`."""

    def members(hint: Any) -> Iterator[Any]:
        origin = typing.get_origin(hint)
        if origin is typing.Union:
            for member in typing.get_args(hint):
                yield from members(member)
        elif origin in (abc.Awaitable, pulumi.Output) or hint is type(None):
            return
        elif not isinstance(hint, enum.EnumMeta):
            yield hint

    found = list(dict.fromkeys(members(hint)))
    return sorted(found, key=lambda member: not _is_own_class(member))


def _matches(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def _pod(modules: dict[str, ModuleFacts], module: str, shape: str) -> list[str] | None:
    """The fields that lead from a workload to its pod template."""
    home, _, local = shape.rpartition(".")
    if local == "PodTemplateSpec":
        return []
    fields = modules[home or module]["shapes"][local]
    for name in ("spec", "job_template", "template"):
        below = fields.get(name, {}).get("shape")
        if below and (route := _pod(modules, home or module, below)) is not None:
            return [name, *route]
    return None


def _custom_resources() -> ModuleFacts:
    fields: dict[str, FieldFacts] = {
        "api_version": {"wire": "apiVersion", "form": "string"},
        "kind": {"form": "string"},
        "metadata": {"form": "object", "shape": "meta.v1.ObjectMeta"},
        "spec": {"form": "any"},
    }
    roles: dict[str, Role] = {"CustomResource": "object", "CustomResourcePatch": "patch"}
    kinds: dict[str, KindFacts] = {
        snake_case(n): {
            "name": n,
            "role": r,
            "shape": "CustomResource",
            "sdk": f"apiextensions.{n}",
        }
        for n, r in roles.items()
    }
    return {"kinds": kinds, "shapes": {"CustomResource": fields}, "open": ["CustomResource"]}
