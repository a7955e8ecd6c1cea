"""The calls of the SDK's constructors in a run, by the program or by a builder.

A run learns of them through a transformation that changes nothing.
"""

from __future__ import annotations

import traceback
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple

import pulumi

from ..._model.base import probes
from ..._model.base.call_sites import call_site
from ..._model.records.makers import title_of
from ..._model.records.origins import InCall, Origin
from ..._model.records.record import NO_TREE, Record
from ..._model.records.settings import CURRENT, Settings
from .resource_options import from_resource_options, over, to_sdk
from .targets import DeclaredTarget
from .versions import NEVER_REPLACED

SECRET_TYPES = ("kubernetes:core/v1:Secret", "kubernetes:core/v1:SecretPatch")


class Call(NamedTuple):
    """Its record has no body yet, since the inputs may still have to resolve."""

    record: Record
    inputs: Mapping[str, Any] = {}
    is_final: bool = True  # no callback that we cannot follow may change the inputs
    is_as_declared: bool = False  # so the record's view holds, and the inputs need not be read

    @property
    def urn(self) -> pulumi.Output[str] | None:
        """None if the constructor raised, or if `render` did without it."""
        resource = self.record.resource
        urn: pulumi.Output[str] | None = pulumi.get(resource, "urn") if resource else None
        return urn


Reach = pulumi.ResourceTransformation | None  # that of a policy


class Calls(dict[int, Call]):
    """In the order of the program, by the `id` of each resource."""

    def __init__(self, observe: pulumi.ResourceTransformation) -> None:
        super().__init__()
        self._observe = observe
        self.if_transformed: dict[object, Callable[[], None]] = {}  # the refusal of each policy
        self._own_transforms: set[object] = set()  # those of one resource and its children

    def of(self, resource: object) -> Call | None:
        return self.get(id(resource))

    def change(self, resource: pulumi.Resource, **details: Any) -> None:
        """Notes more in its record."""
        call = self[id(resource)]
        self[id(resource)] = call._replace(record=replace(call.record, **details))

    def with_parent(self) -> Iterator[Record]:
        return (call.record for call in [*self.values()] if "parent" in call.record.options)

    def observed(self, options: Mapping[str, Any]) -> pulumi.ResourceOptions:
        """The stack's transformations miss the children of what was made before our first use."""
        return to_sdk(over(options, {"transformations": [self._observe]}))

    def observe_open_components(self) -> None:
        """Those that were made before our first use, and that the running code can still add to."""
        for frame, _ in traceback.walk_stack(None):
            for value in [*frame.f_locals.values()]:
                if issubclass(type(value), pulumi.ComponentResource):
                    callbacks = probes.transformations_of(value)
                    if callbacks is not None and self._observe not in callbacks:
                        callbacks.append(self._observe)

    def note(
        self, args: pulumi.ResourceTransformationArgs, reach_for: Callable[[Origin], Reach]
    ) -> Reach:
        """Gives a policy's transformation, if that cannot be put after all others."""
        callbacks = probes.transformations_of(args.resource)
        earlier, parent = self.of(args.resource), self.of(args.opts.parent)
        site = call_site()
        if parent and site.is_in_event_loop:  # in an `apply` of the SDK's, as in its older charts
            site = parent.record.origin.site_of(())
        origin, options = InCall(site, args.props), from_resource_options(args.opts)
        reach = None if earlier or "id" in options else reach_for(origin)
        if callbacks and reach:
            callbacks.append(partial(self._once, reach, callbacks, len(callbacks)))
        is_last = callbacks is not None and callbacks[-1] is self._observe
        if callbacks and not is_last:
            callbacks.append(self._observe)  # to be called again, with what the others made of it
        if earlier:
            record = replace(
                earlier.record, origin=earlier.record.origin.over(origin), options=options
            )
        else:
            title = title_of(args.type_, args.name)
            record = Record(
                title=title,
                origin=origin,
                settings=_only_silence(CURRENT.get().silenced),
                logical_name=args.name,
                token=args.type_,
                resource=args.resource,
                options=options,
            )
        is_final = is_last and not args.opts.transforms and (not parent or parent.is_final)
        self[id(args.resource)] = Call(record, args.props, is_final)
        self._own_transforms.update(args.opts.transforms or ())
        if "id" in options or options.get("retain_on_delete"):
            NEVER_REPLACED.add(args.resource)
        return None if callbacks else reach

    def _once(
        self,
        reach: pulumi.ResourceTransformation,
        callbacks: list[Any],
        index: int,
        args: pulumi.ResourceTransformationArgs,
    ) -> pulumi.ResourceTransformationResult | None:
        callbacks[index] = self._observe  # the resource's children inherit this list
        return reach(args)

    def note_built(self, built: Record, resource: pulumi.Resource, is_transformed: bool) -> None:
        """The constructor of a builder's resource has returned."""
        noted = self.of(resource) or Call(Record(), is_final=False)
        record = replace(
            built,
            tree=NO_TREE,
            token=resource.pulumi_resource_type,
            resource=resource,
            options=noted.record.options,
            findings=(*built.findings, *noted.record.findings),
        )
        is_as_declared = noted.is_final and not is_transformed
        # `render` needs the inputs of a Secret, to learn its keys where a value is unknown.
        is_needed = not is_as_declared or record.token in SECRET_TYPES
        self[id(resource)] = Call(
            record, noted.inputs if is_needed else {}, noted.is_final, is_as_declared
        )

    def has_stack_transforms(self) -> bool:
        registered = probes.transforms()
        return registered is None or not registered <= self._own_transforms

    def refuse_stack_transforms(self) -> None:
        """One that the program registers further down reaches the earlier objects too."""
        for refuse in [*self.if_transformed.values()]:
            refuse()

    def is_transformed(self, options: Mapping[str, Any]) -> bool:
        """Whether a `transformations` callback of the user's may see a resource's inputs."""
        parent = options.get("parent")
        parent = parent.registered if isinstance(parent, DeclaredTarget) else parent
        parent = parent or pulumi.runtime.get_root_resource()
        inherited = probes.transformations_of(parent) if parent else []
        callbacks = [*options.get("transformations", ()), *(inherited or ())]
        return inherited is None or any(callback is not self._observe for callback in callbacks)


@cache
def _only_silence(ids: frozenset[str]) -> Settings:
    """A scope does not reach the plain SDK, but each error says to accept it with one."""
    return Settings(silenced=ids)
