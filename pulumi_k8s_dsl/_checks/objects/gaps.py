"""What a policy cannot reach is a finding, since a guard that is absent must not look present."""

from ..._model.base.messages import Path
from ..._model.records.findings import ADVICE, Finding, Findings
from ..._model.records.record import Record
from ..._model.records.settings import Settings, kind_for
from ..._model.schema.shapes import reachable, walk_types
from ..._model.values.nodes import Unchecked
from ..._model.values.special import Unknown

NOT_REACHED = "not-reached"


def gap(path: Path, message: str) -> Finding:
    return Finding(path, message, ADVICE, NOT_REACHED)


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
    """A single value in an Output is left to the cluster, but not a block that a function wants."""
    policy, root = record.settings.policy, record.tree.shape
    if policy is None:
        return
    for path, (type_, value) in record.opaque.items():
        if type_.innermost.form != "object":
            continue
        inside = reachable(type_.innermost.shape, set())
        around = {root, *(t.shape for _, t, _ in walk_types(root, path) if t.form == "object")}
        wanted = [f for f in policy.defaults + policy.edits if any(map(f.class_for, inside))]
        wanted += [f for f in policy.rules if any(map(f.class_for, inside | around))]
        if names := ", ".join(dict.fromkeys(function.name for function in wanted)):
            what, own = "an Output or a secret", "Output"
            if type(value) is Unchecked and type(value.value) is not Unknown:
                what, own = "unchecked", "unchecked() where it needs one"
            message = f"is {what} as a whole, which hides it from {names}; "
            yield gap(path, f"{message}write out its fields, and give each its own {own}")
