"""The objects that the provider would make of a chart, a kustomize folder or YAML files."""

import json
import os
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from ..._model.base.call_sites import shown_path
from ..._model.base.errors import InvalidValue, RenderError
from ..._model.base.messages import quoted
from ..._model.records.findings import CERTAIN, Finding
from ..._model.records.makers import CHART, DIRECTORY, RELEASE
from ..._model.records.origins import InFile
from ..._model.records.record import Record
from ..._model.values import wire
from ..._model.values.special import NO_ORIGIN, Body, Cause, Secret, Unknown, revealed
from ..._model.values.walking import found_in
from ..._model.yaml.documents import read_documents, read_paths
from ..sources.globs import is_pattern, matching
from ..sources.helm import Chart, post_rendered, split_hooks, with_texts
from ..sources.hook_events import hook_events, is_run, lost_hooks
from ..sources.kustomize import is_url, kustomized
from ..sources.running_tools import Refused, Unavailable
from .placeholders import (
    FIRST,
    KNOWN_ONLY,
    REAL_SECRETS,
    SECOND,
    Placeholders,
    as_masked,
    secrets_in_the_open,
    with_unknowns,
)
from .random_values import RandomValues, random_values

# The inputs that end up in objects. Each of the others must be known.
_CONTENT = ("name", "namespace", "objs", "resourcePrefix", "values")
_DEPENDS = "which objects it makes depends on a secret or an unknown value"
_IN_THE_OPEN = (
    "holds a secret, which Pulumi's state has as plain text here; put it in a Secret's data, and "
    "pass that Secret's name instead"
)


class Expander:
    """Its methods run tools, and so belong in a thread."""

    def __init__(self, token: str, inputs: Body, reveal: bool, scratch: Path) -> None:
        self._token, self._reveal = token, reveal
        self._content = {key: value for key, value in inputs.items() if key in _CONTENT}
        others = {key: value for key, value in inputs.items() if key not in _CONTENT}
        for (key, *_), value in found_in(others, Secret, Unknown):
            if type(value) is Unknown and value.causes != {Cause.SUFFIX}:
                raise Unavailable(f"its {key} is known only during a deployment")
            if type(value) is Secret and key in ("yaml", "valueYamlFiles") and not reveal:
                raise Unavailable(f"its {key} is a secret, which only --show-secrets reads")
        values = revealed(inputs.get("values", {}))
        if type(values) is Unknown:
            raise Unavailable("its values are known only during a deployment")
        if type(values) is not dict:
            fix = "for a file, write value_yaml_files=[pulumi.FileAsset(...)]"
            raise RenderError(f"its values must be a dict; {fix}")
        self._settings: Body = REAL_SECRETS.shown(others)
        self._has_unknowns = any(found_in(inputs, Unknown))
        self.chart = (
            Chart(self._settings, scratch, token == RELEASE) if token in (CHART, RELEASE) else None
        )
        self.lost_hooks: list[Body] = []
        self._made: list[Record] = []  # by the last run with the first placeholders

    def objects(self, flags: Collection[str], **content: object) -> list[Record]:
        """Each has its body, and its origin if it is in a file.

        `flags` are for Helm, and `content` is laid over the inputs.
        """
        given = {**self._content, **content}
        first, second = map(self._placeholders, (FIRST, SECOND))

        def run(placeholders: Placeholders) -> list[Record]:
            return [*self._run(self._settings | placeholders.shown(given), flags)]

        if first.shown(given) == second.shown(given):
            self._made = made = run(first)
            if self._has_unknowns:  # which are only suffixes, then
                return [replace(r, body=with_unknowns(r.body, r.body)) for r in made]
            return made
        has_secrets = not self._reveal and any(found_in(given, Secret))
        try:
            made, others = run(first), run(second)
        except Refused as error:
            raise _cause_of(error, run, has_secrets) from None
        self._made = made
        has_origins = not any(value.causes & NO_ORIGIN for _, value in found_in(given, Unknown))
        cause = Cause.MASKED if has_secrets else Cause.READ if has_origins else Cause.OUTSIDE
        if [record.kind_name for record in made] != [record.kind_name for record in others]:
            raise Unavailable(_DEPENDS)
        objects = []
        for record, other in zip(made, others, strict=True):
            body = with_unknowns(record.body, other.body, cause)
            if type(body) is not dict:
                raise Unavailable(_DEPENDS)
            paths = () if self._token == RELEASE else secrets_in_the_open(record.body, body)
            findings = [Finding(path, _IN_THE_OPEN, CERTAIN, "secret-in-state") for path in paths]
            objects.append(replace(record, body=body, findings=findings))
        return objects

    def random_values(self, flags: Collection[str]) -> list[RandomValues]:
        """For each of the objects that it made last, with these flags."""
        assert self.chart
        inputs = self._settings | self._placeholders(FIRST).shown(self._content)
        again = partial(self._from_helm, self.chart, inputs, flags)
        return random_values(self.chart.files, [record.body for record in self._made], again)

    def digest_of_unknowns(self) -> str:
        """If it got an unknown value, which may decide an `if`: a digest of all its values."""
        values = [self._content, self._settings.get("valueYamlFiles")]
        if all(value.causes == {Cause.SUFFIX} for _, value in found_in(values, Unknown)):
            return ""
        return wire.digest_of(json.dumps(wire.encoded(with_texts(values)), sort_keys=True))

    def _placeholders(self, which: Placeholders) -> Placeholders:
        if self._reveal:
            return which._replace(secret=None)
        return which._replace(is_public=self._is_public)

    def _is_public(self, key: str) -> bool:
        """The chart looks up the keys that it names itself, and those tell nothing of a secret."""
        return self.chart is not None and key in self._words_of_chart

    @cached_property
    def _words_of_chart(self) -> set[str]:
        assert self.chart
        texts: list[str] = []
        for _, chart in self.chart.files.family():
            texts += [*chart.templates.values(), chart.text("values.yaml")]
        return set(re.findall(r"[\w-]+", "\n".join(texts)))

    def lost_hooks_finding(self) -> Finding | None:
        finding = lost_hooks(self.lost_hooks) if self.lost_hooks else None
        return finding and finding._replace(message=as_masked(finding.message))

    def warn_of_doubts(self, warn: Callable[[str], None]) -> None:
        for pattern in self._settings.get("files", ()):
            if not matching(pattern):
                warn(f"has no file that matches {quoted(pattern)}")
        if self.chart:
            self.chart.warn_of_nulls(self._settings | FIRST.shown(self._content), warn)

    def _run(self, inputs: dict[str, Any], flags: Collection[str]) -> Iterator[Record]:
        if self.chart:
            return (Record(body=body) for body in self._from_helm(self.chart, inputs, flags))
        if self._token == DIRECTORY:
            built = read_documents(kustomized(Path(inputs["directory"])), "<kustomize>")
            return (Record(body=document.value) for document in built)
        return _from_files(inputs)

    def _from_helm(
        self, chart: Chart, inputs: dict[str, Any], flags: Collection[str]
    ) -> list[Body]:
        text, objects, hooks = split_hooks(chart.template(inputs, flags))
        hooks = [*filter(is_run, hooks)]
        after = inputs.get("postRenderer") or {"command": inputs.get("postrender")}
        if after["command"]:  # which never sees a hook
            objects = post_rendered(text, [after["command"], *after.get("args", ())])
        if self._token == RELEASE:
            return objects + ([] if inputs.get("disableWebhooks") else hooks)
        if inputs.get("includeHooks"):  # the provider still leaves out all that are tests too
            return objects + [hook for hook in hooks if "test" not in hook_events(hook)]
        self.lost_hooks = hooks
        return objects


