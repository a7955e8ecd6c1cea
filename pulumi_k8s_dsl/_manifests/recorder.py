"""Stands in for the Pulumi engine, inside the program's own process."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

import grpc
import pulumi

from .._core import sdk
from .._core.engine import Onlooker, Recording
from .._core.errors import RenderError
from .._core.sdk import engine_pb2, resource_pb2
from .._core.sites import Site, call_site, quoted
from . import outputs, wire

STACK_TYPE = "pulumi:pulumi:Stack"


class Record(NamedTuple):
    token: str
    name: str
    inputs: dict[str, Any] | None  # None if the resource is no manifest


class _Declared(NamedTuple):
    """A resource at the moment of its constructor: the SDK's requests come in any order."""

    site: Site
    resource: pulumi.Resource | None = None
    urn: str = ""


class Recorder(Recording):
    """Both the resource monitor and the log service."""

    def __init__(
        self, project: str, stack: str, stand_ins: Mapping[str, Mapping[str, Any]], shortcut: bool
    ) -> None:
        self.onlooker = Onlooker(self._note)
        self.warnings: list[str] = []
        self.errors: list[str] = []
        self.calls: list[str] = []
        self.unused_stand_ins = set(stand_ins)
        self._prefix = f"urn:pulumi:{stack}::{project}::"
        self._stand_ins = stand_ins
        self._shortcut = shortcut
        self._declared: list[_Declared] = []
        self._records: dict[str, Record] = {}
        self._skipped: set[str] = set()
        self._state: dict[str, dict[str, Any]] = {}
        self._transforms: dict[str, list[Any]] = {}  # by URN, with those of its ancestors
        self._stack_transforms: list[Any] = []

    def _note(self, resource: pulumi.Resource) -> None:
        self._declared.append(_Declared(call_site(), resource))

    def watching_children(self) -> Onlooker:
        return Onlooker(self._note, skip=1)  # the resource itself is noted already

    async def in_declared_order(self) -> list[Record]:
        sites: dict[str, Site] = {}
        for site, resource, urn in self._declared:
            if resource is not None:
                if "urn" not in vars(resource):  # its constructor raised, and that was caught
                    continue
                urn = await resource.urn.future() or ""
            if urn in sites:
                record = self._records[urn]
                raise RenderError(
                    f"{site}  duplicate URN {urn}: {record.token.rpartition(':')[2]} "
                    f"{quoted(record.name)} is already declared at {sites[urn]}"
                )
            sites[urn] = site
        order = [*sites, *sorted(self._records.keys() - sites.keys())]
        return [self._records[urn] for urn in order if urn in self._records]

    def can_skip(self) -> bool:
        observers = sdk.inherited_transformations(None)
        return self._shortcut and not self._stack_transforms and observers == [self.onlooker]

    def add(self, token: str, name: str, manifest: dict[str, Any], site: Site) -> None:
        urn = f"{self._prefix}{token}::{name}"
        self._declared.append(_Declared(site, urn=urn))
        self._skipped.add(urn)
        self._record(urn, token, name, manifest)

    def _record(self, urn: str, token: str, name: str, inputs: dict[str, Any] | None) -> None:
        if inputs is not None and not (token.endswith("List") and "items" in inputs):
            inputs = outputs.with_name(inputs, name)
        self._records.setdefault(urn, Record(token, name, inputs))
        self.unused_stand_ins.discard(_stand_in_key(token, name))

    def _urn(self, request: Any) -> str:
        parent = request.parent.split("::")[2] if request.parent else STACK_TYPE
        ancestry = "" if parent == STACK_TYPE else f"{parent}$"
        return f"{self._prefix}{ancestry}{request.type}::{request.name}"

    def _answer(self, urn: str, request: Any, values: dict[str, Any]) -> Any:
        given = self._stand_ins.get(_stand_in_key(request.type, request.name), {})
        values = outputs.overlaid(values, dict(given))
        for key in values.keys() & set(request.additionalSecretOutputs):
            values[key] = wire.secret(wire.revealed(values[key]))
        self._state[urn] = values
        return wire.struct(values)

    def _transformed(self, urn: str, request: Any) -> Any:
        """The inputs after the `transforms`, which it is the engine's job to call."""
        self._transforms[urn] = [*request.transforms, *self._transforms.get(request.parent, ())]
        properties = request.object
        for callback in [*self._transforms[urn], *self._stack_transforms]:
            question = resource_pb2.TransformRequest(
                type=request.type,
                name=request.name,
                custom=request.custom,
                parent=request.parent,
                properties=properties,
            )
            properties = _call_back(callback, question).properties
        return properties

    def RegisterResource(self, request: Any) -> Any:
        urn = self._urn(request)
        if request.type == STACK_TYPE:
            return resource_pb2.RegisterResourceResponse(urn=urn)
        if urn in self._skipped:  # `.resource` was read after all
            inputs = self._records[urn].inputs or {}
        else:
            inputs = wire.plain(self._transformed(urn, request))
        is_object = request.custom and request.type.startswith("kubernetes:") and "kind" in inputs
        if request.custom or request.remote:
            self._record(urn, request.type, request.name, inputs if is_object else None)
        if is_object:
            inputs = outputs.of_object(self._records[urn].inputs or {})
        answer = self._answer(urn, request, inputs)
        given_id = "" if is_object else str(self._state[urn].get("id", ""))
        return resource_pb2.RegisterResourceResponse(urn=urn, id=given_id, object=answer)

    def ReadResource(self, request: Any) -> Any:
        urn = self._urn(request)
        self._record(urn, request.type, request.name, None)
        is_object = request.type.startswith("kubernetes:") and ":helm.sh/" not in request.type
        known = outputs.of_existing(request.id) if is_object else {}
        if request.id == sdk.UNKNOWN:
            known = {}
        return resource_pb2.ReadResourceResponse(
            urn=urn, properties=self._answer(urn, request, known)
        )

    def Invoke(self, request: Any) -> Any:
        if request.tok == "pulumi:pulumi:getResource":
            urn = request.args["urn"]
            result = {"urn": urn, "id": "", "state": self._state.get(urn, {})}
        elif request.tok in self._stand_ins:
            self.unused_stand_ins.discard(request.tok)
            result = dict(self._stand_ins[request.tok])
        else:
            self.calls.append(request.tok)
            return resource_pb2.ResourceInvokeResponse(unknown=True)
        answer: dict[str, Any] = {"return": wire.struct(result)}
        return resource_pb2.ResourceInvokeResponse(**answer)

    def GetDeploymentInfo(self, request: Any) -> Any:
        features = resource_pb2.ResourceMonitorFeature.values()
        return resource_pb2.DeploymentInfo(supportedFeatures=features)

    def RegisterStackTransform(self, request: Any) -> None:
        self._stack_transforms.append(request)

    def RegisterPackage(self, request: Any) -> Any:
        return resource_pb2.RegisterPackageResponse(ref=request.name)

    def Log(self, request: Any) -> None:
        if request.severity == engine_pb2.ERROR:
            self.errors.append(request.message)
        elif request.severity != engine_pb2.DEBUG:
            self.warnings.append(request.message)

    def _ignore(self, request: Any) -> None:
        pass

    RegisterResourceOutputs = RegisterStackInvokeTransform = SignalAndWaitForShutdown = _ignore
    RegisterResourceHook = RegisterErrorHook = RequirePulumiVersion = SupportsFeature = _ignore


def _stand_in_key(token: str, name: str) -> str:
    return f"{token.rpartition(':')[2]}/{name}"


def _call_back(callback: Any, question: Any) -> Any:
    """Call a function of the program through the SDK's own server, which is on loopback."""
    request = sdk.callback_pb2.CallbackInvokeRequest(
        token=callback.token, request=question.SerializeToString()
    )
    with grpc.insecure_channel(callback.target, [("grpc.enable_http_proxy", 0)]) as channel:
        answer = sdk.callback_pb2_grpc.CallbacksStub(channel).Invoke(request)
    return resource_pb2.TransformResponse.FromString(answer.response)
