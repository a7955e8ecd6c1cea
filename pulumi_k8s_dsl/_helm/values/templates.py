"""Reads the text of a chart's templates, to learn which values they use.

Every branch counts as taken, so a value under a feature that is switched off is still read.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any, NamedTuple

from ..._model.values.walking import walk
from ..sources.chart_files import ChartFiles
from .flow import COMPUTED, DUMPED, EACH, LOOKED_AT, PRINTED, Flow, Read, Selection, Variable

_TEXT = r""""(?:\\.|[^"\\\n])*"|`[^`]*`|'(?:\\.|[^'\\\n])+'"""
_ACTION = re.compile(
    rf"""\{{\{{-?\s*(?:/\*.*?(?:\*/\s*|\Z)|((?:{_TEXT}|[^"`'{{])*?))(?:-?\}}\}}|\Z)""", re.DOTALL
)
_TOKEN = re.compile(rf"""{_TEXT}|:=|\)[\w.]*|[(|,=]|[A-Za-z]\w*|[^\s()|,=:"`']+""")
_UNKNOWN = "\0"  # in a text that is only partly known

# Functions by what they do with their arguments. `mustMerge` counts as `merge`, and so on.
_GIVE_ANY = {"default", "coalesce", "or", "concat"}
_GIVE_FIRST = {"deepCopy", "compact", "uniq", "values", "rest", "initial", "reverse", "without"}
_GIVE_FIRST |= {"sortAlpha", "slice", "fromYaml", "fromJson"}
_GIVE_LAST = {"and", "required"}
_ONLY_LOOK = {"not", "empty", "eq", "ne", "lt", "le", "gt", "ge", "len", "all", "any", "has"}
_ONLY_LOOK |= {"kindIs", "kindOf", "typeIs", "typeOf", "sha1sum", "sha256sum", "adler32sum"}
_DUMP = {"toYaml", "toYamlPretty", "toJson", "toPrettyJson", "toRawJson", "toToml"}
_UNDO_A_DUMP = {"fromYaml", "fromJson", "sha1sum", "sha256sum", "adler32sum"}

Value = Selection | str | int | None  # a part of a variable, a literal, or something else


class _Block(NamedTuple):
    dot: Value
    variables: dict[str, Value]


def reads_of(chart: ChartFiles, given: dict[str, Any]) -> Read:
    """A text among the `given` values or the defaults may be a template too."""
    reader, values = _TemplateReader(), Selection(Variable())
    flow = reader.flow
    contexts = {keys: Selection(Variable()) for keys, _ in chart.family()}
    for keys, subchart in chart.family():
        context, own = contexts[keys], values.at(*keys)
        flow.link(context.at("Values"), own)
        for depth in range(len(keys)):
            flow.link(own.at("global"), values.at(*keys[:depth], "global"))
        for key in subchart.subcharts:
            flow.link(context.at("Subcharts", key), contexts[(*keys, key)])
            flow.use(own.at(key), LOOKED_AT)
        for needed in subchart.dependencies:
            for condition in filter(None, str(needed.get("condition", "")).split(",")):
                flow.use(own.at(*condition.strip().split(".")), LOOKED_AT)
            if type(tags := needed.get("tags")) is list:
                for tag in tags:
                    flow.use(values.at("tags", str(tag)), LOOKED_AT)
        for text in subchart.templates.values():
            reader.read(text, context)
        for path, text in walk([chart.defaults, given], (), (bool, int, float)):
            is_its_own = path[1 : len(keys) + 1] == keys or path[1:2] == ("global",)
            for template in (text, *path[-1:]):
                if is_its_own and type(template) is str and "{{" in template:
                    reader.read(template, context)
    reader.link_includes()
    root = flow.reads_of(values.variable)
    for keys in contexts:
        _forget_uses_of_all(reduce(lambda read, key: read.inside[key], keys, root))
    return root


def _forget_uses_of_all(read: Read) -> None:
    """Some helpers look up any key of a chart, or copy all. That tells nothing of one key."""
    read.uses.clear()
    for inner in (read.inside[step] for step in read.inside.keys() & {EACH, COMPUTED}):
        inner.uses.clear()
        inner.inside = {step: read for step, read in inner.inside.items() if isinstance(step, str)}


