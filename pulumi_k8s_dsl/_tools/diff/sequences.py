"""Which items of two lists, or which lines of two texts, belong together."""

import difflib
from bisect import bisect_left
from collections import deque
from collections.abc import Iterator, Sequence

# Up to this product of the lengths, difflib's better result is worth its quadratic time.
_SMALL = 10_000


def differing_parts(old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[range, range]]:
    """The indices on each side of every stretch that is not the same."""
    start, shorter = 0, min(len(old), len(new))
    while start < shorter and old[start] == new[start]:
        start += 1
    end = 0
    while start + end < shorter and old[-end - 1] == new[-end - 1]:
        end += 1
    old, new = old[start : len(old) - end], new[start : len(new) - end]
    same = _by_difflib(old, new) if len(old) * len(new) <= _SMALL else _in_order(old, new)
    i = j = 0
    for next_i, next_j in [*same, (len(old), len(new))]:
        if (i, j) != (next_i, next_j):
            yield range(start + i, start + next_i), range(start + j, start + next_j)
        i, j = next_i + 1, next_j + 1


def _by_difflib(old: Sequence[str], new: Sequence[str]) -> list[tuple[int, int]]:
    blocks = difflib.SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
    return [(i + step, j + step) for i, j, size in blocks for step in range(size)]


def _in_order(old: Sequence[str], new: Sequence[str]) -> list[tuple[int, int]]:
    """Pairs equal items in their order, and keeps the longest run of pairs that do not cross."""
    places: dict[str, deque[int]] = {}
    for j, item in enumerate(new):
        places.setdefault(item, deque()).append(j)
    partner = {places[item].popleft(): i for i, item in enumerate(old) if places.get(item)}
    ends: list[int] = []  # the least index at which a run of each length ends
    before: dict[int, int | None] = {}
    for j in partner:
        length = bisect_left(ends, j)
        before[j] = ends[length - 1] if length else None
        ends[length : length + 1] = [j]
    run, last = [], ends[-1] if ends else None
    while last is not None:
        run.append((partner[last], last))
        last = before[last]
    return run[::-1]
