"""What a render returns."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, SupportsIndex, overload

from ..._checks.formats.spelling import is_near
from ..._checks.rules.served import facts
from ..._checks.stack.picture import Picture
from ..._dsl.builders.factory import BaseFactory
from ..._model.base.call_sites import call_site
from ..._model.base.errors import Problem, WrongType
from ..._model.base.messages import format_path, quoted, some_of
from ..._model.base.urns import key_of
from ..._model.records.record import COMPONENT, Record
from ..._model.values.identity import name_of, namespace_of, with_name
from ..._model.values.printed import PATCH, PLACEHOLDERS, unappliable
from ..._model.values.secrets import masked
from ..._model.yaml.writer import to_yaml
from .job import Recording

Manifest = dict[str, Any]
KindName = str | Callable[..., object]  # or its factory

_SHORT_NAMES = {  # kubectl's most common ones
    "cm": "ConfigMap",
    "deploy": "Deployment",
    "hpa": "HorizontalPodAutoscaler",
    "ns": "Namespace",
    "pvc": "PersistentVolumeClaim",
    "svc": "Service",
}


class Options(NamedTuple):
    """A resource's options as the engine gets them. Other resources are "Kind/logical-name"."""

    urn: str
    parent: str | None = None
    provider: str | None = None
    """The logical name of its provider, unless that is the default one."""
    depends_on: Sequence[str] = ()
    """All that it waits for directly: through `depends_on`, a reference or an Output."""
    protect: bool = False
    retain_on_delete: bool = False
    delete_before_replace: bool = False
    ignore_changes: Sequence[str] = ()
    replace_on_changes: Sequence[str] = ()
    aliases: Sequence[str] = ()
    """The URNs that it may have had before."""
    import_: str | None = None


class Manifests(list[Manifest]):
    """A program's manifests, in the order declared. `manifests["Lease", "x"]` finds one."""

    def __init__(self, manifests: Iterable[Manifest] = ()) -> None:
        super().__init__(manifests)
        self.secrets: list[str] = []
        """The values that were masked, as `Kind "name" path`."""
        self.unknowns: list[str] = []
        """The values that only a deployment knows, likewise."""
        self.skipped: list[str] = []
        """The resources that have no manifest, and the functions that were not run."""
        self.messages: list[str] = []
        """What the program logged through `pulumi.log`."""
        self.findings: list[Problem] = []
        """What is probably wrong, although the API server would take it."""
        self._picture = Picture()
        self._expanded: set[int] = set()  # the manifests from charts and the like, by `id`
        self._with_secrets: set[int] = set()  # those that hide one, likewise
        self._incomplete: dict[int, str] = {}  # why each must not be applied, likewise
        self._options: list[tuple[Manifest | None, Options]] = []

    @overload
    def __getitem__(self, key: SupportsIndex | tuple[KindName, str], /) -> Manifest: ...
    @overload
    def __getitem__(self, key: slice, /) -> list[Manifest]: ...
    def __getitem__(self, key: SupportsIndex | tuple[KindName, str] | slice, /) -> object:
        return self.get(*key) if isinstance(key, tuple) else super().__getitem__(key)

    def all(self, kind: KindName) -> list[Manifest]:
        """Every manifest of one kind. Raises KeyError for what is only close to a kind's name."""
        kind = _name_of_kind(kind)
        found = [manifest for manifest in self if manifest["kind"] == kind]
        if not found and (meant := _meant_by(kind, {manifest["kind"] for manifest in self})):
            raise KeyError(f"there is no kind {quoted(kind)}; did you mean {quoted(meant)}?")
        return found

    def get(
        self, kind: KindName, name: str | None = None, namespace: str | None = None
    ) -> Manifest:
        """The one manifest that matches. Raises KeyError if there is none, or more than one."""
        kind = _name_of_kind(kind)
        found = [
            manifest
            for manifest in self.all(kind)
            if name in (None, name_of(manifest)) and namespace in (None, namespace_of(manifest))
        ]
        if len(found) != 1:
            wanted = kind if name is None else f"{kind} {quoted(name)}"
            there = some_of([f"{m['kind']}/{name_of(m)}" for m in found or self])
            raise KeyError(f"{len(found) or 'no'} manifests match {wanted} among: {there}")
        return found[0]

    def options(
        self, kind: KindName, name: str | None = None, namespace: str | None = None
    ) -> Options:
        """The options of the resource that `get` finds.

        A patch, or a resource with no manifest, is found by its type and its logical name:
        `options("Release", "cache")`.
        """
        try:
            wanted = self.get(kind, name, namespace)
            return next(options for manifest, options in self._options if manifest is wanted)
        except KeyError:
            kind = kind._kind.name if isinstance(kind, BaseFactory) else kind
            found = [o for _, o in self._options if key_of(o.urn) == f"{kind}/{name}"]
            if len(found) != 1 or namespace is not None:
                raise
            return found[0]

    def to_yaml(self) -> str:
        return to_yaml(self)

    def _printed(self) -> list[Manifest]:
        """As the command writes them."""
        whys = (self._incomplete.get(id(m)) for m in self)
        return [unappliable(m, why) if why else m for m, why in zip(self, whys, strict=True)]

    def to_mermaid(self) -> str:
        """A flowchart of the objects by namespace, with their links. Broken ones are red."""
        return self._picture.to_mermaid()

    def _repr_markdown_(self) -> str:
        findings = "".join(
            f"    {line}\n" for line in "\n".join(map(str, self.findings)).splitlines()
        )
        return f"```mermaid\n{self.to_mermaid()}```\n\n{findings}"


