"""The comment that a chart's `values.yaml` has on each key."""

import re
from itertools import takewhile

from ..._model.base.messages import Path
from ..._model.values.walking import walk
from ..sources.chart_files import ChartFiles

_PARAM = re.compile(r"^\s*#+ @param (\S+)(?: +\[.*?\])? +(.*)", re.MULTILINE)  # as Bitnami writes
_AT_THE_END = re.compile(r"""[^#"']*(?:"[^"]*"|'[^']*')?\s+#+ *(.*)""")
_FOR_TOOLS = re.compile(
    r"^@schema\n(.*\n)*?@schema$|^(@\w|yaml-language-server|renovate:).*\n?", re.MULTILINE
)


def comments_in(chart: ChartFiles) -> dict[Path, str]:
    """By their paths. What a chart says of its subchart's key wins."""
    found: dict[Path, str] = {}
    for keys, subchart in reversed([*chart.family()]):
        text = subchart.text("values.yaml")
        lines, line_of = text.split("\n"), subchart.values_file.line_of
        if "#" not in text:
            continue
        for path, _ in walk(subchart.values_file.value):
            is_a_key = path and all(isinstance(step, str) for step in path)
            if is_a_key and (comment := _comment(lines[: line_of(path)], str(path[-1]))):
                found[keys + path] = comment
        found |= {(*keys, *path.split(".")): comment for path, comment in _PARAM.findall(text)}
    return found


def _comment(lines: list[str], key: str) -> str:
    """`lines` end with that of the key."""
    own = lines.pop()
    if not own.lstrip(" \"'").startswith(key):  # it is inside braces
        return ""
    # A comment that is indented further belongs to the key before.
    start = own[: len(own) - len(own.lstrip())] + "#"
    above = [*takewhile(lambda line: line.startswith(start), reversed(lines))][::-1]
    texts = [line.strip().lstrip("#").removeprefix(" ") for line in above]
    marked = [index for index, text in enumerate(texts) if text.startswith("-- ")]  # for helm-docs
    texts = texts[max(marked, default=0) :] or _AT_THE_END.findall(own)[:1]
    return _FOR_TOOLS.sub("", "\n".join(texts).removeprefix("-- ")).strip()
