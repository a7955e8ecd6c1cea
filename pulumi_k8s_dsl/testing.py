"""Unit tests for Pulumi programs: run one, and assert on its manifests."""

from __future__ import annotations

import typing as _typing
from collections import abc as _abc

from ._dsl.builders import showing as _manifest
from ._tools.render import running as _render
from ._tools.render.result import Manifests, Options

__all__ = ["Manifests", "Options", "render"]
Manifests.__module__ = Options.__module__ = __name__


def render(
    program: _render.Program,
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
    _manifest.check_secrets_choice(secrets, "mask", "reveal")
    return _render.render(
        program,
        config=config or {},
        stack=stack,
        stand_ins=stand_ins or {},
        reveal=secrets == "reveal",
        expand="strictly" if expand else None,
    )