def _name_of_kind(kind: KindName) -> str:
    if isinstance(kind, str):
        return kind
    if isinstance(kind, BaseFactory) and not kind._kind.is_untyped:
        return str(kind._kind.shape.fixed.get("kind", kind._kind.name))
    message = 'expected a kind, such as "ConfigMap" or k.config_map'
    raise WrongType(f"{call_site()}  {message}; for a custom_resource, write its name")


def _meant_by(name: str, present: set[str]) -> str | None:
    """The kind that it is a slip, a plural or another spelling of."""
    kinds = present | {key.rpartition("/")[2] for key in facts()["kinds"]}
    if name in kinds:
        return None
    plain = re.sub(r"[\W_]", "", name.rpartition("/")[2]).lower()
    forms = {plain, *(re.sub(end, "", plain) for end in ("s$", "es$", "patch$", "args$"))}
    forms.add(re.sub("ies$", "y", plain))
    near = (kind for kind in sorted(kinds) if kind.lower() in forms or is_near(name, kind))
    return next(near, _SHORT_NAMES.get(name.lower()))


def manifests_of(recording: Recording, reveal: bool) -> Manifests:
    result = Manifests()
    for record in recording.records:
        given = {name: value for name, value in record.options.items() if name in Options._fields}
        if not record.is_object or "id" in record.options:
            if record.kind is not COMPONENT and record.urn not in recording.expanded:
                result.skipped.append(f"{record.token} {quoted(record.logical_name)}")
            result._options.append((None, Options(record.urn, **given)))
            continue
        is_nameless = record.is_list or not record.logical_name
        body = record.body if is_nameless else with_name(record.body, record.logical_name)
        manifest, secrets, unknowns = masked(body, reveal)
        result.append(manifest)
        result._options.append((manifest, Options(record.urn, **given)))
        if record.made_by:
            result._expanded.add(id(manifest))
        if secrets:
            result._with_secrets.add(id(manifest))
        if secrets or unknowns:
            result._incomplete[id(manifest)] = PLACEHOLDERS
        elif _is_patch_of_data(record):
            result._incomplete[id(manifest)] = PATCH
        result.secrets += [f"{record.title} {format_path(path)}" for path in secrets]
        result.unknowns += [f"{record.title} {format_path(path)}" for path in unknowns]
    result.skipped += [f"{token}()" for token in recording.functions]
    result.skipped += [f"{what}: {why}" for what, why in recording.not_run]
    result.messages = recording.messages
    result.findings, result._picture = recording.report.findings, recording.report.picture
    return result


def _is_patch_of_data(record: Record) -> bool:
    has_data = record.kind_name in ("ConfigMap", "Secret") or record.kind.is_custom
    return record.kind.role == "patch" and has_data
