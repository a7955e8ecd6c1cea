"""Objects' names, by kind, and the rest of their metadata. Label selectors too."""

from collections.abc import Iterable, Sequence

from ..._model.base.messages import quoted
from ..._model.records.findings import WARNING, Check, Finding, Findings, all_of, judge, with_id
from ..._model.schema.shapes import Shape
from ..._model.values.views import Tree, at, entries
from ..formats.addresses import ip_address
from ..formats.enums import choice
from ..formats.names import (
    as_prefix,
    caseless_qualified_name,
    data_key,
    dns_label,
    dns_subdomain,
    dotted_name,
    label_value,
    path_segment,
    qualified_name,
)
from .combinators import each, fields, inside, keys, needed_if, refused_if
from .provider_annotations import read_by_the_provider
from .rule import Rule, Rules, rule

labels = all_of(keys(qualified_name), each(label_value))
_MOST_ANNOTATION_BYTES = 256 * 1024


@with_id("service-name")
def _service_name(name: str) -> Iterable[Finding]:
    if name[0].isdigit() and not any(dns_label(name)):
        message = f"{quoted(name)} starts with a digit, which older clusters refuse in a Service"
        return [Finding((), message, WARNING)]
    return dns_label(name)


# By "group.Kind", or "group.version.Kind". Other kinds take a DNS subdomain.
_NAMES: dict[str, Check] = {
    "apiregistration.APIService": path_segment,
    "apps.v1.StatefulSet": dns_label,
    "batch.CronJob": dotted_name(52),  # its Jobs add a suffix of 11
    "certificates.CertificateSigningRequest": path_segment,
    "certificates.ClusterTrustBundle": path_segment,
    "coordination.LeaseCandidate": data_key,
    "core.Event": path_segment,
    "core.Namespace": dns_label,
    "core.Service": _service_name,
    "events.v1beta1.Event": path_segment,
    "networking.IPAddress": ip_address,
    "policy.PodDisruptionBudget": path_segment,
    "rbac.ClusterRole": path_segment,
    "rbac.ClusterRoleBinding": path_segment,
    "rbac.Role": path_segment,
    "rbac.RoleBinding": path_segment,
}

_NAMESPACE = inside("metadata.namespace", dns_label)


# In other groups, and in custom resources, the server only warns of a finalizer with no domain.
_STRICT_GROUPS = (
    *("apps", "autoscaling", "batch", "certificates", "core", "discovery", "flowcontrol"),
    *("networking", "rbac", "resource", "scheduling", "storage"),
)
_BUILT_IN_FINALIZERS = ("kubernetes", "orphan", "foregroundDeletion")


@judge("finalizer")
def _finalizer(name: str) -> str | None:
    if "/" in name or name in _BUILT_IN_FINALIZERS:
        return None
    return f"{quoted(name)} needs a domain, as in {quoted('example.com/' + name)}"


@with_id("finalizer")
def _one_way_to_delete(finalizers: list[str]) -> Findings:
    if {"orphan", "foregroundDeletion"} <= {name for _, name in entries(finalizers, "*")}:
        yield Finding((), 'cannot hold both "orphan" and "foregroundDeletion"')


def identity_rules(shape: Shape, table_keys: Sequence[str]) -> list[Rule]:
    """The rules for the name and namespace of `shape`, if it is that of a whole object."""
    kinds = [kind for kind in shape.catalog.facts["kinds"].values() if kind["shape"] == shape.name]
    if not any(kind["role"] == "object" for kind in kinds):
        return []
    name = next((_NAMES[key] for key in table_keys if key in _NAMES), dns_subdomain)
    rules = [inside("metadata.name", name), inside("metadata.generateName", as_prefix(name))]
    rules.append(inside("metadata.finalizers", _one_way_to_delete))
    if any(key.partition(".")[0] in _STRICT_GROUPS for key in table_keys) and shape.name != "Event":
        rules.append(inside("metadata.finalizers.*", _finalizer))
    # The server drops the namespace of a cluster's own object unread.
    return [*rules, _NAMESPACE] if any(kind.get("namespaced") for kind in kinds) else rules


@rule("too-large", "annotations")
def _annotations_fit(annotations: Tree) -> Findings:
    size = sum(len(f"{key}{text}".encode()) for (key,), text in entries(annotations, "*"))
    if size > _MOST_ANNOTATION_BYTES:
        yield Finding((), f"hold {size} bytes in all; the most is {_MOST_ANNOTATION_BYTES}")


@rule("one-controller", "ownerReferences")
def _one_controller(owners: list[Tree]) -> Findings:
    controllers = [path for path, is_set in entries(owners, "*", "controller") if is_set]
    for path in controllers[1:]:
        # The server drops an owner that is listed twice.
        if at(owners, path[0], "uid") != at(owners, controllers[0][0], "uid"):
            yield Finding(path, "only one owner can be the controller")


@judge("api-version")
def _api_version(text: str) -> str | None:
    if text.count("/") > 1 or text.endswith("/"):
        return f'{quoted(text)} is not an API version, such as "v1" or "apps/v1"'
    return None


# Label, node and quota selectors share these.
VALUES_FIT_OPERATOR = [
    needed_if("operator", ["In", "NotIn"], "values"),
    refused_if("operator", ["Exists", "DoesNotExist"], "values"),
]

RULES: Rules = {
    "meta.ObjectMeta": [
        *fields(
            labels=labels,
            annotations=keys(caseless_qualified_name),
            finalizers=each(qualified_name),
        ),
        _annotations_fit,
        read_by_the_provider,
        _one_controller,
    ],
    "meta.OwnerReference": fields(apiVersion=_api_version),
    "meta.LabelSelector": fields(matchLabels=labels),
    "meta.LabelSelectorRequirement": [
        *fields(
            key=qualified_name,
            operator=choice("In", "NotIn", "Exists", "DoesNotExist"),
            values=each(label_value),
        ),
        *VALUES_FIT_OPERATOR,
    ],
}
