"""The SDK's older charts, YAML files and kustomize folders ask the provider for their objects."""

from __future__ import annotations

import json
import os
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pulumi

from ..._checks.objects.completing import (
    CHART_TOKENS,
    DIRECTORY,
    RELEASE,
    Constructed,
    Registration,
)
from ..._helm.expanding.expander import Source
from ..._helm.sources.kustomize import Unavailable
from ..._model.base.errors import DslError, RenderError
from ..._model.base.messages import quoted
from ..._model.schema.kinds import defined_kinds

if TYPE_CHECKING:
    from .expand import Expansion
    from .recorder import Recorder

_TEMPLATE = "kubernetes:helm:template"
_CHART = "kubernetes:helm.sh/v3:Chart"
_OWNERS = {
    _TEMPLATE: (_CHART,),
    "kubernetes:kustomize:directory": ("kubernetes:kustomize:Directory",),
    "kubernetes:yaml:decode": ("kubernetes:yaml:ConfigFile", "kubernetes:yaml:ConfigGroup"),
}
_FETCH_OPTIONS = {"ca_file": "caFile", "cert_file": "certFile", "key_file": "keyFile"}


class OlderCharts:
    def __init__(self, recorder: Recorder, expansion: Expansion) -> None:
        self._recorder, self._expansion = recorder, expansion
        self._with_secrets: set[pulumi.Resource] = set()

    def answer(self, function: str, arguments: dict[str, Any]) -> dict[str, Any] | None:
        if function not in _OWNERS:
            return None
        options = json.loads(arguments.get("jsonOpts", "{}"))
        expansion, token, flags = self._expansion, CHART_TOKENS[-1], list[str]()
        inputs = {"yaml": arguments.get("text", "")}
        if "directory" in arguments:
            token, inputs = DIRECTORY, arguments
        elif function == _TEMPLATE:
            token, inputs = RELEASE, _as_a_release(options)
            manifests = [one.manifest for one in [*self._recorder.monitor.registrations.values()]]
            kinds = [kind for manifest in manifests for kind in defined_kinds(manifest or {})]
            flags = expansion.flags(kinds, self._recorder.kubernetes)
            flags += [f"--api-versions={name}" for name in options.get("api_versions") or ()]
            flags += [f"--kube-version={v}" for v in [options.get("kube_version")] if v]
        try:
            with tempfile.TemporaryDirectory() as scratch:
                made = Source(token, inputs, True, Path(scratch)).objects(flags)
        except (DslError, OSError) as error:
            place = self._place(function, options.get("release_name"))
            if isinstance(error, Unavailable):
                expansion.skip(place, str(error))
            elif expansion.is_lenient:
                self._recorder.failures.append(f"{place}: {error}")
            else:
                raise RenderError(f"{place}: {error}") from None
            made = []
        return {"result": [one.manifest for one in made]}

    def _place(self, function: str, name: str | None) -> str:
        """The function is not told who calls it."""
        calls = [
            f"{one.origin.location()}  {token.rpartition(':')[2]} {quoted(own)}"
            for one in [*self._recorder.constructed.values()]
            if isinstance(one.resource, pulumi.Resource)
            for token, own in [_identity(one.resource)]
            if token in _OWNERS[function] and name in (None, own)
        ]
        return " or ".join(calls) or f"{function}()"

    async def adopted(self, one: Registration, call: Constructed) -> Registration:
        """With its owner, if that is one of these. It is left out if it may hold a secret."""
        parent = call.options.get("parent")
        if one.manifest is None or not isinstance(parent, pulumi.Resource):
            return one
        token, name = _identity(parent)
        if not any(token in tokens for tokens in _OWNERS.values()):
            return one
        made_by = f"{token.rpartition(':')[2]} {quoted(name)}"
        # The SDK has opened its secrets, and does not say which values they were.
        if self._expansion.reveal or not await pulumi.get(parent, "resources").is_secret():
            return one._replace(made_by=made_by)
        if parent not in self._with_secrets:
            self._with_secrets.add(parent)
            why = "it has a secret, which only --show-secrets reads"
            self._expansion.skip(f"{one.origin.location()}  {made_by}", why)
        return one._replace(manifest=None)


def _identity(resource: pulumi.Resource) -> tuple[str, str]:
    return resource.pulumi_resource_type, resource.pulumi_resource_name


def _as_a_release(options: dict[str, Any]) -> dict[str, Any]:
    """Like a release, such a chart has its hooks among its objects."""
    fetch = {
        _FETCH_OPTIONS.get(key, key): v for key, v in (options.get("fetch_opts") or {}).items()
    }
    chart, repo = options.get("chart") or "", options.get("repo")
    if repo and not (fetch.get("repo") or chart.startswith(("oci://", f"{repo}/"))):
        chart = f"{repo}/{chart}"
    return {
        **{key: value for key, value in fetch.items() if value},
        "chart": os.path.abspath(options["path"]) if options.get("path") else chart,
        "version": options.get("version") or fetch.get("version"),
        "name": options["release_name"],
        "namespace": options.get("namespace") or "default",
        "values": options.get("values") or {},
        "skipCrds": options.get("skip_crd_rendering"),
    }
