"""A scope that also reaches the objects of the plain SDK, of components and of charts."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from pulumi import Input

from ..._model.records.settings import Policy, Settings
from ..runs.run import current_run
from .scope import scope

if TYPE_CHECKING:
    from ..builders.options import Several


class policy(scope):
    """A scope for every Kubernetes object that is declared inside, whoever makes it.

    It reaches builders, the plain SDK, components, charts, kustomize folders and YAML files.
    What it cannot reach is a finding. The arguments are those of `scope`.
    """

    _word = "policy"

    def __init__(
        self,
        *,
        labels: Input[Mapping[str, Input[str] | None]] | None = None,
        annotations: Input[Mapping[str, Input[str] | None]] | None = None,
        defaults: Several[Callable[[Any], object]] = None,
        edits: Several[Callable[[Any], object]] = None,
        rules: Several[Callable[[Any], str | None]] = None,
        kubernetes: str | None = None,
        strict: bool | None = None,
        silence: Several[str] = None,
    ) -> None:
        super().__init__(
            labels=labels,
            annotations=annotations,
            defaults=defaults,
            edits=edits,
            rules=rules,
            kubernetes=kubernetes,
            strict=strict,
            silence=silence,
        )
        current_run()  # a component that is made before the `with` must be known to it too

    def _inside(self, outer: Settings) -> Settings:
        from .reach import reach  # only a program with a policy pays for it

        settings = super()._inside(outer)
        current_run().calls.observe_open_components()
        return settings._replace(policy=self._added_to(outer.policy or Policy(reach)))
