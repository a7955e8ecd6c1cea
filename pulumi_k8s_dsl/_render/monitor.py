"""Stands in for the Pulumi engine, inside the program's own process."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import grpc

from .._base import sdk
from .._base.messages import quoted
from .._base.sdk import engine_pb2, resource_pb2
from .._schema.kinds import cluster_scoped_kinds
from .._tree.default_name import with_name
from .._tree.secrets import revealed, secret
from ..api._index import CLUSTER_SCOPED
from . import outputs, wire
from .result import Options, key_of

STACK_TYPE = "pulumi:pulumi:Stack"


class Record(NamedTuple):
    token: str
    name: str
    inputs: dict[str, Any] | None  # None if the resource is no manifest
    options: Mapping[str, Any]  # by their names in the SDK; a resource in them may be its URN
    is_component: bool = False
    is_plain: bool = False  # it did not come through the SDK
    fits: bool = False  # each value has its field's type
    is_named: bool = True  # if not, `inputs` have the logical name in place of one
    read_id: str = ""  # if it was only read
    settings: dict[str, Any] | None = None  # the inputs of what is no manifest, such as a chart

    @property
    def title(self) -> str:
        return f"{self.token.rpartition(':')[2]} {quoted(self.name)}"


class Monitor:
    """Both the resource monitor and the log service."""

    run: object  # how `current_run` finds the recorder

    def __init__(
        self, project: str, stack: str, namespace: str | None, stand_ins: Mapping[str, Any]
    ) -> None:
        self.records: dict[str, Record] = {}  # by URN
        self.warnings: list[str] = []
        self.errors: list[str] = []
        self.calls: list[str] = []
        self.stack_transforms: list[Any] = []
        self.unused_stand_ins = set(stand_ins)
        self.cluster_scoped = set(CLUSTER_SCOPED)
        self._project, self._stack = project, stack
        self._namespace = namespace  # that of the default provider
        self._stand_ins = stand_ins
        self._state: dict[str, dict[str, Any]] = {}
        self._transforms: dict[str, list[Any]] = {}  # by URN, with those of its ancestors

    def _is_namespaced(self, inputs: dict[str, Any]) -> bool:
        return "/".join(outputs.group_and_kind(inputs)) not in self.cluster_scoped

    def namespace_of(self, provider: str | None) -> Any:
        return self._state[provider].get("namespace") if provider else self._namespace

    def placed(self, inputs: dict[str, Any], provider: str | None) -> dict[str, Any]:
        namespace = self.namespace_of(provider)
        isplaced = namespace and self._is_namespaced(inputs)
        return outputs.with_namespace(inputs, namespace) if isplaced else inputs

    def add(self, record: Record, parent: str = "") -> str:
        """Returns the URN. The first record of a resource stays."""
        token, name, inputs, *_ = record
        if inputs is not None and not (token.endswith("List") and "items" in inputs):
            named = with_name(inputs, name)
            record = record._replace(inputs=named, is_named=named is inputs)
        if inputs and inputs["kind"] == "CustomResourceDefinition":
            self.cluster_scoped.update(cluster_scoped_kinds(inputs))
        self.records.setdefault(urn := self._urn(parent, token, name), record)
        self.unused_stand_ins.discard(key_of(urn))
        return urn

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
        given = self._stand_ins.get(key_of(urn), {})
        values = wire.with_secrets_marked(outputs.overlaid(values, dict(given)))
        for key in values.keys() & set(request.additionalSecretOutputs):
            values[key] = secret(revealed(values[key]))
        self._state[urn] = values
        return wire.struct(values)

    def _transformed(self, urn: str, request: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """The inputs and options after the `transforms`, which it is the engine's job to call."""
        self._transforms[urn] = [*request.transforms, *self._transforms.get(request.parent, ())]
        properties, options = request.object, _transform_options(request)
        for callback in [*self._transforms[urn], *self.stack_transforms]:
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
        if urn in self.records and self.records[urn].is_plain:  # `.resource` was read after all
            inputs = self.records[urn].inputs or {}
            options = {"provider": request.provider.rpartition("::")[0]}
        else:
            inputs, options = self._transformed(urn, request)
        inputs = wire.without_outputs(inputs) if request.remote else inputs
        is_object = request.custom and request.type.startswith("kubernetes:") and "kind" in inputs
        is_component = not (request.custom or request.remote)
        manifest = inputs if is_object else None
        record = Record(request.type, request.name, manifest, options, is_component)
        self.add(record if is_object else record._replace(settings=inputs), request.parent)
        if is_object:
            inputs = self.placed(self.records[urn].inputs or {}, options["provider"])
            inputs = outputs.of_object(inputs, self._is_namespaced(inputs))
        answer = self._answer(urn, request, inputs)
        given_id = "" if is_object else str(self._state[urn].get("id", ""))
        return resource_pb2.RegisterResourceResponse(urn=urn, id=given_id, object=answer)

    def ReadResource(self, request: Any) -> Any:
        is_object = request.type.startswith("kubernetes:") and ":helm.sh/" not in request.type
        record = Record(request.type, request.name, None, {}, read_id=request.id * is_object)
        urn = self.add(record, request.parent)
        known = outputs.of_existing(request.id) if is_object else {}
        if request.id == sdk.UNKNOWN:
            known = {}
        return resource_pb2.ReadResourceResponse(
            urn=urn, properties=self._answer(urn, request, known)
        )

    def _result(self, token: str) -> dict[str, Any] | None:
        """That of a provider's function or a component's method, if it has a stand-in."""
        self.unused_stand_ins.discard(token)
        self.calls += [] if token in self._stand_ins else [token]
        return dict(self._stand_ins[token]) if token in self._stand_ins else None

    def Invoke(self, request: Any) -> Any:
        result: dict[str, Any] | None
        if request.tok == "pulumi:pulumi:getResource":
            urn = request.args["urn"]
            result = {"urn": urn, "id": "", "state": self._state.get(urn, {})}
        elif (result := self._result(request.tok)) is None:
            return resource_pb2.ResourceInvokeResponse(unknown=True)
        return resource_pb2.ResourceInvokeResponse(**_returning(result))

    def Call(self, request: Any) -> Any:
        result = self._result(request.tok)
        return sdk.provider_pb2.CallResponse(**_returning(result or {"result": sdk.UNKNOWN}))

    def GetDeploymentInfo(self, request: Any) -> Any:
        features = resource_pb2.ResourceMonitorFeature.values()
        return resource_pb2.DeploymentInfo(supportedFeatures=features)

    def RegisterStackTransform(self, request: Any) -> None:
        self.stack_transforms.append(request)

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


def _returning(result: dict[str, Any]) -> dict[str, Any]:
    return {"return": wire.struct(result)}  # a keyword in Python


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


def _call_back(callback: Any, question: Any) -> Any:
    """Call a function of the program through the SDK's own server, which is on loopback."""
    request = sdk.callback_pb2.CallbackInvokeRequest(
        token=callback.token, request=question.SerializeToString()
    )
    with grpc.insecure_channel(callback.target, [("grpc.enable_http_proxy", 0)]) as channel:
        answer = sdk.callback_pb2_grpc.CallbacksStub(channel).Invoke(request)
    return resource_pb2.TransformResponse.FromString(answer.response)
