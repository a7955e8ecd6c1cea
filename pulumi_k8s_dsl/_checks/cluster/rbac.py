"""Roles and their bindings."""

from ..._model.base.messages import quoted
from ..._model.records.findings import Finding, Findings, judge, under
from ..._model.values.views import Tree, at, entries, has
from ..formats.enums import choice, only
from ..formats.names import dns_subdomain, path_segment
from ..rules.combinators import fields, inside
from ..rules.rule import Rules, rule, whole_rule

_GROUP = "rbac.authorization.k8s.io"
_SUBJECT_GROUPS = {"ServiceAccount": "", "User": _GROUP, "Group": _GROUP}


@whole_rule("policy-rule-resources")
def _names_its_resources(rule: Tree) -> Findings:
    if has(rule, "nonResourceURLs"):
        return
    if not has(rule, "apiGroups"):
        yield Finding(("apiGroups",), 'is required; the core group is api_groups("")')
    if not has(rule, "resources"):
        yield Finding(("resources",), "is required, unless the rule is for nonResourceURLs")


@rule("non-resource-urls")
def _urls_stand_alone(rule: Tree) -> Findings:
    for field in ("apiGroups", "resources", "resourceNames"):
        if has(rule, "nonResourceURLs") and has(rule, field):
            yield Finding((field,), "cannot be set together with nonResourceURLs; use two rules")


@judge("non-resource-urls")
def _cluster_wide_only(urls: list[str]) -> str | None:
    return "belong to no namespace, so they need a ClusterRole" if urls else None


@rule("subject-group")
def _subject_fits_its_kind(subject: Tree) -> Findings:
    kind, group = at(subject, "kind"), at(subject, "apiGroup")
    if group and group != _SUBJECT_GROUPS.get(kind, group):
        message = f"must be {quoted(_SUBJECT_GROUPS[kind])} for a {kind}, got {quoted(group)}"
        yield Finding(("apiGroup",), f"{message}; it can be left out")
    if kind == "ServiceAccount" and (name := at(subject, "name")):
        yield from under(("name",), dns_subdomain(name))


@whole_rule("subject-namespace", "subjects")
def _accounts_have_namespaces(subjects: list[Tree]) -> Findings:
    for path, subject in entries(subjects, "*"):
        if at(subject, "kind") == "ServiceAccount" and not has(subject, "namespace"):
            message = "is required for a ServiceAccount in a ClusterRoleBinding"
            yield Finding((*path, "namespace"), message)


RULES: Rules = {
    "rbac.PolicyRule": [_names_its_resources, _urls_stand_alone],
    "rbac.Role": [inside("rules.*.nonResourceURLs", _cluster_wide_only)],
    "rbac.RoleRef": fields(apiGroup=only(_GROUP), name=path_segment),
    "rbac.RoleBinding": [inside("roleRef.kind", only("Role", "ClusterRole"))],
    "rbac.ClusterRoleBinding": [
        inside("roleRef.kind", only("ClusterRole")),
        _accounts_have_namespaces,
    ],
    "rbac.Subject": [*fields(kind=choice(*_SUBJECT_GROUPS)), _subject_fits_its_kind],
}
