"""Renders a program into the objects that a comparison needs."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from ..._checks.objects.completing import RELEASE, Registration
from ..._checks.stack.report import Report
from ..._dsl.sending.providers import VARIABLES, setting_from
from ..._helm.expanding.drops import as_written
from ..._model.base import sdk
from ..._model.base.errors import RenderError
from ..._model.base.urns import Urn, is_urn
from ..._model.values.nodes import mapped, walk
from ..._model.values.secrets import HIDDEN, is_secret, revealed, secret
from ..render.config import SECURE
from ..render.monitor import Monitor
from ..render.recorder import Recorder
from ..render.result import key_of
from ..render.running import Program, render
from .assigned import tagged
from .labels import CREDENTIALS, Object, with_secret_data


class Side(NamedTuple):
    objects: list[Object]
    notes: list[str]  # about what is not compared

    @property
    def has_placeholders(self) -> bool:
        """Whether a chart was given text in place of a secret."""
        return any(_is_hidden(v) for one in self.objects for _, v in walk(one.manifest))

    def with_secrets_of(self, other: Side) -> Side:
        """`other` is the same program, whose charts got the real secrets."""
        real = {(one.urn, one.type, one.name): one.manifest for one in other.objects}
        objects = [
            replace(one, manifest=_filled(one.manifest, real.get((one.urn, one.type, one.name))))
            for one in self.objects
        ]
        return self._replace(objects=objects)


class _Run(Recorder):
    """Findings are for `check`, and a tag in a name could cause a false one."""

    def __init__(self, monitor: Monitor, kubernetes: int | None) -> None:
        super().__init__(monitor, False, kubernetes)
        self.finished: list[Registration] = []
        self.property_dependencies: dict[str, dict[str, list[str]]] = {}  # by URN and input
        monitor.assigns = self._assigned

    def _assigned(self, urn: str, request: Any, outputs: dict[str, Any]) -> dict[str, Any]:
        given = request.propertyDependencies
        self.property_dependencies[urn] = {key: [*given[key].urns] for key in given}
        return tagged(urn, self.monitor.registrations[urn].manifest or {}, outputs)

    async def registrations(self) -> list[Registration]:
        self.finished = await super().registrations()
        return self.finished

    def conclude(self, report: Report) -> None:
        pass


def rendered(
    program: Program,
    config: Mapping[str, object],
    stack: str | None = None,
    kubernetes: int | None = None,
    reveal: bool = False,
    whole_process: bool = False,
) -> Side:
    runs, notes = list[_Run](), list[str]()

    def make_run(monitor: Monitor, _: bool, kubernetes: int | None) -> _Run:
        runs.append(_Run(monitor, kubernetes))
        return runs[0]

    render(
        program,
        config=config,
        stack=stack,
        stand_ins={},
        reveal=reveal,
        whole_process=whole_process,
        warn=notes.append,
        kubernetes=kubernetes,
        make_run=make_run,
        expand="if possible",
    )
    if runs[0].failures:
        raise RenderError("\n".join(runs[0].failures))
    return Side([*_objects(runs[0])], notes)


def _objects(run: _Run) -> Iterator[Object]:
    registrations, monitor = run.finished, run.monitor
    former: dict[str, list[str]] = {}  # by "Kind/logical-name", as options name a parent
    providers = {one.name: one.options["urn"] for one in registrations if one.inputs is not None}
    for one in registrations:
        urn, parent = one.options["urn"], one.options["parent"]
        is_installed = one.made_by.startswith("Release ")
        if not is_installed:
            inherited = (_moved_with(urn, parent, old) for old in former.get(parent, ()))
            former[key_of(urn)] = [*filter(is_urn, one.options["aliases"]), *inherited]
        # A release is a resource of its own, beside the objects that it installs.
        given = monitor.registrations[urn].inputs if one.token == RELEASE else one.inputs
        if "id" in one.options or (one.manifest is None and given is None):
            continue
        inputs = {k: secret(v) if k in CREDENTIALS else v for k, v in (given or {}).items()}
        if type(after := inputs.get("postRenderer")) is dict and type(after.get("args")) is list:
            inputs["postRenderer"] = {**after, "args": as_written(after["args"])}
        manifest = mapped(one.manifest or inputs, lambda v: secret(v) if SECURE in str(v) else v)
        key, provider = f"enable{manifest.get('kind')}Mutable", one.options["provider"]
        mutable = revealed(monitor.setting(providers.get(provider), key))
        yield Object(
            with_secret_data(manifest),
            urn,
            one.options,
            former[key_of(urn)],
            release=one.made_by if is_installed else "",
            is_mutable=key in VARIABLES and setting_from(mutable, key) == "true",
            property_dependencies=run.property_dependencies.get(urn, {}),
        )


def _moved_with(urn: str, parent: str, former_parent: str) -> str:
    """The engine takes a child to have moved with its parent, and to be renamed with it."""
    own, old = Urn.of(urn), Urn.of(former_parent)
    prefix = parent.partition("/")[2]
    name = old.name + own.name.removeprefix(prefix) if own.name.startswith(prefix) else own.name
    return str(old._replace(types=f"{old.types}${own.token}", name=name))


def _is_hidden(value: object) -> bool:
    return type(value) is str and HIDDEN in value


def _filled(shown: Any, real: Any) -> Any:
    if is_secret(shown):
        return secret(_filled(revealed(shown), revealed(real)))
    if type(shown) is dict:
        real = real if type(real) is dict else {}
        return {key: _filled(item, real.get(key)) for key, item in shown.items()}
    if type(shown) is list:
        real = real if type(real) is list and len(real) == len(shown) else [None] * len(shown)
        return [_filled(*both) for both in zip(shown, real, strict=True)]
    return secret(sdk.STAND_IN if real is None else real) if _is_hidden(shown) else shown
