"""Runs the checks of a whole stack."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from .._base.errors import InvalidResource, Problem
from .admission import admission_faults
from .duplicates import duplicate_faults
from .index import Stack
from .objects import Fault, StackObject
from .picture import Box, Picture
from .selectors import selector_faults
from .targets import link_faults

_CHECKS = (link_faults, selector_faults, duplicate_faults, admission_faults)


class Report(NamedTuple):
    findings: list[Problem]  # in the order of the objects
    strict: list[Problem]  # those of them that fail the program
    picture: Picture

    def raise_if_strict(self) -> None:
        if self.strict:
            raise InvalidResource("The stack", self.strict)


def check_stack(objects: Sequence[StackObject]) -> Report:
    stack = Stack(objects)
    found = [(one, one, p) for one in objects for p in one.problems if not one.silences(p.rule)]
    faulty = {(one, problem.path) for one, _, problem in found}
    for fault in chain.from_iterable(check(stack) for check in _CHECKS):
        if _counts(fault):
            source, path = fault.place
            problem = source.origin.problem(fault.rule, path, fault.message)
            problem.resource, problem.related = source.title, fault.other.location
            # A broken link from a faulty value is an echo, but a refusal of the pod is news.
            if (source, problem.path) not in faulty or fault.rule == "pod-security":
                found.append((source, fault.other.owner, problem))
    # The SDK sends an object's fields in any order.
    found.sort(key=lambda one: (one[0].number, len(one[2].location), one[2]))
    return Report(
        [problem for *_, problem in found],
        [problem for source, _, problem in found if source.checking.strict],
        Picture(
            [Box(one.kind_name, one.name or one.logical_name, one.namespace) for one in objects],
            sorted(stack.edges),
            [(source.number, other.number, problem.rule) for source, other, problem in found],
        ),
    )


def _counts(fault: Fault) -> bool:
    source, path = fault.place
    is_silenced = source.silences(fault.rule) or fault.other.owner.silences(fault.rule)
    return source.checking.is_on and not is_silenced and source.origin.is_checked(path)
