"""The end of a run: each record gets what the checks of the stack and the tools need."""

from collections import deque
from collections.abc import Iterable, Iterator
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
    records: Iterable[Record],
    adds_suffix: bool,
    kubernetes: int | None = None,
    custom: CustomKinds | None = None,
    python_names: bool = False,
) -> Iterator[Record]:
    """Each object has its view and its own findings. Every Secret's data is marked.

    An object that comes with a view is not read again. `kubernetes` wins over any scope's.
    """
    records = deque(map(_as_read, records))
    cluster_scoped = set(CLUSTER_SCOPED)
    for record in records:
        cluster_scoped.update(cluster_scoped_kinds(record.body))
        if record.is_object and record.is_built and not record.namespaced:
            cluster_scoped.add(record.type)
    while records:
        record = records.popleft()  # so that the caller can let go of each body in turn
        body = with_secret_data(record.body)
        if not record.is_object or record.is_list:
            yield replace(record, body=body, view={})
            continue
        namespaced = record.type not in cluster_scoped
        namespace = record.default_namespace if namespaced else None
        kind = record.kind
        if custom and kind.is_untyped:
            kind = custom.find(record.api_version, record.kind_name, kind.role == "patch") or kind
        if record.view and kind is record.kind:
            view = with_namespace(
                record.view, namespace if isinstance(namespace, str | None) else OPAQUE
            )
        else:
            record = replace(record, body=with_namespace(record.body, namespace))
            record = _judged(record, kind, kubernetes, python_names)
            view = record.view
        is_new = "id" not in record.options and not record.options.get("import_")
        yield replace(
            record, body=body, view=view, namespaced=namespaced, adds_suffix=adds_suffix and is_new
        )


def _judged(record: Record, kind: Kind, kubernetes: int | None, python_names: bool) -> Record:
    """A builder's object has had its defaults, and its rules too unless its kind is new to us."""
    settings = (
        record.settings.only_checks() if record.is_built else record.settings._replace(policy=None)
    )
    settings = settings._replace(kubernetes=kubernetes or settings.kubernetes)
    if "id" in record.options or (record.is_built and kind is record.kind):
        settings = settings._replace(validate=False)
    origin = InCall(record.origin.site_of(())) if record.is_built else record.origin
    read = with_tree(replace(record, kind=kind, origin=origin, settings=settings), python_names)
    read = reviewed(read, naming=Context(logical_name=record.logical_name))
    if record.is_built:
        new = [finding for finding in read.findings if record.is_checked(finding.path)]
        findings = [*dict.fromkeys([*record.findings, *new])]
        return replace(record, kind=kind, view=read.view, findings=findings)
    earlier = record.findings if settings.validate else ()  # from a policy, or from a chart
    return replace(read.without_tree(), findings=[*dict.fromkeys([*read.findings, *earlier])])


def _as_read(record: Record) -> Record:
    """All that is known of an object that is only read is what its id says."""
    is_object = record.token.startswith("kubernetes:") and ":helm.sh/" not in record.token
    if not (is_object and "id" in record.options):
        return record
    _, api_version, kind = record.token.split(":")
    metadata: Body = {"name": Unknown(), "namespace": Unknown()}
    if type(record.options["id"]) is str:
        namespace, _, name = record.options["id"].rpartition("/")
        metadata = {"name": name, "namespace": namespace or Unknown()}
    api_version = api_version.removeprefix("core/")
    return record.as_object({"apiVersion": api_version, "kind": kind, "metadata": metadata})
