"""Answers what a program asks of providers, other stacks and its secret config."""

from __future__ import annotations

import enum
from collections.abc import Iterable, Mapping
from typing import Any, get_origin

import pulumi

from ..._model.base import probes
from ..._model.base.messages import Path, closest, format_path, quoted
from ..._model.base.urns import Urn, key_of
from ..._model.values import wire
from ..._model.values.special import Body, Cause, Secret, Source, Unknown, revealed
from ..._model.values.walking import entries_of, found_in, mapped, overlaid, walk
from .applies import Applies
from .exports import InState, StackExport, only_computed, with_computed
from .questions import Questions
from .skeleton import Question
from .stand_ins import CONFIG, StandIns, is_filled

Fields = Mapping[str, tuple[str, Any]]  # as `probes.output_fields` gives them
STACK_REFERENCE = "pulumi:pulumi:StackReference"


class Outside:
    def __init__(self, stand_ins: StandIns, own: StackExport | None, guesses: bool) -> None:
        self.questions = Questions(guesses)
        self.applies = Applies(self.questions)
        self.used: set[str] = set()  # keys of stand-ins, and files of exports
        self.calls: dict[str, set[str]] = {}  # the digests of each function's arguments
        self.unanswered: list[str] = []  # the functions among them that have no stand-in
        # What may decide more than the objects show, by digests that tell if it has changed.
        self.hidden: dict[str, str] = {}
        self.secret_settings: dict[str, str] = {}  # likewise, by their keys
        self._stand_ins, self._own = stand_ins, own
        self._deployed = {r.urn.in_any_stack: r for r in own.resources} if own else {}
        self._references: dict[str, Source | None] = {}  # by URN. None if all of it is known
        self._outputs_read: dict[str, set[str]] = {}

    def config(self, config: Mapping[str, str], project: str) -> dict[str, Any]:
        """The stack's own, in which each secret is a placeholder or has its stand-in."""
        given = {
            key if ":" in key else f"{project}:{key}": (key, value)
            for key, value in self._stand_ins.written.get(CONFIG, {}).items()
            if is_filled(value)
        }
        result: dict[str, Any] = dict(config)
        for key, text in config.items():
            if type(unknown := wire.from_text(text)) is not Unknown:
                continue
            self.secret_settings[key] = wire.digest_of(text)
            question = Question(CONFIG, (key.removeprefix(f"{project}:"),))
            for source in (part for part in unknown.parts if isinstance(part, Source)):
                self.questions.ask(source, question, is_the_value=len(unknown.parts) == 1)
            if key in given:
                written, result[key] = given[key]
                self.used.add(f"{CONFIG}/{written}")
            elif len(unknown.parts) == 1:
                result[key] = self.questions.placeholder(unknown)
        self.used.add(CONFIG)
        return result

    def result(self, token: str, answer: Mapping[str, str] | None, cls: type | None) -> Any:
        """Of a provider's function. The monitor's `answer` has the digest of the call."""
        digest = answer["digest"] if answer else ""
        self.calls.setdefault(token, set()).add(digest)
        own_key = f"{token}#{digest[:8]}"
        self.used |= {token, own_key}
        key = own_key if own_key in self._stand_ins.written else token
        source = Source(Cause.READ if answer else Cause.OUTSIDE, token, digest=digest)
        question = Question(token if len(self.calls[token]) == 1 else own_key)
        self.questions.used.setdefault(question, "")
        if (given := self._stand_ins.written.get(key)) is None:
            self.unanswered.append(token)
        else:
            self.hidden[wire.digest_of(token, digest)] = f"the answer of {token}"
        fields = probes.output_fields(cls)
        if not (cls and fields):
            return self._for_the_program(self._with_unknowns(given, source, question))
        given = self._stand_ins.fitted_fields(key, given or {}, fields)
        values = self._with_unknowns(dict.fromkeys(fields) | given, source, question)
        known = {
            sent: self._for_the_program(values[sent]) for sent in given if is_filled(given[sent])
        }
        result = probes.as_output_type(known, cls)
        for sent in fields.keys() - known.keys():
            unknown = self._unknown(source, question, (sent,))
            pulumi.set(result, fields[sent][0], self.questions.placeholder(unknown))
        return result

    def method_result(self, token: str) -> Body | None:
        """That of a component's method."""
        self.used.add(token)
        self.questions.used.setdefault(Question(token), "")
        if token not in self._stand_ins.written:
            self.unanswered.append(token)
        return self._stand_ins.written.get(token)

    def outputs(
        self, urns: list[str], values: Body, fields: Fields, unknown: Iterable[str], source: Source
    ) -> Body:
        """`values` are what the request tells. Each of `unknown` is a placeholder if it lacks one.

        `urns` are the resource's own and its aliases.
        """
        self.used.add(key := key_of(urns[0]))
        question = Question(key)
        if deployed := self._as_deployed(urns):
            computed = only_computed(deployed.outputs, deployed.inputs if values else {})
            values = with_computed(values, computed, has_names=self._stand_ins.renewed is not None)
            masked = (p for p, v in found_in(values, Unknown) if v.is_only(Cause.MASKED))
            values = _with_values(values, {p: self._unknown(source, question, p) for p in masked})
        if (given := self._stand_ins.written.get(key)) is not None:
            given = self._stand_ins.fitted_fields(key, given, fields) if fields else given
            given = {name: value for name, value in given.items() if is_filled(value)}
            values = overlaid(values, self._with_unknowns(wire.decoded(given), source, question))
            self.hidden[wire.digest_of(key, source)] = f"what {key} gives"
        missing = (
            s for s in unknown if s not in values and _takes_text(fields.get(s, ("", Any))[1])
        )
        return values | {sent: self._unknown(source, question, (sent,)) for sent in missing}

    def reference(self, urn: str, stack: str) -> Body:
        """The outputs of a StackReference."""
        self.used.add(key := key_of(urn))
        source, question = Source(Cause.READ, f"stack {stack}"), Question(key)
        outputs: Any = self._exported_by(stack, urn)
        self._references[urn] = None if outputs is not None else source
        if outputs is not None:
            masked = (p for p, v in found_in(outputs, Unknown) if v.is_only(Cause.MASKED))
            unknowns = {p: self._unknown(source, question, ("outputs", *p)) for p in masked}
            outputs = _with_values(outputs, unknowns)
        if (given := self._stand_ins.written.get(key)) is not None:
            is_wrapped = "outputs" in given and given.keys() <= {"outputs", "name"}
            if type(given := given["outputs"] if is_wrapped else given) is not dict:
                raise self._stand_ins.error(key, ("outputs",), "expected a map of the outputs")
            given = wire.decoded(given)
            given = self._with_unknowns({"outputs": given}, source, question)["outputs"]
            outputs = overlaid(outputs or {}, given)
            self.hidden[wire.digest_of(key, stack)] = f"what {key} gives"
        secrets = [name for name, value in (outputs or {}).items() if any(found_in(value, Secret))]
        if outputs is None:
            outputs = self._unknown(source, question, ("outputs",))
        return {"name": stack, "outputs": outputs, "secretOutputNames": secrets}

    def with_output(self, urn: str, outputs: Any, name: str) -> Body:
        """A stand-in that is written out may lack some outputs, which are then unknown."""
        if wire.has_placeholder(name):
            self.questions.need(str(name))
        outputs = outputs if type(outputs) is dict else {}
        self._outputs_read.setdefault(urn, set()).add(name)
        if name not in outputs and (source := self._references[urn]):
            unknown = self._unknown(source, Question(key_of(urn)), ("outputs", name))
            self.questions.use(unknown)
            return {name: self.questions.placeholder(unknown)}
        if wire.has_placeholder(outputs.get(name)):
            self.questions.use(outputs[name])
        return {name: self.applies.guarded(outputs[name])} if name in outputs else {}

    def refuse_misspelt_outputs(self) -> None:
        """A reference may be given more outputs than the program reads, but no near miss."""
        for urn, read in self._outputs_read.items():
            given = self._stand_ins.written.get(key := key_of(urn)) or {}
            names = given["outputs"] if type(given.get("outputs")) is dict else given
            unread = [name for name in names if name not in read and is_filled(names[name])]
            for name in unread:
                meant = closest(name, read - names.keys(), 0.8)
                if meant or read.isdisjoint(names):
                    there = (
                        f"did you mean {quoted(meant)}?"
                        if meant
                        else f"it reads {', '.join(sorted(read))}"
                    )
                    raise self._stand_ins.error(
                        key, (name,), f"the program reads no such output; {there}"
                    )

    def _as_deployed(self, urns: list[str]) -> InState | None:
        names = [Urn.of(urn).in_any_stack for urn in urns]
        found = next((self._deployed[name] for name in names if name in self._deployed), None)
        if found and self._own:
            self.used.add(self._own.file)
        return None if names[0] in (self._stand_ins.renewed or ()) else found

    def notice(self, urn: str) -> None:
        """Of a resource whose outputs the program has not asked for."""
        self.used.add(key_of(urn))
        if self._deployed:
            self._as_deployed([urn])

    def _exported_by(self, stack: str, urn: str) -> Body | None:
        """That stack's own export is newer than what this one has kept of it."""
        for export in self._stand_ins.exports:
            if f"/{stack}".endswith(f"/{export.project}/{export.stack}") or (
                stack == export.stack and self._own and export.project == self._own.project
            ):
                self.used.add(export.file)
                return export.outputs
        deployed = self._as_deployed([urn])
        if not (deployed and deployed.outputs.get("id") == stack):
            return None
        outputs = deployed.outputs.get("outputs", {})
        if type(outputs) is Secret:  # as a whole
            outputs = (
                {k: Secret(revealed(v)) for k, v in outputs.value.items()}
                if type(outputs.value) is dict
                else None
            )
        return outputs  # type: ignore[no-any-return]

    def _unknown(self, source: Source, question: Question, path: Path) -> Unknown:
        inner = source._replace(detail=format_path(path))
        return self.questions.ask(inner, question._replace(path=path))

    def _with_unknowns(self, given: Any, source: Source, question: Question) -> Any:
        if given is None:
            return self._unknown(source, question, ())
        nulls = (path for path, value in walk(given) if value is None)
        return _with_values(given, {path: self._unknown(source, question, path) for path in nulls})

    def _for_the_program(self, value: Any) -> Any:
        return mapped(value, lambda v: self.questions.placeholder(v) if type(v) is Unknown else v)


def _with_values(body: Any, values: Mapping[Path, object], path: Path = ()) -> Any:
    """Like `filled`, but also inside of secrets."""
    if type(body) is Secret:
        return Secret(_with_values(body.value, values, path))
    if values and type(body) in (dict, list):
        items = {key: _with_values(v, values, (*path, key)) for key, v in entries_of(body)}
        return items if type(body) is dict else [*items.values()]
    return values.get(path, body)


def _takes_text(hint: Any) -> bool:
    """The SDK would refuse a placeholder in place of one of these."""
    is_class = get_origin(hint) is None and isinstance(hint, type)
    return not (is_class and issubclass(hint, enum.Enum | pulumi.Resource))
