"""The case table: pairs of objects that differ in one place, of which one is valid.

`objects.yaml` holds valid objects by name. Each file in `table/` is a list of groups:

    - object: pod            # what to start from
      at: spec               # where the paths below start
      with: {hostPID: true}  # fields to set there first
      server: 1.29.4         # the judge, if not the latest
      cases:
        - [hostname subdomain, a.b, a-b, dns-label]   # paths, invalid, valid, the rule's id

The problem is expected at the path that was edited. If it is elsewhere, its path follows the id:
`.name` or `[0]` below that path, or a whole path. A `;` separates several problems.

`~` removes a field, and the path `.` sets several. `!text 64` is a string of that length, and
`!many [3, a#]` is `[a0, a1, a2]`. Under `warns` and `tolerates`, the invalid value must only get a
warning; the server must refuse the first kind, and take the second. Under `advises` the server
takes it too, and it is a finding of the stack.
"""

import copy
import json
from pathlib import Path
from typing import NamedTuple

import yaml

from pulumi_k8s_dsl._model.base.messages import format_path

_HERE = Path(__file__).parent


class Case(NamedTuple):
    id: str
    invalid: dict
    valid: dict
    found: list[tuple[str, str]]  # the id and the path of each problem with the invalid object
    server: str | None
    section: str  # "cases", "warns", "tolerates" or "advises"


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    def text(self, node):
        return "a" * int(node.value)

    def many(self, node):
        count, item = self.construct_sequence(node, deep=True)
        return [json.loads(json.dumps(item).replace("#", str(i))) for i in range(count)]

    def keyed(self, node):
        count, item = self.construct_sequence(node, deep=True)
        return {f"a{i}": item for i in range(count)}


for _tag in ("text", "many", "keyed"):
    _Loader.add_constructor(f"!{_tag}", getattr(_Loader, _tag))


def _load(path):
    # The round trip makes separate copies of what YAML's anchors share.
    return json.loads(json.dumps(yaml.load(path.read_text(encoding="utf-8"), _Loader)))


def changed(manifest, path, value):
    """A copy of `manifest` with `value` at `path`, or with nothing there if it is None."""
    result = parent = copy.deepcopy(manifest)
    for step in path[:-1]:
        parent = parent[step] if isinstance(step, int) else parent.setdefault(step, {})
    if value is not None:
        parent[path[-1]] = value
    elif isinstance(parent, list) or path[-1] in parent:
        del parent[path[-1]]
    return result


def _steps(dotted):
    return tuple(int(step) if step.isdigit() else step for step in dotted.split(".") if step)


def _edited(manifest, at, path, value):
    for steps, item in (
        [((k,), v) for k, v in value.items()] if path == "." else [(_steps(path), value)]
    ):
        manifest = changed(manifest, at + steps, item)
    return manifest


def _expected(text, edited):
    rule, _, path = text.partition(" ")
    return rule, format_path(edited) + path if path[:1] in ("", ".", "[") else path


def _cases(group):
    at = _steps(group.get("at", ""))
    start = _edited(OBJECTS[group["object"]], at, ".", group.get("with", {}))
    for section in ("cases", "warns", "tolerates", "advises"):
        for paths, invalid, valid, found in group.get(section, ()):
            for path in paths.split():
                yield Case(
                    f"{group['object']} {group.get('at', '')} {path}={json.dumps(invalid):.60}",
                    _edited(start, at, path, invalid),
                    _edited(start, at, path, valid),
                    [_expected(one, at + _steps(path)) for one in found.split("; ")],
                    group.get("server"),
                    section,
                )


OBJECTS = _load(_HERE / "objects.yaml")
CASES = [
    case
    for file in sorted(_HERE.glob("table/*.yaml"))
    for group in _load(file)
    for case in _cases(group)
]
