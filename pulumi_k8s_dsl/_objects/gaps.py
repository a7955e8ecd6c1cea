"""What a policy cannot reach is a finding, since a guard that is absent must not look present."""

from .._base.findings import ADVICE, Finding, Findings
from .._base.messages import Path
from .._schema.shapes import reachable, walk_types
from .._tree.nodes import Unchecked
from .declaration import Declaration
from .manifests import NOT_KNOWN

NOT_REACHED = "not-reached"


def gap(path: Path, message: str) -> Finding:
    return Finding(path, message, ADVICE, NOT_REACHED)


def hidden_blocks(one: Declaration) -> Findings:
    """A single value in an Output is left to the cluster, but not a block that a function wants."""
    policy, root = one.settings.policy, one.tree.shape
    for path, (type_, value) in one.opaque.items() if policy else ():
        is_hidden = type(value) is not Unchecked or value is NOT_KNOWN
        if policy and is_hidden and type_.innermost.form == "object":
            inside = reachable(type_.innermost.shape, set())
            around = {root, *(t.shape for _, t, _ in walk_types(root, path) if t.form == "object")}
            wanted = [f for f in policy.defaults + policy.edits if any(map(f.class_for, inside))]
            wanted += [f for f in policy.rules if any(map(f.class_for, inside | around))]
            if names := ", ".join(dict.fromkeys(function.name for function in wanted)):
                message = f"is an Output or a secret as a whole, which hides it from {names}; "
                yield gap(path, f"{message}write out its fields, and give each its own Output")