def _cause_of(
    error: Refused, run: Callable[[Placeholders], object], has_secrets: bool
) -> Exception:
    """Tries whether a placeholder is the cause. No text of these runs is shown."""
    failures = []
    for attempt in [REAL_SECRETS, KNOWN_ONLY]:
        try:
            run(attempt)
        except Refused as other:
            failures.append({*str(other).splitlines()})
        else:
            break
    else:
        if failures[0] <= failures[1] or failures[1] <= failures[0]:
            return Refused(as_masked(str(error)))
    fix = "; --show-secrets gives it the real ones" if has_secrets and not failures else ""
    return Unavailable(
        f"{as_masked(str(error))} (it got placeholders for secrets and unknown values{fix})"
    )


def _from_files(inputs: dict[str, Any]) -> Iterator[Record]:
    patterns = [inputs["file"]] if "file" in inputs else inputs.get("files", ())
    for pattern in patterns:
        if is_url(pattern):
            raise Unavailable(f"{pattern.partition('?')[0]} would have to be downloaded")
        files = matching(pattern) if "files" in inputs and is_pattern(pattern) else [pattern]
        for file in files:
            if os.path.isdir(file):
                raise InvalidValue(f"{file} is a folder, and the provider reads only files")
            for document in read_paths([file]):
                origin = InFile(document._replace(source=shown_path(os.path.abspath(file))))
                yield Record(origin=origin, body=document.value)
    objects = (json.dumps(manifest) for manifest in inputs.get("objs", ()))
    for text in [inputs.get("yaml", ""), *objects]:
        yield from (Record(body=document.value) for document in read_documents(text, "<yaml>"))
