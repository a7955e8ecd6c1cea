"""Stands in for the Pulumi engine, inside the program's own process."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

import grpc
import pulumi

from .._core import sdk
from .._core.creation import Creation
from .._core.engine import Onlooker, Recording
from .._core.errors import RenderError
from .._core.references import Target
from .._core.sdk import engine_pb2, resource_pb2
from .._core.sites import Site, call_site, quoted
from ..api._index import CLUSTER_SCOPED
from . import outputs, wire
from .result import Options, key_of

STACK_TYPE = "pulumi:pulumi:Stack"
_SECRET_TYPES = ("kubernetes:core/v1:Secret", "kubernetes:core/v1:SecretPatch")


class Record(NamedTuple):
    token: str
    name: str
    inputs: dict[str, Any] | None  # None if the resource is no manifest
    options: dict[str, Any]  # by their names in the SDK; a resource in them may be its URN
    is_component: bool = False


class _Declared(NamedTuple):
    """A resource at the moment of its constructor: the SDK's requests come in any order."""

    site: Site
    resource: pulumi.Resource | None = None
    urn: str = ""
    secret_inputs: Mapping[str, Any] | None = None


class Recorder(Recording):
    """Both the resource monitor and the log service."""

    def __init__(
        self,
        project: str,
        stack: str,
        namespace: str | None,
        stand_ins: Mapping[str, Mapping[str, Any]],
        shortcut: bool,
    ) -> None:
        self.onlooker = Onlooker(self._note)
        self.warnings: list[str] = []
        self.errors: list[str] = []
        self.calls: list[str] = []
        self.unused_stand_ins = set(stand_ins)
        self.cluster_scoped = set(CLUSTER_SCOPED)
        self._project, self._stack = project, stack
        self._namespace = namespace  # that of the default provider
        self._stand_ins = stand_ins
        self._shortcut = shortcut
        self._declared: list[_Declared] = []
        self._records: dict[str, Record] = {}
        self._skipped: set[str] = set()
        self._state: dict[str, dict[str, Any]] = {}
        self._transforms: dict[str, list[Any]] = {}  # by URN, with those of its ancestors
        self._stack_transforms: list[Any] = []

    def _note(self, args: pulumi.ResourceTransformationArgs) -> None:
        secret_inputs = args.props if args.type_ in _SECRET_TYPES else None
        self._declared.append(_Declared(call_site(), args.resource, "", secret_inputs))

    def watching_children(self) -> Onlooker:
        return Onlooker(self._note, skip=1)  # the resource itself is noted already

    async def in_declared_order(self) -> list[tuple[Record, Options]]:
        sites: dict[str, Site] = {}
        for site, resource, urn, secret_inputs in self._declared:
            if resource is not None:
                if "urn" not in vars(resource):  # its constructor raised, and that was caught
                    continue
                urn = await _urn_of(resource)
            if urn in sites:
                record = self._records[urn]
                raise RenderError(
                    f"{site}  duplicate URN {urn}: {record.token.rpartition(':')[2]} "
                    f"{quoted(record.name)} is already declared at {sites[urn]}"
                )
            sites[urn] = site
            if secret_inputs:
                await _restore_keys(self._records[urn].inputs or {}, secret_inputs)
        order = [*sites, *sorted(self._records.keys() - sites.keys())]
        return [await self._finished(urn) for urn in order if urn in self._records]

    async def _finished(self, urn: str) -> tuple[Record, Options]:
        record = self._records[urn]
        given = {name: v for name, v in record.options.items() if name in Options._fields and v}
        if "provider" in given:
            given["provider"] = await _urn_of(given["provider"])
        if record.inputs:
            record = record._replace(inputs=self._placed(record.inputs, given.get("provider")))
        urns = {await _urn_of(other) for other in given.get("depends_on", ())}
        given["depends_on"] = sorted(map(key_of, urns))
        given |= {name: key_of(given[name]) for name in ("parent", "provider") if name in given}
        for name in ("ignore_changes", "replace_on_changes", "aliases"):
            given[name] = list(given.get(name, ()))
        return record, Options(urn, **given)

    def _is_namespaced(self, inputs: dict[str, Any]) -> bool:
        return "/".join(outputs.group_and_kind(inputs)) not in self.cluster_scoped

    def _placed(self, inputs: dict[str, Any], provider: str | None) -> dict[str, Any]:
        namespace = self._state[provider].get("namespace") if provider else self._namespace
        is_placed = namespace and self._is_namespaced(inputs)
        return outputs.with_namespace(inputs, namespace) if is_placed else inputs

    def can_skip(self) -> bool:
        observers = sdk.inherited_transformations(None)
        return self._shortcut and not self._stack_transforms and observers == [self.onlooker]

    def add(
        self, token: str, name: str, manifest: dict[str, Any], options: dict[str, Any], site: Site
    ) -> str:
        urn = self._urn("", token, name)
        self._declared.append(_Declared(site, urn=urn))
        self._skipped.add(urn)
        self._record(urn, Record(token, name, manifest, options))
        return urn

    def _record(self, urn: str, record: Record) -> None:
        token, name, inputs, *_ = record
        if inputs is not None and not (token.endswith("List") and "items" in inputs):
            record = record._replace(inputs=outputs.with_name(inputs, name))
        if inputs and inputs["kind"] == "CustomResourceDefinition":
            self.cluster_scoped.update(outputs.cluster_scoped_kinds(inputs))
        self._records.setdefault(urn, record)
        self.unused_stand_ins.discard(_stand_in_key(token, name))

    def _urn(self, parent: str, token: str, name: str, stack: str = "", project: str = "") -> str:
        parent = parent.split("::")[2] if parent else STACK_TYPE
        ancestry = "" if parent == STACK_TYPE else f"{parent}$"
        prefix = f"urn:pulumi:{stack or self._stack}::{project or self._project}"
        return f"{prefix}::{ancestry}{token}::{name}"

    def _former_urn(self, request: Any, alias: Any) -> str:
        was = alias.spec
        parent = "" if was.noParent else was.parentUrn or request.parent
        name = was.name or request.name
        return str(alias.urn) or self._urn(parent, request.type, name, was.stack, was.project)

    def _answer(self, urn: str, request: Any, values: dict[str, Any]) -> Any:
        given = self._stand_ins.get(_stand_in_key(request.type, request.name), {})
        values = wire.with_secrets_marked(outputs.overlaid(values, dict(given)))
        for key in values.keys() & set(request.additionalSecretOutputs):
            values[key] = wire.secret(wire.revealed(values[key]))
        self._state[urn] = values
        return wire.struct(values)

    def _transformed(self, urn: str, request: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """The inputs and options after the `transforms`, which it is the engine's job to call."""
        self._transforms[urn] = [*request.transforms, *self._transforms.get(request.parent, ())]
        properties, options = request.object, _transform_options(request)
        for callback in [*self._transforms[urn], *self._stack_transforms]:
            question = resource_pb2.TransformRequest(
                type=request.type,
                name=request.name,
                custom=request.custom,
                parent=request.parent,
                properties=properties,
                options=options,
            )
            answer = _call_back(callback, question)
            properties, options = answer.properties, answer.options
        is_top = request.parent.split("::")[2:3] in ([], [STACK_TYPE])
        return wire.plain(properties), {
            **{name: getattr(options, name, None) for name in Options._fields},
            "parent": None if is_top else request.parent,
            "provider": options.provider.rpartition("::")[0],
            # The SDK adds one of its own for each other version of the kind.
            "aliases": [self._former_urn(request, a) for a in options.aliases if not a.spec.type],
            "import_": getattr(options, "import"),
        }

    def RegisterResource(self, request: Any) -> Any:
        urn = self._urn(request.parent, request.type, request.name)
        if request.type == STACK_TYPE:
            return resource_pb2.RegisterResourceResponse(urn=urn)
        if urn in self._skipped:  # `.resource` was read after all
            inputs = self._records[urn].inputs or {}
            options = {"provider": request.provider.rpartition("::")[0]}
        else:
            inputs, options = self._transformed(urn, request)
        is_object = request.custom and request.type.startswith("kubernetes:") and "kind" in inputs
        is_component = not (request.custom or request.remote)
        manifest = inputs if is_object else None
        self._record(urn, Record(request.type, request.name, manifest, options, is_component))
        if is_object:
            inputs = self._placed(self._records[urn].inputs or {}, options["provider"])
            inputs = outputs.of_object(inputs, self._is_namespaced(inputs))
        answer = self._answer(urn, request, inputs)
        given_id = "" if is_object else str(self._state[urn].get("id", ""))
        return resource_pb2.RegisterResourceResponse(urn=urn, id=given_id, object=answer)

    def ReadResource(self, request: Any) -> Any:
        urn = self._urn(request.parent, request.type, request.name)
        self._record(urn, Record(request.type, request.name, None, {}))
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

    def Call(self, request: Any) -> Any:
        """A method of a component from another package."""
        if request.tok in self._stand_ins:
            self.unused_stand_ins.discard(request.tok)
        else:
            self.calls.append(request.tok)
        result = dict(self._stand_ins.get(request.tok, {"result": sdk.UNKNOWN}))
        answer: dict[str, Any] = {"return": wire.struct(result)}
        return sdk.provider_pb2.CallResponse(**answer)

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


async def _urn_of(resource: str | Target | pulumi.Resource) -> str:
    if isinstance(resource, Creation) and resource.recorded_urn:
        return resource.recorded_urn
    resource = resource.resource if isinstance(resource, Target) else resource
    return resource if isinstance(resource, str) else await resource.urn.future() or ""


async def _restore_keys(inputs: dict[str, Any], given: Mapping[str, Any]) -> None:
    """The SDK sends all of a Secret's data as unknown if one of its values is."""
    for key, name in {"data": "data", "stringData": "string_data"}.items():
        if wire.revealed(inputs.get(key)) == sdk.UNKNOWN and name in given:
            values = (await sdk.resolved(pulumi.Output.secret(given[name]))).value
            if type(values) is dict:
                inputs[key] = {k: v if type(v) is str else sdk.UNKNOWN for k, v in values.items()}


def _transform_options(request: Any) -> Any:
    given: dict[str, Any] = {"import": request.importId}
    return resource_pb2.TransformResourceOptions(
        depends_on=request.dependencies,
        protect=request.protect,
        ignore_changes=request.ignoreChanges,
        replace_on_changes=request.replaceOnChanges,
        aliases=request.aliases,
        provider=request.provider,
        retain_on_delete=request.retainOnDelete,
        delete_before_replace=request.deleteBeforeReplace,
        **given,
    )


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
