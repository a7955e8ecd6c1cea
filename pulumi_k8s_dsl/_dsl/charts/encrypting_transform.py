"""The provider forgets which of a chart's values were secrets. This marks them in its objects."""

import asyncio
from collections.abc import Iterator
from typing import Any

import pulumi

from ..._helm.sources.helm import values_in, with_texts
from ..._model.base.errors import DslError
from ..._model.base.messages import Path, quoted
from ..._model.records.findings import Finding
from ..._model.records.record import Record
from ..._model.schema.kinds import kind_of
from ..._model.schema.shapes import Shape, walk_types
from ..._model.values.identity import metadata_of, name_of
from ..._model.values.secrets import secret_keys
from ..._model.values.special import Asset, Body, Secret, revealed
from ..._model.values.traces import Traces
from ..._model.values.walking import filled, found_in, walk
from ..runs.run import RunTarget
from ..secrets.in_the_open import IN_THE_OPEN
from ..sending.inputs import SdkInputs
from ..sending.resolving import as_body
from .children import ChildTransform, Result
from .listing import objects_of

_NAMES = ("name", "namespace", "generateName")  # which are in the object's URN and id anyway
_LIST_KEYS = ("containerPort", "ip", "mountPath", "name", "port")


class Encrypting(ChildTransform):
    """It comes last, since a later transform would get a whole `spec` as one secret."""

    def learn(self, chart: Record) -> None:
        """Once the chart is declared, with all of its values."""
        self._chart = chart.without_tree()
        self._secrets = asyncio.ensure_future(_secrets_among(SdkInputs(chart).run()))

    async def changed(self, args: pulumi.ResourceTransformArgs, body: Body) -> Result:
        traces = await self._secrets
        shape = kind_of(body["apiVersion"], body["kind"]).shape
        found = {path: Secret(value) for path, value in _with_traces(body, shape, traces)}
        if secret_keys(body):
            self._refuse_annotations(body, traces)
            found = {path: value for path, value in found.items() if type(value.value) is dict}
        elif not found:
            return None
        result = body if secret_keys(body) else filled(body, found)
        # The server repeats keys in `managedFields`, and may repeat any value in the status.
        has_keys = any(type(v.value) is dict or at[-1] in _LIST_KEYS for at, v in found.items())
        outputs = ["status", *(["metadata"] if has_keys else [])]
        options = args.opts.merge(pulumi.ResourceOptions(additional_secret_outputs=outputs))
        return pulumi.ResourceTransformResult(result, options)

    def _refuse_annotations(self, secret: Body, traces: Traces | None) -> None:
        chart, annotations = self._chart, metadata_of(secret).get("annotations")
        if traces and any(traces.are_plainly_in(text) for _, text in found_in(annotations, str)):
            message = f"an annotation of its Secret {quoted(name_of(secret))} {IN_THE_OPEN}"
            finding = Finding((), message, rule="secret-in-state")
            self.run.find(finding, chart.title, chart.origin, chart.settings)

    async def finish(self, chart: RunTarget) -> None:
        await objects_of(chart)
        if self.failures:
            raise self.failures[0]


async def _secrets_among(inputs: dict[str, Any]) -> Traces | None:
    """None if all must be taken for secret: that holds for YAML, and for what we cannot read."""
    content = await as_body({key: inputs.get(key) for key in ("objs", "valueYamlFiles", "values")})
    if type(await as_body(inputs.get("yaml"))) is Secret:
        return None
    secrets: list[Any] = []
    try:
        for path, secret in found_in(content, Secret):
            if path[0] != "valueYamlFiles":
                secrets.append(with_texts(secret.value))
                continue
            assets = (asset for _, asset in found_in(secret.value, Asset))
            secrets += map(values_in, assets)
    except (DslError, OSError):
        return None
    return Traces(secrets)


def _with_traces(body: Body, shape: Shape, traces: Traces | None) -> Iterator[tuple[Path, Any]]:
    """Each value to mark, and nothing inside of it."""
    last: Path | None = None
    for path, value in walk(body):
        is_inside = last is not None and path[: len(last)] == last
        if is_inside or _must_stay_open(path):
            continue
        if type(value) is Secret and not (secret_keys(body) and len(path) == 1):
            last = path
        elif traces is None:
            last = path
            yield path, revealed(value)
        elif _has_trace(value, path, shape, traces):
            last = path
            yield path, value


def _must_stay_open(path: Path) -> bool:
    if path[:1] == ("metadata",):
        return len(path) == 1 or path[1] in _NAMES
    return path in ((), ("apiVersion",), ("kind",))


def _has_trace(value: Any, path: Path, shape: Shape, traces: Traces) -> bool:
    if type(value) in (str, int, float, bool):
        return traces.are_in(value)
    if not (type(value) is dict and any(map(traces.are_in, value))):
        return False
    forms = {at: type_.form for at, type_, _ in walk_types(shape, path)}
    return forms.get(path) != "object"  # or else its keys are Kubernetes' own
