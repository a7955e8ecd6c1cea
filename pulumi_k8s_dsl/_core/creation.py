"""A resource whose block has ended: registered, recorded or a draft."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import pulumi

from . import engine, sdk
from .errors import UsageError
from .export import Export, Finish, Settled
from .inputs import Inputs
from .options import Options, to_sdk
from .references import Reference, Target
from .registration import constructor
from .schema import Kind
from .scope import named
from .sites import Path, call_site
from .tree import Node, Unchecked

# Options through which a recorded resource could change, or change what others see of it.
_NEED_THE_SDK = frozenset(
    {"parent", "transformations", "transforms", "additional_secret_outputs", "id", "urn"}
)


class Creation(Target):
    def __init__(self, kind: Kind, name: str, title: str, root: Node, namespaced: bool) -> None:
        identity = {**root.values, **kind.shape.fixed} if kind.is_manifest else {}
        super().__init__(
            identity.get("apiVersion", ""), identity.get("kind", kind.name), namespaced
        )
        self._kind = kind
        self._name = name
        self._title = title
        self._root = root
        self.registered: pulumi.Resource | None = None
        self.monitor = engine.current()
        self.recorded = False

    def prepare(self, options: Options, settled: Settled) -> Callable[[], pulumi.Resource] | None:
        """The call that registers the resource, unless it is a draft or is now recorded."""
        if self.monitor is None or self._record(options, settled):
            return None
        inputs = Inputs(self._root, self._title, settled).run()
        return constructor(self._kind, self._name, self._root, inputs, to_sdk(options))

    def _record(self, options: Options, settled: Settled) -> bool:
        """Hand the manifest straight to a recording, if the SDK could add nothing to it."""
        monitor = self.monitor
        if not (isinstance(monitor, engine.Recording) and self._kind.is_manifest):
            return False
        if _NEED_THE_SDK.intersection(options) or not monitor.can_skip():
            return False
        try:
            manifest = _Direct(self._root, self._title, settled).run()
        except _NeedsTheSdk:
            return False
        version = self.api_version
        if not (self.group or self._kind.is_custom):
            version = "/".join(self._kind.facts["sdk"].split(".")[:2])  # "core/v1"
        token = f"kubernetes:{version}:{self.kind}{'Patch' if self._kind.role == 'patch' else ''}"
        monitor.add(token, self._name, manifest, self._root.site)
        self.recorded = True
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
            inputs = _Direct(self._root, self._title).run()
            options = to_sdk({"transformations": [self.monitor.watching_children()]})
            self.registered = sdk.outside_the_stack(
                constructor(self._kind, self._name, self._root, inputs, options)
            )
        return self.registered

    def in_manifest(self, key: str) -> object:
        root = named(self._root, self._name) if key == "name" else self._root
        metadata = root.values.get("metadata")
        metadata = metadata.value if type(metadata) is Unchecked else metadata
        return metadata.values.get(key) if type(metadata) is Node else None


class _NeedsTheSdk(Exception):
    pass


class _Direct(Export):
    """The manifest of an object that holds nothing that is still to resolve."""

    def reference(self, reference: Reference, path: Path) -> object:
        target = reference.target
        if isinstance(target, Creation) and target.recorded and target.monitor is engine.current():
            value = target.in_manifest(reference.key)
            if type(value) is Reference:
                return self.reference(value, path)
            if type(value) is str:
                return value
        raise _NeedsTheSdk

    def late(self, outputs: Sequence[pulumi.Output[Any]], finish: Finish, path: Path) -> object:
        raise _NeedsTheSdk
