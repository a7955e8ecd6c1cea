"""Stands in for the Pulumi engine, inside the program's own process."""

import contextlib
import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from types import SimpleNamespace
from typing import Any

import grpc
from google.protobuf.json_format import MessageToDict
from google.protobuf.struct_pb2 import Struct

from ..._model.base.errors import RenderError
from ..._model.base.messages import format_path
from ..._model.base.probes import messages, needed_by_render
from ..._model.base.urns import Urn, is_urn, key_of
from ..._model.records.makers import title_of
from ..._model.records.record import COMPONENT, RESOURCE, Record
from ..._model.schema.built_in import CLUSTER_SCOPED
from ..._model.schema.kinds import cluster_scoped_kinds
from ..._model.schema.shapes import Kind
from ..._model.values import wire
from ..._model.values.identity import with_namespace
from ..._model.values.secrets import secret_keys, with_secret_data
from ..._model.values.special import Asset, Body, Cause, Secret, Source, Unknown, revealed
from ..._model.values.walking import copied, found_in, mapped, walk
from ..unknowns.exports import STACK_TYPE
from ..unknowns.outside import STACK_REFERENCE, Outside
from . import outputs
from .job import Job
from .result import Options


class Monitor:
    """Both the resource monitor and the log service."""

    run: object  # how a thread of the program finds the recorder

    @needed_by_render()
    def __new__(cls, *_: object) -> "Monitor":
        # Older SDKs call transforms only for a monitor of their own class.
        stub = messages("resource", "_pb2_grpc").ResourceMonitorStub
        return object.__new__(type("Monitor", (cls, stub), {}))

    def __init__(
        self, project: str, stack: str, config: Mapping[str, str], job: Job, outside: Outside
    ) -> None:
        self.requests: dict[str, Record] = {}  # by URN, with only what the request tells
        self.made_without_sdk: set[str] = set()
        self.warnings: list[str] = []
        self.errors: list[str] = []
        self.calls: list[str] = []  # the provider's own functions that were not run
        self.exports: Body = {}
        self.outside = outside
        # The class of each resource and the names of its properties, by its type and its name.
        self.declared: dict[tuple[str, str], tuple[type, list[str]]] = {}
        self.stack_transforms: list[Any] = []
        self.cluster_scoped = set(CLUSTER_SCOPED)
        self._project, self._stack = project, stack
        self._config = config
        self.functions: Callable[[str, dict[str, Any]], dict[str, Any] | None] = lambda *_: None
        self._written, self._has_suffixes = job.stand_ins.written, job.has_suffixes
        self._state: dict[str, dict[str, Any]] = {}
        self._transforms: dict[str, list[Any]] = {}  # by URN, with those of its ancestors

    @property
    def has_given_unknowns(self) -> bool:
        return bool(self._state or self.calls or self.outside.questions)

    def setting(self, provider: str | None, key: str) -> Any:
        """With no provider, that of the default one."""
        return self._state[provider].get(key) if provider else self._config.get(f"kubernetes:{key}")

    def namespace_of(self, provider: str | None) -> Any:
        return self.setting(provider, "namespace") or None

    def placed(self, record: Record, provider: str | None) -> Body:
        namespace = self.namespace_of(provider)
        if (
            namespace
            and record.is_object
            and record.body
            and record.type not in self.cluster_scoped
        ):
            return with_namespace(record.body, namespace)
        return record.body

    def add(self, record: Record) -> None:
        """The first registration of a resource stays."""
        self.cluster_scoped.update(cluster_scoped_kinds(record.body))
        self.requests.setdefault(record.urn, record)
        self.outside.notice(record.urn)

    @needed_by_render()
    def after_transforms(self, child: Record, parent: str) -> Record:
        """An object that the provider makes."""
        urn, provider = self.urn(parent, child.token, child.logical_name), child.provider
        request = messages("resource").RegisterResourceRequest(
            type=child.token,
            name=child.logical_name,
            parent=parent,
            custom=True,
            protect=child.options["protect"],
            provider=f"{provider}::" if provider else "",
            retainOnDelete=child.options["retain_on_delete"],
        )
        is_transformed = self._transforms[parent] or self.stack_transforms
        if is_transformed:
            request.object.update(wire.encoded(with_secret_data(child.body)))
        try:
            body, options = self._transformed(urn, request)
        except grpc.RpcError as error:
            message = f"a transform failed on {child.logical_name}: {error.details()}"
            raise RenderError(message) from None
        if not is_transformed:
            return replace(child, urn=urn, options=options)
        for key in body.keys() & secret_keys(body):  # for the rules. It is masked in any case
            body[key] = mapped(body[key], revealed)
        return replace(child, urn=urn, options=options, body=as_applied(body, child.logical_name))

    def urn(self, parent: str, token: str, name: str, stack: str = "", project: str = "") -> str:
        parent = parent.split("::")[2] if parent else STACK_TYPE
        ancestry = "" if parent == STACK_TYPE else f"{parent}$"
        prefix = f"urn:pulumi:{stack or self._stack}::{project or self._project}"
        return f"{prefix}::{ancestry}{token}::{name}"

    def _former_urn(self, request: Any, alias: Any) -> str:
        was = alias.spec
        parent = "" if was.noParent else was.parentUrn or request.parent
        name = was.name or request.name
        return str(alias.urn) or self.urn(
            parent, was.type or request.type, name, was.stack, was.project
        )

    def _answer(self, record: Record, request: Any, values: Body) -> Any:
        urn, is_read = record.urn, "id" in record.options
        cls, names = self.declared.get((record.token, record.logical_name), (object, []))
        is_of_a_cluster = record.token.startswith("kubernetes:")
        fields = {}
        if key_of(urn) in self._written or is_read or not record.is_object:
            fields = outputs.fields_of(cls, names, is_open=is_of_a_cluster)
        source = Source(
            Cause.ASSIGNED if record.is_object else Cause.COMPUTED, Urn.of(urn).in_any_stack
        )
        if is_read:
            given = self._digest(record.token, record.options["provider"], record.options["id"])
            source = Source(Cause.READ, key_of(urn), digest=given)
        aliases = [*filter(is_urn, record.options.get("aliases", ()))]
        if not record.is_object:
            values = outputs.as_declared(values, fields)
        unknown = outputs.still_unknown(record, fields)
        values = self.outside.outputs([urn, *aliases], values, fields, unknown, source)
        values = with_secret_data(values)
        secrets = values.keys() & set(request.additionalSecretOutputs)
        self._state[urn] = values | {key: Secret(revealed(values[key])) for key in secrets}
        return _struct(self._state[urn])

    def _digest(self, token: str, provider: str | None, given: object) -> str:
        """Of all that decides the answer of a provider, but for the world outside."""
        prefix = f"{token.partition(':')[0]}:"
        settings = {key: text for key, text in self._config.items() if key.startswith(prefix)}
        own = self.requests[provider].body if provider else settings
        return wire.digest_of(json.dumps(wire.encoded([own, given]), sort_keys=True))

    def _transformed(self, urn: str, request: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """The inputs and options after the `transforms`, which it is the engine's job to call."""
        self._transforms[urn] = [*request.transforms, *self._transforms.get(request.parent, ())]
        properties, options = request.object, _transform_options(request)
        for callback in [*self._transforms[urn], *self.stack_transforms]:
            question = messages("resource").TransformRequest(
                type=request.type,
                name=request.name,
                custom=request.custom,
                parent=request.parent,
                properties=properties,
                options=options,
            )
            answer = _call_back(callback, question)
            properties = answer.properties
            options = answer.options if answer.HasField("options") else options
        is_top = request.parent.split("::")[2:3] in ([], [STACK_TYPE])
        given = request.propertyDependencies
        dependencies = {key: sorted(given[key].urns) for key in given}
        inputs = {}
        sent = MessageToDict(properties)
        if self._has_suffixes and self.outside.questions:  # a key in a record is only text
            keys = (path[-1] for path, _ in walk(sent) if path and wire.has_placeholder(path[-1]))
            self.outside.hidden |= {str(key): f"an unknown key in {key_of(urn)}" for key in keys}
        for key, value in sent.items():
            sources = (Urn.of(urn).in_any_stack for urn in dependencies.get(key, ()) if is_urn(urn))
            inputs[key] = wire.decoded(value, ", ".join(sources))
        return inputs, {
            "property_dependencies": dependencies,
            **{name: getattr(options, name, None) for name in Options._fields[1:]},
            "parent": None if is_top else request.parent,
            "provider": options.provider.rpartition("::")[0],
            "is_remote": request.remote,
            "other_types": [self._former_urn(request, a) for a in options.aliases if a.spec.type],
            "custom_timeouts": MessageToDict(options.custom_timeouts),
            "deleted_with": options.deleted_with,
            "additional_secret_outputs": sorted(options.additional_secret_outputs),
            "aliases": [self._former_urn(request, a) for a in options.aliases if not a.spec.type],
            "import_": getattr(options, "import", request.importId),
        }

    @needed_by_render()
    def RegisterResource(self, request: Any) -> Any:
        urn = self.urn(request.parent, request.type, request.name)
        if request.type == STACK_TYPE:
            return messages("resource").RegisterResourceResponse(urn=urn)
        if urn in self.made_without_sdk:  # `.resource` was read after all
            options = {"provider": request.provider.rpartition("::")[0]}
            record = replace(self.requests[urn], options=options)
        else:
            body, options = self._transformed(urn, request)
            kind = RESOURCE if request.custom or request.remote else COMPONENT
            record = _record(urn, request, kind, options, body)
            if request.custom and request.type.startswith("kubernetes:") and "kind" in body:
                record = record.as_object(body)
            self.add(record)
        values = self.placed(record, options["provider"])
        if record.is_object:
            is_namespaced = record.type not in self.cluster_scoped
            values = outputs.of_object(
                replace(record, body=values), is_namespaced, self._has_suffixes
            )
        answer = self._answer(record, request, values)
        given_id = str(wire.encoded(revealed(self._state[urn].get("id", ""))))
        return messages("resource").RegisterResourceResponse(urn=urn, id=given_id, object=answer)

    @needed_by_render()
    def ReadResource(self, request: Any) -> Any:
        urn = self.urn(request.parent, request.type, request.name)
        given_id = wire.decoded(request.id)
        options = {"id": given_id, "provider": request.provider.rpartition("::")[0]}
        self.add(record := _record(urn, request, RESOURCE, options, {}))
        if request.type == STACK_REFERENCE:
            answer = _struct(self.outside.reference(urn, request.id))
        else:
            is_object = request.type.startswith("kubernetes:") and ":helm.sh/" not in request.type
            is_known = is_object and given_id != Unknown()
            answer = self._answer(
                record, request, outputs.of_existing(request.id) if is_known else {}
            )
        return messages("resource").ReadResourceResponse(urn=urn, properties=answer)

    @needed_by_render()
    def Invoke(self, request: Any) -> Any:
        if request.tok == "pulumi:pulumi:getResource":
            urn = request.args["urn"]
            return _invoked({"urn": urn, "id": "", "state": self._state.get(urn, {})})
        token, arguments = request.tok, MessageToDict(request.args)
        if not token.startswith(("kubernetes:", "pulumi:")):  # `Outside` makes the result of this
            provider = request.provider.rpartition("::")[0]
            return _invoked({"digest": self._digest(token, provider, arguments)})
        self.outside.used.add(token)
        result = self._written.get(token) or self.functions(token, arguments)
        if result is None:
            self.calls.append(token)
        return _invoked(result)

    @needed_by_render()
    def Call(self, request: Any) -> Any:
        returned = _struct(self.outside.method_result(request.tok) or {"result": Unknown()})
        return messages("provider").CallResponse(**{"return": returned})  # a keyword in Python

    @needed_by_render()
    def GetDeploymentInfo(self, request: Any) -> Any:
        features = messages("resource").ResourceMonitorFeature.values()
        return messages("resource").DeploymentInfo(supportedFeatures=features)

    def RegisterResourceOutputs(self, request: Any) -> None:
        if is_urn(request.urn) and Urn.of(request.urn).types == STACK_TYPE:
            self.exports = {k: wire.decoded(v) for k, v in MessageToDict(request.outputs).items()}

    def SupportsFeature(self, request: Any) -> Any:
        return SimpleNamespace(hasSupport=True)

    def RegisterStackTransform(self, request: Any) -> None:
        self.stack_transforms.append(request)

    @needed_by_render()
    def RegisterPackage(self, request: Any) -> Any:
        return messages("resource").RegisterPackageResponse(ref=request.name)

    @needed_by_render()
    def Log(self, request: Any) -> None:
        if request.severity == messages("engine").ERROR:
            self.errors.append(str(wire.from_text(request.message)))
        elif request.severity != messages("engine").DEBUG:
            self.warnings.append(str(wire.from_text(request.message)))

    def _ignore(self, request: Any) -> None:
        pass

    RegisterStackInvokeTransform = SignalAndWaitForShutdown = _ignore
    RegisterResourceHook = RegisterErrorHook = RequirePulumiVersion = _ignore

    def __getattr__(self, name: str) -> Any:
        with needed_by_render() if name[0].isupper() else contextlib.nullcontext():
            raise AttributeError(f"it asks the engine for {name}")


def _record(urn: str, request: Any, kind: Kind, options: Mapping[str, Any], body: Body) -> Record:
    token, name = request.type, request.name
    return Record(
        kind,
        title_of(token, name),
        logical_name=name,
        token=token,
        urn=urn,
        options=options,
        body=body,
    )


def _struct(values: Body | Secret) -> Struct:
    message = Struct()
    message.update(wire.encoded(values))
    return message


def as_applied(body: Body, title: str) -> Body:
    """What the provider makes of an object's inputs."""
    if asset := next(found_in(body, Asset), None):
        raise RenderError(f"{title} {format_path(asset[0])}: a manifest cannot hold an asset")
    if body["kind"] not in ("CustomResourceDefinition", "CustomResourceDefinitionList"):
        return body
    result: Body = copied(body)
    for path, entries in found_in(result, dict):
        if path[-1:] != ("properties",):
            for key in [key for key in entries if key.startswith("x_kubernetes_")]:
                entries[key.replace("_", "-")] = entries.pop(key)
    return result


def _invoked(result: dict[str, Any] | None) -> Any:
    """An older SDK ignores `unknown`, but it skips an `apply` on an unknown secret."""
    returned = _struct(Secret(Unknown()) if result is None else result)
    return SimpleNamespace(failures=(), unknown=result is None, **{"return": returned})


def _transform_options(request: Any) -> Any:
    cls = messages("resource").TransformResourceOptions
    given = {"import": request.importId} if "import" in cls.DESCRIPTOR.fields_by_name else {}
    return cls(
        depends_on=request.dependencies,
        protect=request.protect,
        ignore_changes=request.ignoreChanges,
        replace_on_changes=request.replaceOnChanges,
        aliases=request.aliases,
        provider=request.provider,
        retain_on_delete=request.retainOnDelete,
        delete_before_replace=request.deleteBeforeReplace,
        custom_timeouts=request.customTimeouts,
        deleted_with=request.deletedWith,
        additional_secret_outputs=request.additionalSecretOutputs,
        **given,
    )


def _call_back(callback: Any, question: Any) -> Any:
    """Call a function of the program through the SDK's own server, which is on loopback."""
    request = messages("callback").CallbackInvokeRequest(
        token=callback.token, request=question.SerializeToString()
    )
    with grpc.insecure_channel(callback.target, [("grpc.enable_http_proxy", 0)]) as channel:
        answer = messages("callback", "_pb2_grpc").CallbacksStub(channel).Invoke(request)
    return messages("resource").TransformResponse.FromString(answer.response)
