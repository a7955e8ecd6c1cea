"""Runs the checks of a whole stack."""

from collections.abc import Sequence
from typing import NamedTuple

from ..._model.base.errors import InvalidResource, Problem
from ..._model.records.record import Record
from ..._model.records.settings import is_error
from .addresses_in_text import address_findings
from .admission import admission_findings
from .amounts import amount_findings
from .duplicates import duplicate_findings
from .index import Stack
from .link_targets import link_findings
from .patches import with_patches
from .picture import Box, Picture
from .selectors import selector_findings

_CHECKS = {
    "links": link_findings,
    "addresses": address_findings,
    "selectors": selector_findings,
    "duplicates": duplicate_findings,
    "Pod Security": admission_findings,
    "quotas and limit ranges": amount_findings,
}


class Report(NamedTuple):
    findings: list[Problem]  # in the order of the objects
    errors: list[Problem]  # those of them that fail the program
    picture: Picture
    failures: list[str]  # about each check that a bug of ours stopped

    def raise_errors(self) -> None:
        if self.errors:
            raise InvalidResource("The stack", self.errors)


def check_stack(objects: Sequence[Record], others: Sequence[tuple[Problem, bool]] = ()) -> Report:
    """`others` are the findings that belong to no object, and whether each is an error."""
    failures, patched = [], {}
    try:
        patched = with_patches(objects)
    except Exception as error:
        failures.append(f"the check of patches stopped, since it raised {type(error).__name__}")
    merged = {record for record in patched.values() if record.kind.role == "patch"}
    objects = [patched.get(record, record) for record in objects]
    stack = Stack([record for record in objects if record not in merged])
    found = [
        (record, record, f)
        for record in objects
        for f in record.findings
        if not record.silences(f.rule)
    ]
    faulty = {(record, finding.path) for record, _, finding in found}
    for name, check in _CHECKS.items():
        try:
            for finding in check(stack):
                assert finding.subject and finding.evidence
                source, other = finding.subject, finding.evidence.owner
                is_second = (source, finding.path) in faulty and not finding.stands_alone
                is_wanted = source.wants(finding.rule, finding.path)
                if is_wanted and not (is_second or other.silences(finding.rule)):
                    found.append((source, other, finding))
        except Exception as error:  # its text is left out, as it may hold a secret
            failures.append(f"the check of {name} stopped, since it raised {type(error).__name__}")
    numbers = {record: number for number, record in enumerate(objects)}
    problems = [
        (numbers[record], numbers[other], record.problem(f), is_error(f, record.settings))
        for record, other, f in found
    ]
    # By line, since the SDK sends an object's fields in any order.
    problems.sort(key=lambda found: (found[0], *_order(found[2])))
    placed = [*others, *((problem, fails) for _, _, problem, fails in problems)]
    return Report(
        [problem for problem, _ in placed],
        [problem for problem, fails in placed if fails],
        Picture(
            [
                Box(record.kind_name, record.name or record.logical_name, record.namespace)
                for record in objects
            ],
            sorted(
                (numbers[record], [numbers[t] for t in targets]) for record, targets in stack.edges
            ),
            [(source, other, problem.rule) for source, other, problem, _ in problems],
            [(numbers[record], count) for record, count in stack.wide_edges],
        ),
        failures,
    )


def _order(problem: Problem) -> tuple[int, str, str, str]:
    return len(problem.location), problem.location, problem.path, problem.message