class _TemplateReader:
    def __init__(self) -> None:
        self.flow = Flow()
        self._helpers: dict[str, Selection] = {}  # the argument of each `define`
        self._includes: set[tuple[str, Value]] = set()
        self._blocks: list[_Block] = []
        self._tokens: list[str] = []  # of one action, last to first
        self._is_round_trip = False  # as in `tpl (toYaml .) $ | fromYaml`

    def read(self, text: str, context: Selection) -> None:
        self._blocks = [_Block(context, {"$": context})]
        for action in filter(None, _ACTION.findall(text)):
            self._tokens = _TOKEN.findall(action)[::-1]
            self._is_round_trip = "tpl" in self._tokens and "fromYaml" in self._tokens
            self._action()

    def link_includes(self) -> None:
        for name, argument in self._includes:
            pattern = re.compile(".*".join(map(re.escape, name.split(_UNKNOWN))))
            names = filter(pattern.fullmatch, self._helpers) if _UNKNOWN in name else [name]
            for helper in names:
                self.flow.link(self._helpers.get(helper), argument)

    def _action(self) -> None:
        blocks = self._blocks
        is_else = self._takes("else")
        ended = blocks.pop() if (is_else or self._takes("end")) and blocks[1:] else None
        outer = blocks[-1]
        word = next((w for w in ("if", "with", "range", "define", "block") if self._takes(w)), "")
        if word in ("define", "block"):
            name = str(self._operand())
            self._includes.add((name, self._pipeline()))
            argument = self._helpers.setdefault(name, Selection(Variable()))
            blocks.append(_Block(argument, {"$": argument}))
        elif word or is_else:
            blocks.append(_Block(outer.dot, dict((ended or outer).variables)))
            value = self._statement(is_range=word == "range")
            if word in ("with", "range"):
                blocks[-1] = blocks[-1]._replace(dot=value)
        else:
            is_assignment = not {":=", "="}.isdisjoint(self._tokens[-2:])
            self.flow.use(self._statement(), LOOKED_AT if is_assignment else PRINTED)

    def _takes(self, token: str) -> bool:
        return self._tokens[-1:] == [token] and bool(self._tokens.pop())

    def _statement(self, is_range: bool = False) -> Value:
        tokens, variables, name, is_new = self._tokens, self._blocks[-1].variables, "", False
        if tokens[-2:-1] == [","]:  # the key or the index, in a `range`
            variables[tokens.pop()] = None
            tokens.pop()
        if tokens[-2:-1] in ([":="], ["="]):
            name, is_new = tokens.pop(), tokens.pop() == ":="
        value = self._pipeline()
        value = self._at(value, EACH) if is_range else value
        if is_new:
            variables[name] = self.flow.either([value])
        elif name:
            self.flow.link(variables.get(name), value)
        return value

    def _pipeline(self) -> Value:
        tokens, piped = self._tokens, list[Value]()
        while tokens and tokens[-1][0] != ")":
            function = tokens.pop() if tokens[-1][0].isalpha() else ""
            arguments = []
            while tokens and tokens[-1][0] not in ")|":
                arguments.append(self._operand())
            if not function:
                piped = arguments[:1]
            elif function in _DUMP and (self._is_round_trip or _UNDO_A_DUMP & {*tokens[-2:-1]}):
                piped = arguments + piped
            else:
                function = re.sub(r"^must(.)", lambda found: found[1].lower(), function)
                piped = [self._call(function, arguments + piped or [None])]
            self._takes("|")
        return piped[0] if piped else None

    def _operand(self) -> Value:
        token, block = self._tokens.pop() if self._tokens else "nil", self._blocks[-1]
        if token[0] in '"`':
            return token[1:-1]
        if token == "(":
            start = self._pipeline()
            token = self._tokens.pop() if self._tokens else ")"
        elif token[0] == ".":
            start = block.dot
        elif token[0] == "$":
            start = block.variables.get(token.partition(".")[0])
        else:
            return int(token) if re.fullmatch("[0-9]{1,9}", token) else None
        steps = [step for step in token.split(".")[1:] if step not in ("", "AsMap")]
        return self._at(start, *steps) if steps else start

    def _at(self, value: Value, *keys: object) -> Selection | None:
        if not isinstance(value, Selection):
            return None
        for key in keys:
            is_known = key is EACH or type(key) is int or (type(key) is str and _UNKNOWN not in key)
            value = value.at(key if is_known else COMPUTED)  # type: ignore[arg-type]
        self.flow.use(value, LOOKED_AT)
        return value

    def _call(self, function: str, arguments: Sequence[Value]) -> Value:
        flow, (first, *rest), last = self.flow, arguments, arguments[-1]
        if function in _GIVE_ANY or function == "ternary":
            return flow.either(arguments[:2] if function == "ternary" else arguments)
        if function in _GIVE_FIRST or function in _GIVE_LAST:
            return last if function in _GIVE_LAST else first
        if function in ("include", "template"):
            self._includes.add((first if type(first) is str else _UNKNOWN, last))
        elif function == "tpl":  # what the text reads is found where the text is
            return first
        elif function in ("print", "printf"):
            return self._printed(function, arguments)
        elif function in ("index", "get"):
            return self._at(first, *rest)
        elif function == "dig":
            return flow.either([self._at(last, *arguments[:-2]), *arguments[-2:-1]])
        elif function in ("first", "last", "keys"):
            item = self._at(first, 0 if function == "first" else EACH)
            return None if function == "keys" else item
        elif function in ("hasKey", "omit", "unset"):
            for key in rest:
                self._at(first, key)
            return None if function == "hasKey" else first
        elif function in ("merge", "mergeOverwrite", "set"):  # these change their first argument
            target = first if isinstance(first, Selection) else Selection(Variable())
            sources = rest[1:] if function == "set" else rest
            for source in sources:
                flow.link(self._at(target, *rest[:1]) if function == "set" else target, source)
            return target
        elif function in ("dict", "list", "tuple", "pick", "pluck", "append", "prepend"):
            result = flow.either([first] if function.endswith("pend") else [])
            for step, entry in self._entries(function, arguments):
                flow.link(self._at(result, step), entry)
            return result
        elif function not in _ONLY_LOOK:
            for argument in arguments:
                flow.use(argument, DUMPED if function in _DUMP else PRINTED)
        return None

    def _entries(self, function: str, arguments: Sequence[Value]) -> Iterator[tuple[object, Value]]:
        first, *rest = arguments
        if function == "dict":
            yield from zip(arguments[::2], arguments[1::2], strict=False)
        elif function in ("list", "tuple"):
            yield from enumerate(arguments)
        elif function == "pick":
            yield from ((key, self._at(first, key)) for key in rest)
        else:
            yield from ((EACH, self._at(v, first) if function == "pluck" else v) for v in rest)

    def _printed(self, function: str, arguments: Sequence[Value]) -> str:
        """As much of the text as is known, since it may be the name of a helper."""
        for argument in arguments:
            self.flow.use(argument, PRINTED)
        texts = [argument if type(argument) is str else _UNKNOWN for argument in arguments]
        return (
            re.sub(r"%[-+.\d]*\w", _UNKNOWN, texts[0]) if function == "printf" else "".join(texts)
        )
