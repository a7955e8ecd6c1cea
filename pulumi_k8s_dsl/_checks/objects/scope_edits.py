"""Runs a scope's `edits`, which come after an object's own values and its defaults."""

from dataclasses import replace

from ..._model.base.errors import DslError
from ..._model.records.record import Record
from ..._model.values.nodes import Node
from ..._model.values.views import Undecided
from ..._model.values.walking import copied, nodes_in
from .defaults import drop_empty_metadata, with_metadata
from .gaps import gap
from .house_rules import finding_of_error, is_from_opaque


def with_edits(record: Record) -> Record:
    if not record.settings.edits:
        return record
    tree, findings = copied(with_metadata(record.tree)), [*record.findings]
    is_patch = record.kind.role == "patch"
    given = [(node, copied(node)) for _, node in nodes_in(tree)] if is_patch else []
    for edit in record.settings.edits:
        blocks = [*nodes_in(tree)]
        for index, (path, node) in enumerate(blocks):
            if node.detached or not (cls := edit.class_for(node.shape)):
                continue
            # `mount` adds to the block around it.
            outer = [found for found in blocks[:index] if found[0] == path[: len(found[0])]]
            try:
                edit.call(cls, record, [*outer[-1:], (path, node)])
            except DslError:
                raise
            except Exception as error:
                if not (isinstance(error, Undecided) or is_from_opaque(error, node)):
                    raised = finding_of_error(f"the edit {edit.name}", node, error).raised
                    raise raised or error from None
                message = f"the edit {edit.name} stopped here, since it needs the value of an "
                findings.append(gap(path, f"{message}Output; have it use the Output's apply()"))
    for node, old in given:
        _remove_additions(node, old)
    drop_empty_metadata(tree, record.tree)
    return replace(record, tree=tree, findings=findings)


def _remove_additions(node: Node, old: Node) -> None:
    """A patch would take those fields from the object's owner."""
    node.values = {wire: value for wire, value in node.values.items() if wire in old.values}
    for wire, value in node.values.items():
        if type(value) is type(old.values[wire]) is dict:
            node.values[wire] = {k: v for k, v in value.items() if k in old.values[wire]}
