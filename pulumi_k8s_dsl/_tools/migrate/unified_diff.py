"""The edits of a file as `git diff` prints them. Their places are known, so this is quick."""

import re
from collections.abc import Iterator

from ..diff.sequences import differing_parts
from .rewriting import Rewriting

_CONTEXT = 3


def unified_diff(rewriting: Rewriting) -> Iterator[str]:
    file = rewriting.file
    old, new = (re.findall(r".*\n|.+", text) for text in (file.text, rewriting.text))
    yield from (f"--- {file.path}\n", f"+++ {file.path}\n")
    hunks: list[list[tuple[range, range]]] = []
    for part in _parts(rewriting, old, new):
        if hunks and part[0].start - hunks[-1][-1][0].stop <= 2 * _CONTEXT:
            hunks[-1].append(part)
        else:
            hunks.append([part])
    for hunk in hunks:
        (first, new_first), (last, new_last) = hunk[0], hunk[-1]
        before, after = min(_CONTEXT, first.start), min(_CONTEXT, len(old) - last.stop)
        gone = range(first.start - before, last.stop + after)
        added = range(new_first.start - before, new_last.stop + after)
        yield f"@@ -{gone.start + 1},{len(gone)} +{added.start + 1},{len(added)} @@\n"
        position = first.start - before
        for gone, added in hunk:
            yield from _signed(" ", old[position : gone.start])
            yield from _signed("-", old[gone.start : gone.stop])
            yield from _signed("+", new[added.start : added.stop])
            position = gone.stop
        yield from _signed(" ", old[position : position + after])


def _parts(rewriting: Rewriting, old: list[str], new: list[str]) -> Iterator[tuple[range, range]]:
    """The lines that differ, on each side."""
    file, shift, done, new_done = rewriting.file, 0, 0, 0
    for number, ((start, end), text) in enumerate(rewriting.edits, start=1):
        shift += text.count("\n") - file.text.count("\n", start, end)
        stop = min(file.lines.offset_to_line(end)[0], len(old))
        following = rewriting.edits[number : number + 1]
        if following and file.lines.offset_to_line(following[0].span.start)[0] <= stop:
            continue  # the two share a line
        for gone, added in differing_parts(old[done:stop], new[new_done : stop + shift]):
            yield (
                range(gone.start + done, gone.stop + done),
                range(added.start + new_done, added.stop + new_done),
            )
        done, new_done = stop, stop + shift


def _signed(sign: str, lines: list[str]) -> Iterator[str]:
    for line in lines:
        yield sign + (line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n")
