"""The objects of a chart as its children: with its line, its settings and the provider's names."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import replace

from ..._model.records.findings import Finding
from ..._model.records.makers import CHART, RELEASE, Maker, title_of
from ..._model.records.origins import InChart, InFile
from ..._model.records.record import Record
from ..._model.records.settings import Settings
from ..._model.schema.kinds import kind_of
from ..._model.values.identity import metadata_of, name_of, namespace_of, with_namespace
from ..._model.values.secrets import secret_keys
from ..._model.values.special import Cause, Secret, Unknown, revealed
from ..._model.values.views import value_at
from ..._model.values.walking import found_in, without_nulls
from ..values.given import Given
from .placeholders import FIRST


def settings_of(chart: Record) -> Settings:
    """For its objects. A policy has no way to those of a release, so its rules are added here."""
    settings, policy = chart.settings.only_checks(), chart.settings.policy
    return settings._replace(rules=policy.rules) if policy and chart.token == RELEASE else settings


def as_children(
    chart: Record, objects: Iterable[Record], given: Given, fixed_names: Container[str] | None
) -> Iterator[Record]:
    """`fixed_names` are those that stay the same, if the release gets a random name."""
    maker, site = Maker(chart.token, chart.logical_name), chart.origin.site_of(())
    content = FIRST.shown({key: chart.body[key] for key in chart.body.keys() & {"objs", "values"}})
    computed = [text for path, text in found_in(content, str) if not chart.origin.is_literal(path)]
    namespace = chart.body.get("namespace") or chart.default_namespace
    for record in objects:
        name, token = name_of(record.body), f"kubernetes:{record.api_version}:{record.kind_name}"
        in_chart = InChart(site, record.body, computed, maker, given.source_of)
        yield replace(
            record,
            kind=kind_of(record.api_version, record.kind_name),
            title=title_of(token, name),
            origin=record.origin if isinstance(record.origin, InFile) else in_chart,
            settings=settings_of(chart),
            made_by=maker,
            logical_name=name,
            token=token,
            urn=chart.urn,
            default_namespace=Unknown.of(Cause.MASKED) if type(namespace) is Secret else namespace,
            has_random_name=fixed_names is not None and name not in fixed_names,
            options={"provider": chart.options["provider"]},
            findings=[f for f in record.findings if not _is_encrypted(f, record, chart)],
        )


def _is_encrypted(finding: Finding, child: Record, chart: Record) -> bool:
    """A builder's chart marks the secrets in its objects, where the provider keeps such a mark."""
    path = finding.path
    if finding.rule != "secret-in-state":
        return False
    if path[0] != "metadata":
        return chart.is_built
    return (
        chart.is_built
        and path[1:2] not in (("name",), ("namespace",))
        and not secret_keys(child.body)
    )


def as_registered(child: Record, chart: Record, is_namespaced: bool) -> Record:
    """As the provider hands it to the engine."""
    body, findings = without_nulls(child.body), [*child.findings]
    if is_namespaced:
        body = with_namespace(body, child.default_namespace or "default")
    if not metadata_of(body).get("name"):
        message = "is required: the provider refuses an object here that has no name"
        findings.append(Finding(("metadata", "name"), message, rule="required"))
    annotations = metadata_of(body).get("annotations", {})
    is_kept = chart.token == CHART and value_at(annotations, "helm.sh/resource-policy") == "keep"
    if chart.body.get("skipAwait"):
        annotations = {**annotations, "pulumi.com/skipAwait": "true"}
        body["metadata"] = {**metadata_of(body), "annotations": annotations}
    prefix = str(revealed(chart.body.get("resourcePrefix", chart.logical_name)))
    name = "/".join(filter(None, [namespace_of(body), str(metadata_of(body).get("name", ""))]))
    return replace(
        child,
        logical_name=":".join(filter(None, [prefix, name])),
        token=child.kind.token(child.api_version, child.kind_name),
        options={**child.options, "protect": chart.options["protect"], "retain_on_delete": is_kept},
        body=body,
        findings=findings,
    )
