"""Stands in for the Pulumi engine, inside the program's own process."""

import contextlib
from collections.abc import Callable, Mapping
from types import SimpleNamespace
from typing import Any

import grpc

from ..._checks.objects.completing import Registration, with_namespace
from ..._model.base import sdk
from ..._model.base.errors import RenderError
from ..._model.base.probes import messages, needed_by_render
from ..._model.schema.built_in import CLUSTER_SCOPED
from ..._model.schema.kinds import cluster_scoped_kinds, type_of
from ..._model.values import wire
from ..._model.values.identity import with_name
from ..._model.values.secrets import revealed, secret, secret_keys
from . import outputs
from .result import Options, key_of

STACK_TYPE = "pulumi:pulumi:Stack"


class Monitor:
    """Both the resource monitor and the log service."""

    run: object  # how a thread of the program finds the recorder

    @needed_by_render()
    def __new__(cls, *_: object) -> "Monitor":
        # Older SDKs call transforms only for a monitor of their own class.
        stub = messages("resource", "_pb2_grpc").ResourceMonitorStub
        return object.__new__(type("Monitor", (cls, stub), {}))

    def __init__(
        self, project: str, stack: str, config: Mapping[str, str], stand_ins: Mapping[str, Any]
    ) -> None:
        self.registrations: dict[str, Registration] = {}  # by URN
        self.made_without_sdk: set[str] = set()
        self.warnings: list[str] = []
        self.errors: list[str] = []
        self.calls: list[str] = []
        self.stack_transforms: list[Any] = []
        self.unused_stand_ins = set(stand_ins)
        self.cluster_scoped = set(CLUSTER_SCOPED)
        self._project, self._stack = project, stack
        self._config = config
        self.functions: Callable[[str, dict[str, Any]], dict[str, Any] | None] = lambda *_: None
        # Gets an object's URN, its request and its outputs, and gives other outputs.
        self.assigns: Callable[[str, Any, dict[str, Any]], dict[str, Any]] | None = None
        self._stand_ins = stand_ins
        self._state: dict[str, dict[str, Any]] = {}
        self._transforms: dict[str, list[Any]] = {}  # by URN, with those of its ancestors

    @property
    def has_given_unknowns(self) -> bool:
        return bool(self._state or self.calls)

    def setting(self, provider: str | None, key: str) -> Any:
        """With no provider, that of the default one."""
        return self._state[provider].get(key) if provider else self._config.get(f"kubernetes:{key}")

    def namespace_of(self, provider: str | None) -> Any:
        return self.setting(provider, "namespace") or None

    def placed(self, manifest: dict[str, Any], provider: str | None) -> dict[str, Any]:
        is_namespaced = type_of(manifest) not in self.cluster_scoped
        return with_namespace(manifest, self.namespace_of(provider)) if is_namespaced else manifest

    def add(self, one: Registration, parent: str = "") -> str:
        """Returns the URN. The first registration of a resource stays."""
        self.cluster_scoped.update(cluster_scoped_kinds(one.manifest or {}))
        self.registrations.setdefault(urn := self._urn(parent, one.token, one.name), one)
        self.unused_stand_ins.discard(key_of(urn))
        return urn

    @needed_by_render()
    def add_child(
        self, parent: str, token: str, name: str, manifest: dict[str, Any], is_kept: bool
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        """An object that the provider makes, and its options, after the transforms."""
        urn, inherited = self._urn(parent, token, name), self.registrations[parent].options
        request = messages("resource").RegisterResourceRequest(
            type=token,
            name=name,
            parent=parent,
            custom=True,
            protect=inherited["protect"],
            provider=inherited["provider"] and f"{inherited['provider']}::",
            retainOnDelete=is_kept,
        )
        is_transformed = self._transforms[parent] or self.stack_transforms
        if is_transformed:
            request.object.update(wire.with_secrets_marked(manifest))
        try:
            inputs, options = self._transformed(urn, request)
        except grpc.RpcError as error:
            raise RenderError(f"a transform failed on {name}: {error.details()}") from None
        if is_transformed:  # a Secret's data is masked in any case
            inputs |= {key: revealed(inputs[key]) for key in secret_keys(inputs) if key in inputs}
            manifest = wire.manifest_of(inputs, name)
        return manifest, options | {"urn": urn}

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
        return wire.plain(properties), {
            **{name: getattr(options, name, None) for name in Options._fields},
            "parent": None if is_top else request.parent,
            "provider": options.provider.rpartition("::")[0],
            # The SDK adds one of its own for each other version of the kind.
            "aliases": [self._former_urn(request, a) for a in options.aliases if not a.spec.type],
            "import_": getattr(options, "import", request.importId),
        }

    @needed_by_render()
    def RegisterResource(self, request: Any) -> Any:
        urn = self._urn(request.parent, request.type, request.name)
        if request.type == STACK_TYPE:
            return messages("resource").RegisterResourceResponse(urn=urn)
        if urn in self.made_without_sdk:  # `.resource` was read after all
            inputs = self.registrations[urn].manifest or {}
            options = {"provider": request.provider.rpartition("::")[0]}
        else:
            inputs, options = self._transformed(urn, request)
        inputs = wire.without_outputs(inputs) if request.remote else inputs
        is_object = request.custom and request.type.startswith("kubernetes:") and "kind" in inputs
        one = Registration(request.type, request.name, inputs if is_object else None, options)
        has_inputs = (request.custom or request.remote) and not is_object
        self.add(one._replace(inputs=inputs) if has_inputs else one, request.parent)
        if is_object:
            inputs = self.placed(named_manifest(self.registrations[urn]), options["provider"])
            inputs = outputs.of_object(inputs, type_of(inputs) not in self.cluster_scoped)
            inputs = self.assigns(urn, request, inputs) if self.assigns else inputs
        answer = self._answer(urn, request, inputs)
        given_id = "" if is_object else str(self._state[urn].get("id", ""))
        return messages("resource").RegisterResourceResponse(urn=urn, id=given_id, object=answer)

    @needed_by_render()
    def ReadResource(self, request: Any) -> Any:
        is_object = request.type.startswith("kubernetes:") and ":helm.sh/" not in request.type
        one = Registration(request.type, request.name, None, {"id": request.id}, inputs={})
        urn = self.add(one, request.parent)
        known = outputs.of_existing(request.id) if is_object else {}
        if request.id == sdk.UNKNOWN:
            known = {}
        return messages("resource").ReadResourceResponse(
            urn=urn, properties=self._answer(urn, request, known)
        )

    def _result(self, token: str) -> dict[str, Any] | None:
        """That of a provider's function or a component's method, if it has a stand-in."""
        self.unused_stand_ins.discard(token)
        self.calls += [] if token in self._stand_ins else [token]
        return dict(self._stand_ins[token]) if token in self._stand_ins else None

    @needed_by_render()
    def Invoke(self, request: Any) -> Any:
        if request.tok == "pulumi:pulumi:getResource":
            urn = request.args["urn"]
            return _invoked({"urn": urn, "id": "", "state": self._state.get(urn, {})})
        own = request.tok not in self._stand_ins and self.functions(
            request.tok, wire.plain(request.args)
        )
        return _invoked(own or self._result(request.tok))

    @needed_by_render()
    def Call(self, request: Any) -> Any:
        returned = wire.struct(self._result(request.tok) or {"result": sdk.UNKNOWN})
        return messages("provider").CallResponse(**{"return": returned})  # a keyword in Python

    @needed_by_render()
    def GetDeploymentInfo(self, request: Any) -> Any:
        features = messages("resource").ResourceMonitorFeature.values()
        return messages("resource").DeploymentInfo(supportedFeatures=features)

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
            self.errors.append(request.message)
        elif request.severity != messages("engine").DEBUG:
            self.warnings.append(request.message)

    def _ignore(self, request: Any) -> None:
        pass

    RegisterResourceOutputs = RegisterStackInvokeTransform = SignalAndWaitForShutdown = _ignore
    RegisterResourceHook = RegisterErrorHook = RequirePulumiVersion = _ignore

    def __getattr__(self, name: str) -> Any:
        with needed_by_render() if name[0].isupper() else contextlib.nullcontext():
            raise AttributeError(f"it asks the engine for {name}")


def named_manifest(one: Registration) -> dict[str, Any]:
    """An object with no name of its own has its logical name."""
    manifest = one.manifest or {}
    is_list = one.token.endswith("List") and "items" in manifest
    return manifest if is_list or not one.name else with_name(manifest, one.name)


def _invoked(result: dict[str, Any] | None) -> Any:
    """An older SDK ignores `unknown`, but it skips an `apply` on an unknown secret."""
    returned = wire.struct(secret(sdk.UNKNOWN) if result is None else result)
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
