"""What a policy cannot reach is an error, since a guard that is absent must not look present."""

from collections.abc import Collection, Iterable

from ..._model.base.messages import Path
from ..._model.records.findings import ADVICE, ERROR, NOT_JUDGED, NOT_REACHED, Finding, Findings
from ..._model.records.record import Record
from ..._model.records.settings import Settings, TypedFunction, kind_for
from ..._model.schema.shapes import Shape, reachable
from ..._model.values.nodes import Unchecked
from ..._model.values.special import Unknown


def gap(path: Path, message: str) -> Finding:
    return Finding(path, message, ERROR, NOT_REACHED)


def not_judged(path: Path, names: Iterable[str]) -> Finding:
    """A run looks again once it has the value. See `judged`."""
    message = f"has a value that is not known, so it is not judged by {', '.join(names)}"
    return Finding(path, message, ADVICE, NOT_JUDGED)


def escape(own: Settings, current: Settings, built: Record | None) -> str | None:
    """How an object gets around a policy. `built` is there if a builder makes it."""
    if not (policy := own.policy):
        return current.policy and "its builder was started outside of the policy; start it inside"
    if policy.rules and not own.validate:
        return "validate=False switches off the policy's rules; silence single ones instead"
    if built and built.kind.is_untyped and (policy.rules or policy.edits or policy.defaults):
        kind = kind_for(built.api_version, built.kind_name, built.is_partial, own)
        if not kind.is_untyped:
            return f"the policy knows no blocks in a custom_resource; use {kind.factory}()"
    return None


def hidden_blocks(record: Record) -> Findings:
    """Those that a function wants. A rule can wait for an Output, but a change cannot."""
    policy, rules = record.settings.policy, record.settings.rules
    changes = policy.defaults + policy.edits if policy else ()
    if not (rules or changes):
        return
    for path, (type_, value) in record.opaque.items():
        if type_.innermost.form != "object":
            continue
        inside = reachable(type_.innermost.shape, set())
        if names := _wanting(rules, inside):
            yield not_judged(path, names)
        if names := _wanting(changes, inside):
            what, own = "an Output or a secret", "Output"
            if type(value) is Unchecked and type(value.value) is not Unknown:
                what, own = "unchecked", "unchecked() where it needs one"
            message = f"is {what} as a whole, which hides it from {', '.join(names)}; "
            yield gap(path, f"{message}write out its fields, and give each its own {own}")


def _wanting(functions: Iterable[TypedFunction], shapes: Collection[Shape]) -> list[str]:
    return [*dict.fromkeys(f.name for f in functions if any(map(f.class_for, shapes)))]
