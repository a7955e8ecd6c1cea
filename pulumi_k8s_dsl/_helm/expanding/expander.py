"""The objects that the provider would make of a chart, a kustomize folder or YAML files."""

import json
import os
import re
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ..._checks.objects.completing import CHART, DIRECTORY, RELEASE
from ..._dsl.charts.chart_losses import is_pattern, matching
from ..._model.base import sdk
from ..._model.base.errors import InvalidValue, RenderError
from ..._model.base.messages import quoted
from ..._model.values.nodes import walk
from ..._model.values.secrets import HIDDEN, is_secret, revealed
from ..._model.yaml.documents import Document, read_documents, read_paths
from ..sources.helm import Chart, Manifest, hook_events, post_rendered, split_hooks
from ..sources.kustomize import Refused, Unavailable, is_remote, kustomized
from .placeholders import FIRST, SECOND, Placeholders, compared

# The inputs that end up in objects. Each of the others must be known.
_CONTENT = ("name", "namespace", "objs", "resourcePrefix", "values")
_REAL = Placeholders(None, FIRST.unknown)


class Made(NamedTuple):
    manifest: Manifest  # with marks for secrets and unknowns
    document: Document | None = None  # if it is in a file
    as_tried: Manifest | None = None  # with the placeholders of secrets


class Source:
    """Its methods run tools, and so belong in a thread."""

    def __init__(self, token: str, inputs: dict[str, Any], reveal: bool, scratch: Path) -> None:
        self._token, self._reveal = token, reveal
        self._content = {key: value for key, value in inputs.items() if key in _CONTENT}
        others = {key: value for key, value in inputs.items() if key not in _CONTENT}
        for path, value in walk(others):
            if type(value) is str and (value == sdk.UNKNOWN or sdk.STAND_IN in value):
                raise Unavailable(f"its {path[0]} is known only during a deployment")
            if is_secret(value) and path[0] in ("yaml", "valueYamlFiles") and not reveal:
                raise Unavailable(f"its {path[0]} is a secret, which only --show-secrets reads")
        if (values := revealed(inputs.get("values", {}))) in (sdk.UNKNOWN, sdk.STAND_IN):
            raise Unavailable("its values are known only during a deployment")
        if type(values) is not dict:
            fix = "for a file, write value_yaml_files=[pulumi.FileAsset(...)]"
            raise RenderError(f"its values must be a dict; {fix}")
        self._settings: dict[str, Any] = _REAL.shown(others)
        self.chart = Chart(self._settings, scratch) if token in (CHART, RELEASE) else None
        self.lost_hooks: list[Manifest] = []

    def objects(self, flags: Collection[str], **content: object) -> list[Made]:
        """`flags` are for Helm, and `content` is laid over the inputs."""
        given = {**self._content, **content}
        first, second = (p._replace(secret=None) if self._reveal else p for p in (FIRST, SECOND))

        def run(placeholders: Placeholders) -> list[Made]:
            return [*self._run(self._settings | placeholders.shown(given), flags)]

        has_secrets = first.shown(given) != _REAL.shown(given)
        if first.shown(given) == second.shown(given):
            return run(first)
        try:
            made, others = run(first), run(second)
        except Refused as error:
            raise _cause_of(error, run, has_secrets) from None
        if [one.manifest["kind"] for one in made] != [one.manifest["kind"] for one in others]:
            raise Unavailable("which objects it makes depends on a secret or an unknown value")
        mark = HIDDEN if has_secrets else sdk.STAND_IN
        return [
            Made(compared(one.manifest, other.manifest, mark), one.document, one.manifest)
            for one, other in zip(made, others, strict=True)
        ]

    def warn_of_doubts(self, warn: Callable[[str], None]) -> None:
        for pattern in self._settings.get("files", ()):
            if not matching(pattern):
                warn(f"has no file that matches {quoted(pattern)}")
        if self.chart:
            self.chart.warn_of_nulls(self._settings | FIRST.shown(self._content), warn)

    def _run(self, inputs: dict[str, Any], flags: Collection[str]) -> Iterator[Made]:
        if self.chart:
            return map(Made, self._from_helm(self.chart, inputs, flags))
        if self._token == DIRECTORY:
            built = read_documents(kustomized(Path(inputs["directory"])), "<kustomize>")
            return (Made(document.value) for document in built)
        return _from_files(inputs)

    def _from_helm(
        self, chart: Chart, inputs: dict[str, Any], flags: Collection[str]
    ) -> list[Manifest]:
        text, objects, hooks = split_hooks(chart.template(inputs, flags))
        hooks = [hook for hook in hooks if not re.search(r"\btest", hook_events(hook))]
        after = inputs.get("postRenderer") or {"command": inputs.get("postrender")}
        if after["command"]:  # which never sees a hook
            objects = post_rendered(text, [after["command"], *after.get("args", ())])
        if self._token == RELEASE:
            return objects + ([] if inputs.get("disableWebhooks") else hooks)
        self.lost_hooks = [] if inputs.get("includeHooks") else hooks
        return objects + (hooks if inputs.get("includeHooks") else [])


def _cause_of(
    error: Refused, run: Callable[[Placeholders], object], has_secrets: bool
) -> Exception:
    """Tries whether a placeholder is the cause. No text of these runs is shown."""
    failures = []
    for attempt in [_REAL, Placeholders(None, None)]:
        try:
            run(attempt)
        except Refused as other:
            failures.append({*str(other).splitlines()})
        else:
            break
    else:
        if failures[0] <= failures[1] or failures[1] <= failures[0]:
            return error
    fix = "; --show-secrets gives it the real ones" if has_secrets and not failures else ""
    return Unavailable(f"{error} (it got placeholders for secrets and unknown values{fix})")


def _from_files(inputs: dict[str, Any]) -> Iterator[Made]:
    for pattern in [inputs["file"]] if "file" in inputs else inputs.get("files", ()):
        if is_remote(pattern):
            raise Unavailable(f"{pattern.partition('?')[0]} would have to be downloaded")
        for file in matching(pattern) if "files" in inputs and is_pattern(pattern) else [pattern]:
            if os.path.isdir(file):
                raise InvalidValue(f"{file} is a folder, and the provider reads only files")
            yield from (Made(document.value, document) for document in read_paths([file]))
    objects = (json.dumps(manifest) for manifest in inputs.get("objs", ()))
    for text in [inputs.get("yaml", ""), *objects]:
        yield from (Made(document.value) for document in read_documents(text, "<yaml>"))
