"""A stack as a Mermaid flowchart: its objects by namespace, and their links."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..._model.values.special import Unknown

_RED = "stroke:#d33,stroke-width:2px"


class Box(NamedTuple):
    kind: str
    name: str | None
    namespace: str | None


class Picture(NamedTuple):
    """Links and faults give boxes by their index."""

    boxes: Sequence[Box] = ()
    links: Sequence[tuple[int, Sequence[int]]] = ()
    faults: Sequence[tuple[int, int, str]] = ()  # with the id of the rule
    # Each goes to that many workloads of its namespace. None stands for all of them.
    wide_links: Sequence[tuple[int, int | None]] = ()

    def to_mermaid(self) -> str:
        faulty = sorted({source for source, _, _ in self.faults})
        broken = list(dict.fromkeys(fault for fault in self.faults if fault[0] != fault[1]))
        pairs = {(source, target) for source, target, _ in broken}
        pairs |= {(target, source) for source, target in pairs}
        whole = sorted({(s, t) for s, targets in self.links for t in targets if s != t} - pairs)
        groups: dict[str | None, list[str]] = {"": []}
        for index, (kind, name, namespace) in enumerate(self.boxes):
            box = f'n{index}["{_text(kind)}<br>{_text(name)}"]'
            groups.setdefault(namespace, []).append(box)
        lines = groups.pop("")
        for index, (namespace, boxes) in enumerate(groups.items()):
            lines += [
                f'subgraph ns{index}["{_text(namespace)}"]',
                *(f"  {b}" for b in boxes),
                "end",
            ]
        lines += [f'n{source} -. "{_text(rule)}" .-x n{other}' for source, other, rule in broken]
        lines += [f"n{source} --> n{target}" for source, target in whole]
        frames = {namespace: index for index, namespace in enumerate(groups)}
        for source, count in dict.fromkeys(self.wide_links):
            arrow = f'-- "{count} workloads" -->' if count else "-->"
            lines.append(f"n{source} {arrow} ns{frames[self.boxes[source].namespace]}")
        lines += [f"linkStyle {index} {_RED}" for index in range(len(broken))]
        lines += [f"style n{index} {_RED}" for index in faulty]
        return "\n  ".join(["flowchart LR", *lines]) + "\n"


def _text(text: str | None) -> str:
    """Mermaid reads HTML and Markdown in a label, but not what is given by its code."""
    return re.sub(r"[^A-Za-z0-9.-]", lambda found: f"#{ord(found[0])};", text or str(Unknown()))
