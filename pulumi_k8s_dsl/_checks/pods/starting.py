"""What the API server takes, and a kubelet cannot start as it was meant."""

import re

from ..._model.base.messages import quoted
from ..._model.records.findings import Finding, Findings
from ..._model.tree.variable_order import names_used_in
from ..._model.values.views import Tree, entries
from ..rules.rule import Rules, advice

_LABEL = r"[A-Za-z0-9]([A-Za-z0-9-]*[A-Za-z0-9])?"
_WORD = r"[a-z0-9]+(([._]|__|-+)[a-z0-9]+)*"
_IMAGE = re.compile(
    rf"(({_LABEL}(\.{_LABEL})*|\[[0-9A-Fa-f:]+\])(:[0-9]+)?/)?{_WORD}(/{_WORD})*"
    r"(:\w[\w.-]{0,127})?(@[A-Za-z][\w+.-]*:[0-9A-Fa-f]{32,})?",
    re.ASCII,
)


@advice("image-name", "image")
def _image_can_be_pulled(image: str) -> Findings:
    """It is no error, since a tool or a webhook may replace the name."""
    if image == image.strip() and image and not (len(image) < 1000 and _IMAGE.fullmatch(image)):
        message = 'is no name of an image; write it as "registry.example/name:tag", with no scheme'
        yield Finding((), f"{quoted(image)} {message}, and with the name in lower case")


@advice("command-line", "command")
def _starts_with_a_program(command: list[str]) -> Findings:
    program = command[0] if command and type(command[0]) is str else ""
    if re.match(r"[^\\\s]+\s+\S", program):  # a path on Windows may well have a space
        message = "no shell splits this, so it is taken as the name of one program"
        yield Finding((0,), f'{message}; give each word as an item, as in "python", "train.py"')


@advice("variable-order", "env")
def _variables_come_before_their_use(variables: list[Tree]) -> Findings:
    texts = [found for found in entries(variables, "*", "value") if "$(" in found[1]]
    if not texts:
        return
    first = {name: path[0] for path, name in reversed([*entries(variables, "*", "name")])}
    for path, text in texts:
        for name in names_used_in(text):
            if name in first and int(first[name]) > int(path[0]):
                yield Finding(
                    path, f"$({name}) is not expanded, since {name} comes later; put it first"
                )


RULES: Rules = {
    "core.Container": [
        _image_can_be_pulled,
        _starts_with_a_program,
        _variables_come_before_their_use,
    ],
    "core.ExecAction": [_starts_with_a_program],
}
