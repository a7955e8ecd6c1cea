"""Where a declared resource goes: nowhere, to Pulumi's engine, or to the recorder of `render`.

A run owns all that lasts from one resource to the next.
"""

import asyncio
from collections.abc import Callable, Mapping
from typing import Any

import grpc
import pulumi

from .._base import sdk
from .._base.call_sites import call_site, from_users_line
from .._base.errors import UsageError
from .._tree.references import Target
from .constructor import sdk_constructor
from .declaration import Declaration, DeclaredTarget
from .end_checks import EndChecks
from .inputs import Inputs
from .never_created import Guard
from .options import after, to_sdk
from .restart import config_key


class Run:
    """With no engine, as in a notebook, each resource is a draft: checked, and sent nowhere."""

    is_draft = True
    is_deploying = False
    goes_on = False  # after an invalid object, whose problems are then findings
    kubernetes: int | None = None  # a target version that wins over any scope's

    def __init__(self) -> None:
        self.guard = Guard(is_on=not self.is_draft)
        self.configs: dict[object, Target] = {}  # ConfigMaps and Secrets, by `config_key`
        self.own_transformation: object = None

    def declare(self, declaration: Declaration) -> DeclaredTarget:
        return DeclaredTarget(declaration, self)

    def resource_of(self, target: DeclaredTarget) -> pulumi.Resource:
        raise UsageError(
            f"{call_site()}  {target.declaration.title} is a draft: no Pulumi engine was running "
            "when its block ended. To deploy it, run the code with `pulumi up`, or pass a function "
            "to the Automation API; to get manifests, use pulumi_k8s_dsl.testing.render."
        )

    def is_transformed(self, options: Mapping[str, Any]) -> bool:
        """Whether a `transformations` callback of the user's will see a resource's inputs."""
        parent = options.get("parent")
        parent = parent.registered if isinstance(parent, DeclaredTarget) else parent
        callbacks = [*options.get("transformations", ()), *sdk.inherited_transformations(parent)]
        return any(callback != self.own_transformation for callback in callbacks)


class Engine(Run):
    """Registers each resource through the SDK, with a real engine or with mocks."""

    is_draft = False
    is_deploying = True

    def __init__(self, monitor: object) -> None:
        super().__init__()
        self.monitor = monitor
        self.end_checks = EndChecks()

    def declare(self, declaration: Declaration) -> DeclaredTarget:
        target = DeclaredTarget(declaration, self)
        if declaration.kind.name in ("ConfigMap", "Secret"):
            name = target.given("metadata", "name")
            self.configs[config_key(target.kind, name, declaration)] = target
        if not self.records(target):
            inputs = Inputs(declaration.tree, declaration.title, keeps_keys=not self.is_deploying)
            # Called from here, since the SDK spends time on every frame above it.
            target.registered = from_users_line(self.constructor(declaration, inputs))()
        self.declared(target)
        return target

    def declared(self, target: DeclaredTarget) -> None:
        options = target.declaration.options
        self.end_checks.add(target, "transforms" in options or self.is_transformed(options))

    def records(self, target: DeclaredTarget) -> bool:
        """Whether the resource was taken care of without the SDK."""
        return False

    def constructor(
        self, declaration: Declaration, inputs: Inputs
    ) -> Callable[[], pulumi.Resource]:
        values = inputs.run()
        options = to_sdk(after(inputs.dependencies, declaration.options))
        is_transformed = self.is_transformed(declaration.options)
        return sdk_constructor(declaration, inputs, values, options, is_transformed)

    def resource_of(self, target: DeclaredTarget) -> pulumi.Resource:
        assert target.registered is not None
        return target.registered


DRAFT = Run()
_ENGINES: dict[asyncio.AbstractEventLoop, Engine] = {}


def current_run() -> Run:
    monitor = sdk.current_monitor()
    if isinstance(recorder := getattr(monitor, "run", None), Run):
        return recorder
    if monitor is None or (pulumi.runtime.get_root_resource() is None and _has_ended(monitor)):
        return DRAFT
    try:
        loop = asyncio.get_event_loop()
    except RuntimeError:  # a worker thread, where the SDK cannot create a resource either
        return Engine(monitor)
    if loop not in _ENGINES or _ENGINES[loop].monitor is not monitor:
        for ended in [other for other in list(_ENGINES) if other.is_closed()]:
            _ENGINES.pop(ended, None)
        _ENGINES[loop] = Engine(monitor)
    return _ENGINES[loop]


def _has_ended(monitor: Any) -> bool:
    """The monitor of an inline program stays behind in the notebook that ran it."""
    try:
        monitor.SupportsFeature(sdk.resource_pb2.SupportsFeatureRequest(id="secrets"))
    except grpc.RpcError as error:
        return error.code() == grpc.StatusCode.UNAVAILABLE
    return False
