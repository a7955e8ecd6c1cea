"""Unit tests for Pulumi programs: run one, and assert on its manifests."""

from __future__ import annotations

import typing as _typing
from collections import abc as _abc

from ._dsl.builders.showing import check_secrets_choice as _check_secrets_choice
from ._model.base.call_sites import call_site as _call_site
from ._tools.render import running as _running
from ._tools.render.job import Job as _Job
from ._tools.render.result import Manifests, Options
from ._tools.unknowns.stand_ins import StandIns as _StandIns

__all__ = ["Manifests", "Options", "render"]
Manifests.__module__ = Options.__module__ = __name__


def render(
    program: _running.Program,
    /,
    *,
    config: _abc.Mapping[str, object] | None = None,
    stack: str | None = None,
    stand_ins: _abc.Mapping[str, _abc.Mapping[str, _typing.Any]] | None = None,
    secrets: _typing.Literal["mask", "reveal"] = "mask",
    expand: bool = False,
) -> Manifests:
    """Run a function, a program file or a project folder, with no CLI, cluster or network.

    `config` is laid over the plain config of `stack`. `stand_ins` gives the outputs that only a
    deployment knows, by kind and logical name: `{"Service/web": {"spec": {"clusterIP": "..."}}}`.
    `expand` gives the objects of charts, kustomize folders and YAML files, with your own tools.
    An error in the program passes through unchanged.
    """
    _check_secrets_choice(secrets, "mask", "reveal")
    job = _Job(
        _call_site().warn,
        config or {},
        stack,
        _StandIns(stand_ins or {}),
        expand="strictly" if expand else None,
        reveal=secrets == "reveal",
    )
    return _running.rendered(program, job)
