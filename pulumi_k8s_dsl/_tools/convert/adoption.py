"""`--adopt`: a program that imports live objects, with the inputs that the provider reads."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from ..._checks.cluster.every_cluster import CA_BUNDLES
from ..._model.values.identity import metadata_of
from ..._model.values.secrets import secret_keys
from ..._model.values.views import value_at
from ..._model.yaml.documents import Document
from ..code.syntax import Brackets, String
from .inventory import Converted, text_at, title_in_file

# Or the preview of the first change would fail, since the tool that made the field still owns it.
TAKE_OVER_FIELDS = "pulumi config set kubernetes:enablePatchForce true"
_BY_THE_CLUSTER = "the cluster makes it"
_IN_EVERY_CLUSTER = re.compile(
    rf"ConfigMap/[^/]*/({CA_BUNDLES})"
    r"|ServiceAccount/[^/]*/default|(Service|Endpoints|EndpointSlice)/default/kubernetes"
    r"|Namespace//(default|kube-node-lease|kube-public|kube-system)|ServiceCIDR//kubernetes"
    r"|ConfigMap/kube-system/(extension-apiserver-authentication|kube-apiserver-legacy-.*)"
    r"|ConfigMap/kube-public/cluster-info|PriorityClass//system-(cluster|node)-critical"
    r"|Lease/kube-system/(kube-controller-manager|kube-scheduler|leader-election-controller)"
    r"|Lease/kube-node-lease/.*|(ComponentStatus|CSINode|Event|Node)/.*"
    r"|(StorageVersion|VolumeAttachment)/.*"
)
# The labels and annotations with which the cluster marks what it keeps up itself.
_MARKS = (
    ("labels", "kubernetes.io/bootstrapping"),
    ("labels", "kube-aggregator.kubernetes.io/automanaged"),
    ("labels", "apiserver.kubernetes.io/identity"),
    ("labels", "ipaddress.kubernetes.io/managed-by"),
    ("annotations", "apf.kubernetes.io/autoupdate-spec"),
)
_SECRET_TYPES = {
    "kubernetes.io/service-account-token": _BY_THE_CLUSTER,
    "helm.sh/release.v1": "Helm owns it",
}


class Adoption:
    def __init__(self) -> None:
        self.left_out: list[str] = []
        self.warnings: list[str] = []
        self._scaled: set[tuple[str, ...]] = set()  # by kind, namespace and name
        self._annotated: set[int] = set()  # the manifests that came with annotations, by `id`

    def own(self, documents: Sequence[Document]) -> Iterator[Document]:
        """Those that nobody else owns."""
        services = (d.value for d in documents if d.value["kind"] == "Service")
        selecting = {_id(service) for service in services if value_at(service, "spec", "selector")}
        for document in documents:
            manifest = document.value
            if name := text_at(manifest, "spec", "scaleTargetRef", "name"):
                kind = text_at(manifest, "spec", "scaleTargetRef", "kind") or "Deployment"
                self._scaled.add((kind, text_at(manifest, "metadata", "namespace"), name))
            if reason := other_owner(manifest, selecting):
                self.left_out.append(f"{title_in_file(manifest)}: {reason}")
                continue
            if not text_at(manifest, "metadata", "uid"):
                self.warnings.append(
                    "some objects are not from `kubectl get`, so they lack the cluster's defaults, "
                    "and Pulumi may refuse to import them"
                )
            if metadata_of(manifest).get("annotations"):
                self._annotated.add(id(manifest))
            yield document

    def prepare(self, item: Converted) -> None:
        manifest = item.document.value
        item.options.append(("import_=", String(_id(manifest))))
        ignored = []
        if (item.kind, text_at(manifest, "metadata", "namespace"), item.name) in self._scaled:
            ignored.append(String("spec.replicas"))
        # The provider takes the bookkeeping out, and then compares the empty map that is left.
        if id(manifest) in self._annotated and "annotations" not in metadata_of(manifest):
            ignored.append(String("metadata.annotations"))
        if ignored:
            several = Brackets("[", [("", path) for path in ignored], "]")
            item.options.append(("ignore_changes=", several if ignored[1:] else ignored[0]))
        if id(manifest) in self._annotated and secret_keys(manifest):  # with a copy of its data
            item.options.append(("additional_secret_outputs=", String("metadata")))
        if item.factory.kind.is_custom:
            self.warnings.append(
                "the provider reads only the name of a custom resource, so a Pulumi CLI that "
                "refuses an import with differences cannot adopt one"
            )


def _id(manifest: dict[str, Any]) -> str:
    return "/".join(filter(None, (text_at(manifest, "metadata", k) for k in ("namespace", "name"))))


def other_owner(manifest: dict[str, Any], selecting: set[str]) -> str | None:
    kind, metadata = manifest["kind"], metadata_of(manifest)
    name, namespace = (text_at(metadata, key) for key in ("name", "namespace"))
    if not name:
        return "it has no name"
    if isinstance(owners := metadata.get("ownerReferences"), list) and owners:
        return f"a {text_at(owners[0], 'kind')} owns it"
    if text_at(metadata, "annotations", "meta.helm.sh/release-name"):
        return "Helm owns it"
    if metadata.get("deletionTimestamp"):
        return "it is being deleted"
    is_derived = _id(manifest) in selecting or text_at(
        metadata, "labels", "endpoints.kubernetes.io/managed-by"
    )
    is_built_in = any(text_at(metadata, *mark) not in ("", "false") for mark in _MARKS)
    if (
        is_built_in
        or (kind == "Endpoints" and is_derived)
        or _IN_EVERY_CLUSTER.fullmatch(f"{kind}/{namespace}/{name}")
    ):
        return _BY_THE_CLUSTER
    return _SECRET_TYPES.get(text_at(manifest, "type")) if kind == "Secret" else None
