"""Has the provider render a chart, to learn what its resources do not tell in time."""

import json
import os
from collections.abc import Mapping
from functools import reduce
from typing import Any

import pulumi

from ..._helm.sources.helm import values_in, with_texts
from ..._model.base import sdk
from ..._model.records.record import Record
from ..._model.values.nodes import SCALARS
from ..._model.values.special import Asset, Body, Unknown, revealed
from ..._model.values.walking import found_in, mapped, overlaid
from ..sending.providers import chosen_provider
from ..sending.resolving import as_body
from ..sending.resource_options import to_sdk

_TEMPLATE = "kubernetes:helm:template"  # the function behind the SDK's `helm.v3.Chart`
_FILES = {"caFile": "ca_file", "certFile": "cert_file", "keyFile": "key_file"}


class NotRendered(Exception):
    """The provider's own text is left out, as it may hold a secret."""


async def rendered_by_provider(chart: Record, inputs: Mapping[str, Any]) -> list[Body] | None:
    """Its objects and its hooks. None if an input is not known."""
    given = mapped(await as_body(inputs), revealed, SCALARS)
    if any(found_in(given, Unknown)):
        return None
    provider = to_sdk({"provider": chosen_provider(chart.options)}).provider
    # With another version, the engine would start a second default provider.
    version = chart.options.get("version") or sdk.installed("pulumi-kubernetes").split()[1]
    options = pulumi.InvokeOptions(provider=provider, version=version)
    try:
        arguments = {"jsonOpts": json.dumps(_as_options(given, chart.logical_name))}
        answer = await pulumi.runtime.invoke_async(_TEMPLATE, arguments, options)
    except Exception:
        raise NotRendered from None
    objects: list[Body] | None = answer.get("result") if answer else None
    return objects


def _as_options(inputs: Body, logical_name: str) -> dict[str, Any]:
    chart, repository = inputs["chart"], inputs.get("repositoryOpts") or {}
    fetch = {key: repository.get(key) for key in ("repo", "username", "password")}
    for key in _FILES.keys() & repository.keys():
        file = repository[key]  # a release takes a path, and a chart an asset
        fetch[_FILES[key]] = file.fields["path"] if type(file) is Asset else file
    is_local = os.path.exists(chart) and not fetch["repo"]
    files = map(values_in, inputs.get("valueYamlFiles") or ())
    return {
        **({"path": os.path.abspath(chart)} if is_local else {"chart": chart}),
        "version": inputs.get("version"),
        "fetch_opts": fetch | {"devel": inputs.get("devel")},
        "release_name": inputs.get("name") or logical_name,
        "namespace": inputs.get("namespace"),
        "values": reduce(overlaid, [*files, with_texts(inputs.get("values") or {})]),
        "include_test_hook_resources": True,  # a hook may have that event beside others
        "skip_crd_rendering": True,  # a release does not list those, and they are no hooks
    }
