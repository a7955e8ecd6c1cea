"""What adds an API to a cluster: CustomResourceDefinitions and APIServices."""

from ..._model.base.messages import quoted
from ..._model.records.findings import Finding, Findings, all_of, judge, under
from ..._model.values.views import Tree, at, entries, has
from ..formats.addresses import port_number
from ..formats.enums import choice, only
from ..formats.names import dns_subdomain, grammar, letter_first_label
from ..formats.ranges import between
from ..rules.combinators import each, fields, inside, needed_if, refused_if, unique
from ..rules.rule import Rule, Rules, rule, whole_rule
from .webhooks import CLIENT_CONFIG, SERVICE_REFERENCE, review_versions

_APPROVAL = "api-approved.kubernetes.io"
_TYPES = ("array", "boolean", "integer", "number", "object", "string")

_kind = grammar(
    "kind-name",
    "a kind",
    r"[A-Za-z](?:[-A-Za-z0-9]*[A-Za-z0-9])?",
    63,
    "letters and digits, with a letter first",
)


def _named_after(*parts: tuple[str, ...]) -> Rule:
    @rule("name-from-spec")
    def check(tree: Tree) -> Findings:
        name, values = at(tree, "metadata", "name"), [at(tree, "spec", *part) for part in parts]
        if name and all(values) and name != (wanted := ".".join(values)):
            message = f"must be {quoted(wanted)}, got {quoted(name)}"
            yield Finding(("metadata", "name"), f"{message}; set it with metadata(name=...)")

    return check


@judge("api-group")
def _has_a_dot(group: str) -> str | None:
    return (
        None if "." in group else f'{quoted(group)} must be a domain, such as "{group}.example.com"'
    )


@whole_rule("api-approval")
def _own_groups_need_approval(definition: Tree) -> Findings:
    group = at(definition, "spec", "group") or ""
    is_protected = f".{group}".endswith((".k8s.io", ".kubernetes.io"))
    if is_protected and not has(definition, "metadata", "annotations", _APPROVAL):
        message = f"{quoted(group)} belongs to Kubernetes, and needs the annotation {_APPROVAL}"
        yield Finding(("spec", "group"), message)


@whole_rule("storage-version", "versions")
def _one_version_is_stored(versions: list[Tree]) -> Findings:
    stored = sum(has(version, "storage") for version in versions)
    if versions and stored != 1:
        yield Finding((), f"exactly one version must set storage, but {stored} do")


@judge("json-path")
def _json_path(path: str) -> str | None:
    if path.startswith("."):
        return None
    return f'{quoted(path)} must start with "."; did you mean {quoted("." + path.lstrip("$."))}?'


def _structure_is_typed(schema: Tree) -> Findings:
    """A schema says what each field is, outside of allOf, anyOf, oneOf and not."""
    is_free = any(
        has(schema, f"x-kubernetes-{x}") for x in ("int-or-string", "preserve-unknown-fields")
    )
    if not is_free and not has(schema, "type"):
        yield Finding(("type",), "is required, unless x-kubernetes-preserve-unknown-fields is set")
    if at(schema, "type") == "array" and not has(schema, "items"):
        yield Finding(("items",), 'is required when type is "array"')
    for step in (("properties", "*"), ("items",), ("additionalProperties",)):
        for path, below in entries(schema, *step):
            if isinstance(below, dict):
                yield from under(path, _structure_is_typed(below))


RULES: Rules = {
    "apiextensions.CustomResourceDefinition": [_named_after(("names", "plural"), ("group",))],
    "apiextensions.v1.CustomResourceDefinition": [_own_groups_need_approval],
    "apiextensions.CustomResourceDefinitionSpec": [
        *fields(group=all_of(dns_subdomain, _has_a_dot), scope=choice("Namespaced", "Cluster")),
        unique("versions", "name"),
        _one_version_is_stored,
    ],
    "apiextensions.CustomResourceDefinitionNames": fields(
        plural=letter_first_label,
        singular=letter_first_label,
        shortNames=each(letter_first_label),
        categories=each(letter_first_label),
        kind=_kind,
        listKind=_kind,
    ),
    "apiextensions.CustomResourceDefinitionVersion": fields(name=letter_first_label),
    "apiextensions.v1.CustomResourceValidation": [
        inside("openAPIV3Schema.type", only("object")),
        whole_rule("structural-schema", "openAPIV3Schema")(_structure_is_typed),
    ],
    "apiextensions.v1.JSONSchemaProps": [
        *fields(type=only(*_TYPES), **{"x-kubernetes-list-type": choice("atomic", "map", "set")}),
        needed_if("x-kubernetes-list-type", ["map"], "x-kubernetes-list-map-keys"),
    ],
    "apiextensions.CustomResourceColumnDefinition": fields(
        type=choice("boolean", "date", "integer", "number", "string"), jsonPath=_json_path
    ),
    "apiextensions.v1.CustomResourceConversion": [
        *fields(strategy=choice("None", "Webhook")),
        needed_if("strategy", ["Webhook"], "webhook"),
    ],
    "apiextensions.WebhookConversion": fields(conversionReviewVersions=review_versions),
    "apiextensions.WebhookClientConfig": CLIENT_CONFIG,
    "apiextensions.ServiceReference": SERVICE_REFERENCE,
    "apiregistration.APIService": [_named_after(("version",), ("group",))],
    "apiregistration.APIServiceSpec": [
        *fields(groupPriorityMinimum=between(1, 20000), versionPriority=between(1, 1000)),
        refused_if("insecureSkipTLSVerify", [True], "caBundle"),
    ],
    "apiregistration.ServiceReference": fields(port=port_number),
}
