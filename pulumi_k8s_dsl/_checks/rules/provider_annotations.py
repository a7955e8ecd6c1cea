"""The annotations that Pulumi's provider reads. The facts are from its `pkg/metadata`."""

import json
import re
from contextlib import suppress

from ..._model.base.messages import closest, quoted
from ..._model.records.findings import ADVICE, CERTAIN, Finding, Findings
from ..._model.values.views import Tree, entries
from .rule import rule

_PREFIX = "pulumi.com/"
SKIP_AWAIT, TIMEOUT, WAIT_FOR = (_PREFIX + n for n in ("skipAwait", "timeoutSeconds", "waitFor"))
_FLAGS = ("autonamed", "patchForce", "replaceUnready", "skipAwait")
_NAMES = (*_FLAGS, "deletionPropagationPolicy", "patchFieldManager", "timeoutSeconds", "waitFor")
_EXPRESSION = re.compile(
    r"condition=.+|jsonpath=[^=']*\{([^=]|==)*\}[^=]*(=([^=]|==)+)?", re.DOTALL
)


def expressions_in(text: str) -> list[str]:
    with suppress(ValueError, RecursionError):
        if type(several := json.loads(text)) is list:
            return [*map(str, several)]
    return [text] if text else []


@rule("provider-annotation", "annotations")
def read_by_the_provider(annotations: Tree) -> Findings:
    for key in (key for key in annotations if key.lower().startswith(_PREFIX)):
        name = key[len(_PREFIX) :]
        known = {own.lower(): own for own in _NAMES}
        if key not in (_PREFIX + own for own in _NAMES) and (meant := closest(name.lower(), known)):
            message = (
                f"the provider does not read this; did you mean {quoted(_PREFIX + known[meant])}?"
            )
            yield Finding((key,), message, ADVICE)
        for path, text in entries(annotations, key):
            if key == WAIT_FOR and not all(map(_EXPRESSION.fullmatch, expressions_in(text))):
                message = 'is not "condition=NAME" or "jsonpath={.path}=value"; use k.wait_for(...)'
                yield Finding(path, message, CERTAIN)
            elif key == TIMEOUT and not text.isdecimal():
                yield Finding(
                    path, 'is ignored, unless it is a number of seconds, as "300"', ADVICE
                )
            elif name in _FLAGS and text not in ("true", "false"):
                yield Finding(path, 'is ignored, unless it is "true"', ADVICE)
