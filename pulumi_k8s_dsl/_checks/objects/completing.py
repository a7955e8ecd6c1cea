"""The end of a run: each record gets what the checks of the stack and the tools need."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from ..._model.records.origins import InCall
from ..._model.records.record import Record
from ..._model.schema.built_in import CLUSTER_SCOPED
from ..._model.schema.kinds import cluster_scoped_kinds
from ..._model.schema.shapes import Kind
from ..._model.values.identity import with_namespace
from ..._model.values.secrets import with_secret_data
from ..._model.values.special import Body, Unknown
from ..._model.values.views import OPAQUE
from ..rules.rule import Context
from .reading import with_tree
from .review import reviewed


class CustomKinds(Protocol):
    """The kinds that a command knows, besides the built-in ones."""

    def find(self, api_version: str, name: str, is_patch: bool = False) -> Kind | None: ...

    def names(self) -> list[tuple[str, str]]: ...


def completed(
    records: Sequence[Record],
    adds_suffix: bool,
    kubernetes: int | None = None,
    custom: CustomKinds | None = None,
    python_names: bool = False,
) -> list[Record]:
    """Each object has its view and its own findings. Every Secret's data is marked.

    An object that comes with a view is not read again. `kubernetes` wins over any scope's.
    """
    records = [*map(_as_read, records)]
    cluster_scoped = set(CLUSTER_SCOPED)
    for one in records:
        cluster_scoped.update(cluster_scoped_kinds(one.body))
        if one.is_object and one.is_built and not one.namespaced:
            cluster_scoped.add(one.type)
    result = []
    for one in records:
        body = with_secret_data(one.body)
        if not one.is_object or one.is_list:
            result.append(replace(one, body=body, view={}))
            continue
        namespaced = one.type not in cluster_scoped
        namespace = one.default_namespace if namespaced else None
        kind = one.kind
        if custom and kind.is_untyped:
            kind = custom.find(one.api_version, one.kind_name, kind.role == "patch") or kind
        if one.view and kind is one.kind:
            view = with_namespace(
                one.view, namespace if isinstance(namespace, str | None) else OPAQUE
            )
        else:
            one = replace(one, body=with_namespace(one.body, namespace))
            one = _judged(one, kind, kubernetes, python_names)
            view = one.view
        is_new = "id" not in one.options and not one.options.get("import_")
        result.append(
            replace(
                one, body=body, view=view, namespaced=namespaced, adds_suffix=adds_suffix and is_new
            )
        )
    return result


def _judged(one: Record, kind: Kind, kubernetes: int | None, python_names: bool) -> Record:
    """A builder's object has had its defaults, and its rules too unless its kind is new to us."""
    settings = one.settings.only_checks() if one.is_built else one.settings._replace(policy=None)
    settings = settings._replace(kubernetes=kubernetes or settings.kubernetes)
    if "id" in one.options or (one.is_built and kind is one.kind):
        settings = settings._replace(validate=False)
    origin = InCall(one.origin.site_of(())) if one.is_built else one.origin
    read = with_tree(replace(one, kind=kind, origin=origin, settings=settings), python_names)
    read = reviewed(read, naming=Context(logical_name=one.logical_name))
    if one.is_built:
        new = [found for found in read.findings if one.is_checked(found.path)]
        findings = [*dict.fromkeys([*one.findings, *new])]
        return replace(one, kind=kind, view=read.view, findings=findings)
    earlier = one.findings if settings.validate else ()  # from a policy, or from a chart
    return replace(read.without_tree(), findings=[*dict.fromkeys([*read.findings, *earlier])])


def _as_read(one: Record) -> Record:
    """All that is known of an object that is only read is what its id says."""
    is_object = one.token.startswith("kubernetes:") and ":helm.sh/" not in one.token
    if not (is_object and "id" in one.options):
        return one
    _, api_version, kind = one.token.split(":")
    metadata: Body = {"name": Unknown(), "namespace": Unknown()}
    if type(one.options["id"]) is str:
        namespace, _, name = one.options["id"].rpartition("/")
        metadata = {"name": name, "namespace": namespace or Unknown()}
    api_version = api_version.removeprefix("core/")
    return one.as_object({"apiVersion": api_version, "kind": kind, "metadata": metadata})
