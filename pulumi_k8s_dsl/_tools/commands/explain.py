"""`pulumi-k8s-dsl explain`."""

import argparse
import pathlib
import sys
import textwrap

from ..._checks.crds.python_names import snake_case
from ..._model.base.errors import UnknownField
from ..._model.base.messages import Path, closest, did_you_mean, quoted
from ..._model.schema.built_in import MODULES, TOP_LEVEL
from ..._model.schema.descriptions import field_description, field_summary, kind_description
from ..._model.schema.facts import CEL
from ..._model.schema.shapes import Catalog, Kind, Shape, catalog_of
from ..._model.schema.suggestions import no_such_field
from ..generate.known_kinds import KnownKinds, generated_charts
from .flags import add_crds_option


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", help="such as deployment.spec.strategy")
    parser.add_argument("--api-version", help="such as events.k8s.io/v1beta1; default: the stable")
    add_crds_option(parser)
    summary = "a package from `generate`, or a chart's folder or archive"
    parser.add_argument("--chart", type=pathlib.Path, metavar="PATH", help=summary)


def run(arguments: argparse.Namespace) -> None:
    name, *steps = arguments.path.split(".")
    if arguments.chart:
        kind = _chart(name, arguments.chart)
        has_its_own = "values" in kind.shape.fields["values"].type.shape.by_key
        steps = steps if steps[:1] == ["values"] and not has_its_own else ["values", *steps]
    else:
        known = KnownKinds(arguments.crds)
        version = arguments.api_version
        kind = _custom_kind(name, version, known) or _kind(name, version)
    heading = f"{kind.factory}: {kind.name} ({kind.shape.fixed.get('apiVersion', kind.role)})"
    description = kind_description(kind)
    shape: Shape | None = kind.shape.base if kind.is_custom else kind.shape  # with its status
    path: Path = ()
    limits = kind.facts.get("limits", {})
    for step in steps:
        if shape is None:
            raise UnknownField(f"{heading} has no fields, so there is no {quoted(step)}")
        field = shape.by_key.get(step)
        if field is None:
            raise UnknownField(no_such_field(step, shape, kind.shape, path, ()))
        heading, description = field_summary(field), field_description(shape, field)
        inner = field.type.innermost
        limits = field.type.limits or inner.limits
        path += (field.wire,) if inner is field.type else (field.wire, 0)
        shape = inner.shape if inner.form == "object" else None
    print(heading)
    description = kind_description(kind) if arguments.chart and not steps[1:] else description
    # A CRD's text has line breaks inside its paragraphs.
    gap = "\n\n" if kind.shape.catalog.sdk is None else "\n"
    for paragraph in filter(str.strip, description.split(gap)):
        print("\n" + textwrap.fill(paragraph, 96, initial_indent="  ", subsequent_indent="  "))
    for rule in limits.get(CEL, ()):
        print(f"\n  Rule: {' '.join((rule.get('message') or rule.get('rule', '')).split())}")
    if shape:
        print("\nFields:", *(f"  {field_summary(f)}" for f in shape.fields.values()), sep="\n")


def _chart(name: str, path: pathlib.Path) -> Kind:
    if path.is_file() or (path / "Chart.yaml").is_file():
        from ..._helm.typed.chart_facts import chart_facts

        facts = chart_facts(str(path), None, None, path, _warn)
        own = next(iter(facts["kinds"]))
        kinds = {own: Catalog(own, facts).kind(own)}
    else:
        kinds = {own: kind for own, (_, kind) in generated_charts(path).items()}
    if match := closest(snake_case(name).removesuffix("_release"), kinds, cutoff=1):
        return kinds[match]
    raise UnknownField(f"there is no chart {quoted(name)}; {path} has {', '.join(kinds)}")


def _warn(text: str) -> None:
    print(f"warning: {text}", file=sys.stderr)


def _custom_kind(name: str, api_version: str | None, known: KnownKinds) -> Kind | None:
    versions = {kind: version for version, kind in known.names() if api_version in (None, version)}
    match = closest(name, versions, cutoff=1)
    if (
        match is None
        and (near := did_you_mean(name, versions, 0.8))
        and not closest(name, TOP_LEVEL, 1)
    ):
        raise UnknownField(f"there is no kind {quoted(name)}{near}")
    return known.find(versions[match], match) if match else None


def _kind(name: str, api_version: str | None) -> Kind:
    if api_version is not None and api_version not in MODULES:
        hint = did_you_mean(api_version, MODULES)
        raise UnknownField(f"there is no apiVersion {quoted(api_version)}{hint}")
    known = {} if api_version else dict(TOP_LEVEL)
    if not closest(name, known, cutoff=1):  # a kind with no stable version
        modules = [MODULES[api_version]] if api_version else MODULES.values()
        for module in modules:
            factories = catalog_of(module).facts["kinds"]
            known |= {factory: (module, factory) for factory in factories}
    match = closest(name, known, cutoff=1)  # "PriorityClass" is as good as "priority_class"
    if match is None:
        raise UnknownField(f"there is no kind {quoted(name)}{did_you_mean(name, known)}")
    module, factory = known[match]
    return catalog_of(module).kind(factory)
