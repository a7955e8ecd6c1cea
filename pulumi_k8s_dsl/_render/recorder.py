"""The run under `render`. It does without the SDK wherever the SDK could add nothing."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import pulumi

from .._base import sdk
from .._base.call_sites import Site, call_site
from .._base.errors import RenderError, UsageError
from .._base.messages import Path
from .._deploy.constructor import sdk_constructor
from .._deploy.declaration import Declaration, DeclaredTarget
from .._deploy.inputs import Inputs
from .._deploy.options import after, to_sdk
from .._deploy.runs import Engine, current_run
from .._schema.shapes import ValueType
from .._stack.origins import Elsewhere, InProgram, Origin
from .._tree.export import Export
from .._tree.nodes import Node, Unchecked
from .._tree.references import Reference, Target
from .._tree.secrets import revealed
from . import wire
from .monitor import Monitor, Record
from .result import Options, key_of

# With any other option, a resource could change, or change what others see of it.
_PLAIN_OPTIONS = frozenset(
    {
        *("custom_timeouts", "delete_before_replace", "depends_on", "ignore_changes", "import_"),
        *("protect", "provider", "replace_on_changes", "retain_on_delete", "version"),
    }
)
_SECRET_TYPES = ("kubernetes:core/v1:Secret", "kubernetes:core/v1:SecretPatch")


class _Place(NamedTuple):
    """A resource's place in the program: the SDK's requests come in any order."""

    site: Site
    resource: pulumi.Resource | str  # or its URN
    given: Any = None  # the arguments of the SDK's class
    declaration: Declaration | None = None


class Recorded(NamedTuple):
    """A resource, when the program has ended."""

    record: Record
    options: Options
    origin: Origin
    declaration: Declaration | None
    namespace: Any  # for the objects that it expands to, if they have none
    is_expanded: bool = False  # so its options and its declaration are those of its owner


class Recorder(Engine):
    """With `shortcut` off, every resource goes through the SDK."""

    is_deploying = False
    monitor: Monitor

    def __init__(self, monitor: Monitor, shortcut: bool) -> None:
        super().__init__(monitor)
        monitor.run = self
        self.own_transformation = self.note_place
        self._shortcut = shortcut
        self._places: list[_Place] = []
        self._declarations: dict[int, Declaration] = {}  # of the SDK's resources, by `id`
        self._is_registering_late = False

    def note_place(self, args: pulumi.ResourceTransformationArgs) -> None:
        """A transformation that changes nothing, and so learns of plain SDK resources too."""
        if args.opts.urn is None and not self._is_registering_late:
            self._places.append(_Place(call_site(), args.resource, args.props))

    def declared(self, target: DeclaredTarget) -> None:
        if target.registered is not None:
            self._declarations[id(target.registered)] = target.declaration

    def records(self, target: DeclaredTarget) -> bool:
        kind, name, tree, options, site, title, *_ = target.declaration
        if not target.namespaced:
            self.monitor.cluster_scoped.add(f"{target.group}/{target.kind}")
        is_plain = self._shortcut and kind.is_manifest and options.keys() <= _PLAIN_OPTIONS
        # The SDK replaces a component by its children, and waits for an Output.
        single = Target | pulumi.CustomResource
        is_plain = is_plain and all(isinstance(d, single) for d in options.get("depends_on", ()))
        if not is_plain or self.is_transformed(options) or self.monitor.stack_transforms:
            return False
        export = _PlainInputs(tree, title, self)
        try:
            manifest = {key: value for key, value in export.run().items() if value is not None}
        except _NeedsTheSdk:
            return False
        if any(len(path) == 1 for path in export.misplaced_lists):
            return False
        token = kind.token(target.api_version, target.kind)
        record = Record(
            token,
            name,
            manifest,
            after(export.dependencies, options),
            is_plain=True,
            fits=export.fits,
        )
        target.recorded_urn = self.monitor.add(record)
        self._places.append(_Place(site, target.recorded_urn, None, target.declaration))
        return True

    def resource_of(self, target: DeclaredTarget) -> pulumi.Resource:
        """One that did without the SDK is registered now, since the program wants its outputs."""
        declaration = target.declaration
        if target.registered is None and current_run() is not self:
            raise UsageError(
                f"{call_site()}  {declaration.title} belongs to a render that has ended"
            )
        if target.registered is None:
            inputs = _PlainInputs(declaration.tree, declaration.title, self)
            # These are what its children inherit.
            options = {n: v for n, v in declaration.options.items() if n in ("protect", "provider")}
            options["transformations"] = [self.note_place]
            construct = sdk_constructor(declaration, inputs, inputs.run(), to_sdk(options), False)
            self._is_registering_late = True
            target.registered = sdk.outside_the_stack(construct)
            self._is_registering_late = False
        return target.registered

    async def in_declared_order(self) -> list[Recorded]:
        records, places = self.monitor.records, dict[str, _Place]()
        for place in self._places:
            if not (isinstance(place.resource, str) or "urn" in vars(place.resource)):
                continue  # its constructor raised, and that was caught
            if (urn := await _urn_of(place.resource)) in places:
                raise RenderError(
                    f"{place.site}  duplicate URN {urn}: {records[urn].title} is already declared "
                    f"at {places[urn].site}"
                )
            places[urn] = place
            if place.given and urn in records and records[urn].token in _SECRET_TYPES:
                await _restore_keys(records[urn].inputs or {}, place.given)
        found = []
        for urn in [*places, *sorted(records.keys() - places.keys())]:
            if urn in records:
                at = places.get(urn)
                origin = InProgram(at.site, at.given) if at else Elsewhere()
                declaration = at and (at.declaration or self._declarations.get(id(at.resource)))
                record, options = await self._finished(urn, records[urn])
                provider = record.options.get("provider") if record.settings else None
                found.append(
                    Recorded(
                        record, options, origin, declaration, self.monitor.namespace_of(provider)
                    )
                )
        return found

    async def _finished(self, urn: str, record: Record) -> tuple[Record, Options]:
        given = {name: v for name, v in record.options.items() if name in Options._fields and v}
        if "provider" in given:
            given["provider"] = await _urn_of(given["provider"])
        if record.inputs:
            record = record._replace(
                inputs=self.monitor.placed(record.inputs, given.get("provider"))
            )
        given["depends_on"] = sorted(
            {key_of(await _urn_of(d)) for d in given.get("depends_on", ())}
        )
        given["parent"] = given.get("parent") and key_of(given["parent"])
        given["provider"] = given.get("provider") and key_of(given["provider"]).partition("/")[2]
        for name in ("ignore_changes", "replace_on_changes", "aliases"):
            given[name] = list(given.get(name, ()))
        return record, Options(urn, **given)


class _NeedsTheSdk(Exception):
    pass


class _PlainInputs(Inputs):
    """What the engine would get, of an object that holds nothing that is still to resolve."""

    node, secret_field = Export.node, Export.secret_field

    def __init__(self, root: Node, title: str, run: Recorder) -> None:
        super().__init__(root, title, keeps_keys=True)
        self._run = run
        self.fits = True

    def value(self, type_: ValueType, value: Any, path: Path) -> Any:
        self.fits = self.fits and type(value) is not Unchecked
        is_number = type(value) in (int, float)
        return wire.number(value) if is_number else Inputs.value(self, type_, value, path)

    def reference(self, reference: Reference, path: Path) -> object:
        self.dependencies[reference.target] = None
        value: object = reference
        while type(value) is Reference:
            target = value.target
            is_ours = isinstance(target, DeclaredTarget) and target.run is self._run
            value = target.in_manifest(value.key) if is_ours and _recorded_urn(target) else None
        if type(value) is not str:
            raise _NeedsTheSdk
        return value

    def layers(self, type_: ValueType, parts: Sequence[Any], path: Path) -> object:
        raise _NeedsTheSdk


def _recorded_urn(resource: object) -> str | None:
    return resource.recorded_urn if isinstance(resource, DeclaredTarget) else None


async def _urn_of(resource: str | Target | pulumi.Resource) -> str:
    if isinstance(resource, Target):
        resource = _recorded_urn(resource) or resource.resource
    return resource if isinstance(resource, str) else await resource.urn.future() or ""


async def _restore_keys(inputs: dict[str, Any], given: Mapping[str, Any]) -> None:
    """The SDK sends all of a Secret's data as unknown if one of its values is."""
    for key, name in {"data": "data", "stringData": "string_data"}.items():
        if revealed(inputs.get(key)) == sdk.UNKNOWN and name in given:
            values = (await sdk.resolved(pulumi.Output.secret(given[name]))).value
            if type(values) is dict:
                inputs[key] = {k: v if type(v) is str else sdk.UNKNOWN for k, v in values.items()}
