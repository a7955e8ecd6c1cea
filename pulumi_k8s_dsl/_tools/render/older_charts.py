"""The SDK's older charts, YAML files and kustomize folders ask the provider for their objects."""

from __future__ import annotations

import json
import os
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import pulumi

from ..._helm.expanding.expander import Expander
from ..._helm.sources.running_tools import Unavailable, scratch_folder
from ..._model.base.errors import DslError
from ..._model.records.makers import CONFIG_GROUP, DIRECTORY, RELEASE, Maker
from ..._model.records.record import COMPONENT, Record
from ..._model.schema.kinds import defined_kinds
from ..._model.values import wire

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
        expansion, token, flags = self._expansion, CONFIG_GROUP, list[str]()
        inputs = {"yaml": arguments.get("text", "")}
        if "directory" in arguments:
            token, inputs = DIRECTORY, arguments
        elif function == _TEMPLATE:
            token, inputs = RELEASE, _as_a_release(options)
            requests = [*self._recorder.monitor.requests.values()]
            flags = expansion.flags(
                kind for record in requests for kind in defined_kinds(record.body)
            )
            flags += [f"--api-versions={name}" for name in options.get("api_versions") or ()]
            if version := options.get("kube_version"):
                flags.append(f"--kube-version={version}")
        try:
            with scratch_folder() as scratch:
                made = Expander(token, wire.decoded(inputs), True, scratch).objects(flags)
        except (DslError, OSError) as error:
            expansion.fail(self._place(function, options.get("release_name")), error)
            made = []
        return {"result": [record.body for record in made]}

    def _place(self, function: str, name: str | None) -> str:
        """The function is not told who calls it."""
        records = [call.record for call in [*self._recorder.calls.values()]]
        callers = [
            f"{record.origin.location()}  {record.title}"
            for record in records
            if record.token in _OWNERS[function] and name in (None, record.logical_name)
        ]
        return " or ".join(callers) or f"{function}()"

    async def adopted(self, record: Record, parent: object) -> Record:
        """With its maker, if that is one of these. It is left out if it may hold a secret."""
        if not (record.is_object and isinstance(parent, pulumi.Resource)):
            return record
        maker = Maker(parent.pulumi_resource_type, parent.pulumi_resource_name)
        if not any(maker.token in tokens for tokens in _OWNERS.values()):
            return record
        # The SDK has opened its secrets, and does not say which values they were.
        if self._recorder.job.reveal or not await pulumi.get(parent, "resources").is_secret():
            return replace(record, made_by=maker)
        if parent not in self._with_secrets:
            self._with_secrets.add(parent)
            why = "it has a secret, which only --show-secrets reads"
            self._expansion.fail(f"{record.origin.location()}  {maker}", Unavailable(why))
        return replace(record, kind=COMPONENT, body={})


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
        "dependencyUpdate": True,
        "skipCrds": options.get("skip_crd_rendering"),
    }
