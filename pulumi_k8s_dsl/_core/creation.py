"""A resource whose block has ended: registered, recorded or a draft."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import pulumi

from . import engine, sdk
from .errors import UsageError
from .export import Export, Settled
from .inputs import Inputs
from .options import Options, over, to_sdk
from .providers import chosen_provider
from .references import Reference, Target
from .registration import constructor
from .schema import Kind, Type
from .scope import named
from .sites import Path, call_site
from .tree import Node
from .versions import Version

# With any other option, a recorded resource could change, or change what others see of it.
_RECORDED_OPTIONS = frozenset(
    {
        *("custom_timeouts", "delete_before_replace", "depends_on", "ignore_changes", "import_"),
        *("protect", "provider", "replace_on_changes", "retain_on_delete", "version"),
    }
)


class Creation(Target):
    is_declared = True

    def __init__(
        self, kind: Kind, name: str, title: str, root: Node, options: Options, namespaced: bool
    ) -> None:
        identity = {**root.values, **kind.shape.fixed} if kind.is_manifest else {}
        super().__init__(
            identity.get("apiVersion", ""), identity.get("kind", kind.name), namespaced
        )
        self._kind = kind
        self._name = name
        self._title = title
        self._root = root
        self.options = options
        self.provider = chosen_provider(options)
        self.registered: pulumi.Resource | None = None
        self.monitor = engine.current()
        self.recorded_urn: str | None = None

    def prepare(self, settled: Settled) -> Callable[[], pulumi.Resource] | None:
        """The call that registers the resource, unless it is a draft or is now recorded."""
        if self.monitor is None:
            return None
        if self._kind.name in ("ConfigMap", "Secret") and not self._kind.is_custom:
            engine.configs()[config_key(self.kind, self.given("metadata", "name"), self)] = self
        if isinstance(self.monitor, engine.Recording) and self._record(settled):
            return None
        export = Inputs(self._root, self._title, settled)
        inputs = export.run()
        options = to_sdk(over(self.options, _after(export.dependencies)))
        return constructor(self._kind, self._name, export, inputs, options)

    def _record(self, settled: Settled) -> bool:
        """Hand the manifest straight to a recording, if the SDK could add nothing to it."""
        monitor, options = self.monitor, self.options
        if not self._kind.is_manifest:
            return False
        if not self.namespaced:
            monitor.cluster_scoped.add(f"{self.group}/{self.kind}")
        if not (options.keys() <= _RECORDED_OPTIONS and monitor.can_skip()):
            return False
        # The SDK replaces a component by its children, and waits for an Output.
        single = Target | pulumi.CustomResource
        if not all(isinstance(other, single) for other in options.get("depends_on", ())):
            return False
        export = _Direct(self._root, self._title, settled)
        try:
            manifest = export.run()
        except _NeedsTheSdk:
            return False
        if any(len(path) == 1 for path in export.misplaced_lists):
            return False
        version = self.api_version
        if not (self.group or self._kind.is_custom):
            version = "/".join(self._kind.facts["sdk"].split(".")[:2])  # "core/v1"
        token = f"kubernetes:{version}:{self.kind}{'Patch' if self._kind.role == 'patch' else ''}"
        options = over(options, _after(export.dependencies))
        self.recorded_urn = monitor.add(token, self._name, manifest, options, self._root.site)
        return True

    @property
    def resource(self) -> pulumi.Resource:
        if self.monitor is None:
            raise UsageError(
                f"{call_site()}  {self._title} is a draft: no Pulumi engine was running when its "
                "block ended. To deploy it, run the code with `pulumi up`, or pass a function to "
                "the Automation API; to get manifests, use pulumi_k8s_dsl.testing.render."
            )
        if self.registered is None:  # recorded, and now looked at after all
            if engine.current() is not self.monitor:
                raise UsageError(f"{call_site()}  {self._title} belongs to a render that has ended")
            export = _Direct(self._root, self._title)
            inherited = {n: v for n, v in self.options.items() if n in ("protect", "provider")}
            options = to_sdk({**inherited, "transformations": [self.monitor.watching_children()]})
            self.registered = sdk.outside_the_stack(
                constructor(self._kind, self._name, export, export.run(), options)
            )
        return self.registered

    def given(self, *path: str) -> Any:
        return self._root.at(*path)

    def in_manifest(self, key: str) -> object:
        return (named(self._root, self._name) if key == "name" else self._root).at("metadata", key)


def config_key(kind: str, name: object, beside: Target) -> object:
    """What tells a ConfigMap or a Secret from others, given an object in the same namespace."""
    namespace = beside.given("metadata", "namespace")
    if type(namespace) is Reference:
        namespace = namespace.target.given("metadata", "name") or namespace
    return kind, name, namespace, beside.provider


def _after(targets: Iterable[Target]) -> Options:
    return {"depends_on": list(targets)} if targets else {}


class _NeedsTheSdk(Exception):
    pass


class _Direct(Inputs):
    """The inputs of an object that holds nothing that is still to resolve."""

    node, secret_field = Export.node, Export.secret_field

    def reference(self, reference: Reference, path: Path) -> object:
        target = reference.target
        self.dependencies[target.of if isinstance(target, Version) else target] = None
        return self._known(reference)

    def _known(self, reference: Reference) -> str:
        target = reference.target.of if isinstance(reference.target, Version) else reference.target
        if (
            isinstance(target, Creation)
            and target.recorded_urn
            and target.monitor is engine.current()
        ):
            value = reference.target.in_manifest(reference.key)
            if type(value) is Reference:
                return self._known(value)
            if type(value) is str:
                return value
        raise _NeedsTheSdk

    def layers(self, kind: Type, parts: Sequence[Any], path: Path) -> object:
        raise _NeedsTheSdk
