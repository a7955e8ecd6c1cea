"""Compares two inputs of `diff`, once for each stack that counts."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import replace

from ..._model.base.errors import InvalidValue, RenderError
from ..._model.base.messages import listed, quoted
from ..._model.base.urns import Urn
from ..diff.changes import Change, Gap
from ..inputs.programs import exported_stack
from ..render import project
from ..unknowns.stand_ins import StandIns
from .comparison import Comparison, compare
from .live import is_live
from .real_secrets import gives_secrets_to_charts, with_real_secrets
from .side import Side
from .workers import Task, Workers

Input = Task | Side  # a program that is still to run, or what needs no run
Stacks = tuple[str | None, str | None]


class EachStack:
    def __init__(
        self,
        inputs: Mapping[str, Input],
        stand_ins: StandIns,
        ignored: Sequence[str],
        workers: Workers,
        threads: Executor,
    ) -> None:
        """`inputs` are the old and the new one, by their names for messages."""
        self._names, self._inputs = [*inputs], [*inputs.values()]
        self._stand_ins, self._ignored = stand_ins, ignored
        self._workers, self._threads = workers, threads
        self._programs = [given.program for given in self._inputs if isinstance(given, Task)]
        self._used: set[str] = set()

    def compare(self, named: Sequence[str]) -> Comparison:
        """`named` are the stacks that the user has named."""
        every = self._stacks(named)
        results, has_failed = dict[str | None, Comparison](), False
        for stacks in every:
            try:
                results[stacks[1]] = self._compare(stacks)
            except RenderError as error:
                if len(every) == 1:
                    raise
                has_failed = True
                results[stacks[1]] = Comparison([], [Gap("the program", str(error))], [])
        if not has_failed:
            self._stand_ins.refuse_unused(self._used)
        return _merged(results)

    def _stacks(self, named: Sequence[str]) -> list[Stacks]:
        if named:
            if not self._programs:
                raise InvalidValue("--stack is for a program, and neither side is one")
            return [(named[0], named[-1])]
        if self._programs and (own := exported_stack(self._programs[-1], self._stand_ins)):
            return [(own, own)]
        stacks = sorted({s for path in self._programs for s in project.find(path, None).stacks})
        sides = [given for given in self._inputs if isinstance(given, Side)]
        if any(is_live(record.body) for side in sides for record in side.objects):
            if len(stacks) > 1:
                raise InvalidValue(
                    f"name the stack of these objects with --stack: {listed(stacks)}"
                )
        elif any(side.objects for side in sides):  # manifests are as `render` with no stack
            stacks = []
        return [(stack, stack) for stack in stacks] or [(None, None)]

    def _compare(self, stacks: Stacks) -> Comparison:
        if isinstance(old := self._inputs[0], Side) and old.form == "export":
            return self._with_export(old, stacks[1])
        lacks = [self._no_file(*both) for both in zip(self._inputs, stacks, strict=True)]
        is_same_stack = stacks[0] == stacks[1] and len(self._programs) == 2
        runs = [self._threads.submit(self._side, i, stacks[i], self._stand_ins) for i in (0, 1)]
        new = runs[1].result()
        is_new = False
        if is_same_stack and lacks[0] and not lacks[1]:
            # A stack gets its file with its first setting, so the only one may be older than that.
            is_new = bool(project.find(self._programs[0], None).stacks or runs[0].exception())
        result = self._compared(Side("program") if is_new else runs[0].result(), new)
        exported = [export.stack for export in self._stand_ins.exports]
        for stack, message in [*zip(stacks, lacks, strict=True)][is_same_stack:]:
            if message and stack not in exported:
                result.gaps.insert(0, Gap(f"the config of stack {quoted(stack)}", message))
        return result

    def _compared(self, old: Side, new: Side) -> Comparison:
        result, first = compare(old, new, self._ignored), self._inputs[0]
        if first.is_copy if isinstance(first, Task) else old.form == "export":
            urns = (record.urn for side in (old, new) for record in side.objects[:1])
            if len({Urn.of(urn).project for urn in urns if urn}) > 1:
                why = "it has another name, and so has other stacks and other URNs"
                result.gaps.append(Gap("the project", why))
        return result

    def _no_file(self, given: Input, stack: str | None) -> str:
        if isinstance(given, Side) or stack is None:
            return ""
        return project.find(given.program, stack.rpartition("/")[2]).no_stack_file

    def _with_export(self, old: Side, stack: str | None) -> Comparison:
        """The program runs again, until it gets no old output of a resource that is replaced."""
        renewed: set[str] = set()
        while True:
            new = self._side(1, stack, replace(self._stand_ins, renewed=renewed))
            result = self._compared(old, new)
            given = (r.options.get("property_dependencies", {}).values() for r in new.records)
            read = {Urn.of(urn).in_any_stack for own in given for urns in own for urn in urns}
            if not (
                (result.renewed - renewed) & read or (result.renewed - renewed and new.exports)
            ):
                return result
            renewed = renewed | result.renewed

    def _side(self, index: int, stack: str | None, stand_ins: StandIns) -> Side:
        if isinstance(task := self._inputs[index], Side):
            return task
        options = {**task.options, "stack": stack, "stand_ins": stand_ins}
        try:
            side = self._workers.run(task._replace(options=options))
            if gives_secrets_to_charts(side):
                real = self._workers.run(task._replace(options=options | {"reveal": True}))
                side = with_real_secrets(side, real)
        except RenderError as error:
            raise RenderError(f"{self._names[index]}: {error}") from None
        self._used |= side.used_stand_ins
        return side._replace(gaps=[*side.gaps, *task.gaps])


def _merged(results: Mapping[str | None, Comparison]) -> Comparison:
    """What is not the same in every stack says in which ones it is."""
    if len(results) == 1:
        return next(iter(results.values()))
    found: dict[str, tuple[Change | Gap, list[str | None]]] = {}
    for stack, result in results.items():
        items: list[Change | Gap] = [*result.changes, *result.gaps]
        for item in items:
            key = repr(
                item._replace(fields=[*item.fields], urns=("", ""))
                if isinstance(item, Change)
                else item
            )
            found.setdefault(key, (item, []))[1].append(stack)
    merged = Comparison([], [], [*dict.fromkeys(a for r in results.values() for a in r.asides)])
    for item, stacks in found.values():
        where = "" if len(set(stacks)) == len(results) else f" in stack {listed(stacks, 'and')}"
        if isinstance(item, Change):
            merged.changes.append(item._replace(title=item.title + where))
        else:
            merged.gaps.append(item._replace(what=item.what + where))
    return merged
