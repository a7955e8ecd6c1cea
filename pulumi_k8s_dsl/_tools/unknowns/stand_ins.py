"""The values that the user gives for unknown ones: written out, or in a stack's export."""

from __future__ import annotations

import enum
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, get_args, get_origin

from ..._model.base import probes
from ..._model.base.errors import InvalidValue, RenderError
from ..._model.base.messages import Path, did_you_mean, format_path, quoted
from ..._model.values.walking import overlaid, walk
from ..._model.yaml.documents import read_values, texts_in
from .exports import StackExport, looks_like_an_export, read_export

CONFIG = "config"  # the key of the stand-ins for secret settings
_FORMS: dict[object, tuple[str, tuple[type, ...]]] = {
    str: ("text, in quotes", (str,)),
    bool: ("true or false", (bool,)),
    int: ("a whole number", (int,)),
    float: ("a number", (int, float)),
}


@dataclass(frozen=True)
class StandIns:
    written: Mapping[str, Any] = field(default_factory=dict)
    places: Mapping[str, str] = field(default_factory=dict)  # of the keys that are from a file
    exports: Sequence[StackExport] = ()
    # If the program is compared with the export: the resources whose outputs will be new.
    renewed: Collection[str] | None = None

    def with_side(self, export: StackExport) -> StandIns:
        """An export that a program is compared with gives its values, and need not be used."""
        return replace(self, exports=[export._replace(is_side=True), *self.exports])

    def export_of(self, project: str | None, stack: str | None) -> StackExport | None:
        """That of the program's own stack. A file outside of a project takes any."""
        own = [export for export in self.exports if project in (None, export.project)]
        return next((export for export in own if export.stack == stack), own[0] if own else None)

    def error(self, key: str, path: Path, message: str) -> RenderError:
        place = self.places.get(key, "stand_ins:")
        return RenderError(f"{place}  {quoted(key)} {format_path(path)}".rstrip() + f": {message}")

    def refuse_unused(self, used: Collection[str]) -> None:
        """`used` has the keys that a program asked for, and the files of the exports it read."""
        faults = [
            str(self.error(key, (), f"the program asks for no such thing{_hint(key, used)}"))
            for key, value in self.written.items()
            if key not in used
        ]
        no_setting = "no stack that was read has such a secret setting; choose one with --stack"
        faults += (
            str(self.error(CONFIG, (key,), no_setting))
            for key, value in self.written.get(CONFIG, {}).items()
            if f"{CONFIG}/{key}" not in used and is_filled(value)
        )
        faults += (
            f"{export.file}  the program has no resource of this stack, and does not refer to it"
            for export in self.exports
            if export.resources and export.file not in used and not export.is_side
        )
        if faults:
            raise RenderError("\n".join(faults))

    def fitted(self, key: str, value: Any, hint: Any, path: Path = ()) -> Any:
        """With each field under the name that is sent. `hint` is its type in the SDK."""
        if value is None:
            return None
        origin, inner = get_origin(hint) or hint, (get_args(hint) or [Any])[-1]
        if fields := probes.output_fields(hint):
            return self.fitted_fields(key, value, fields, path)
        if not isinstance(origin, type) or origin is Any:
            return value
        if origin in _FORMS or issubclass(origin, enum.Enum):
            expected, types = _FORMS.get(origin, ("one of its values", (str, int, float)))
            if type(value) not in types:
                raise self.error(key, path, f"expected {expected}")
        elif issubclass(origin, Mapping):
            if type(value) is not dict:
                raise self.error(key, path, "expected a map")
            return {name: self.fitted(key, v, inner, (*path, name)) for name, v in value.items()}
        elif issubclass(origin, Sequence):
            if type(value) is not list:
                raise self.error(key, path, "expected a list")
            return [self.fitted(key, v, inner, (*path, i)) for i, v in enumerate(value)]
        return value

    def fitted_fields(
        self, key: str, value: Any, fields: Mapping[str, tuple[str, Any]], path: Path = ()
    ) -> dict[str, Any]:
        if not isinstance(value, Mapping):
            raise self.error(key, path, "expected a map of its fields")
        sent_as = {name: sent for sent, (name, _) in fields.items()} | {s: s for s in fields}
        if stray := next((name for name in value if name not in sent_as), None):
            message = f"it has no such output{did_you_mean(str(stray), sent_as)}"
            raise self.error(key, (*path, stray), message)
        return {
            sent_as[name]: self.fitted(key, item, fields[sent_as[name]][1], (*path, name))
            for name, item in value.items()
        }


def read_stand_ins(paths: Sequence[str]) -> StandIns:
    """A later file is laid over an earlier one."""
    written: dict[str, Any] = {}
    places, exports = dict[str, str](), list[StackExport]()
    for text, source in texts_in(paths):
        if looks_like_an_export(text):
            exports.append(read_export(text, source))
            continue
        document = read_values(text, source)
        for key, value in document.value.items():
            places[key] = f"{source}:{document.line_of((key,))}"
            if value is not None and type(value) is not dict:
                raise InvalidValue(f"{places[key]}  {quoted(key)}: expected a map of its outputs")
            if is_filled(value):
                written[key] = overlaid(written.get(key), value)
    return StandIns(written, places, exports)


def is_filled(value: object) -> bool:
    """A null of the skeleton that was left as it is gives no value."""
    leaves = (v for path, v in walk(value) if type(v) not in (dict, list) or (path and not v))
    return any(leaf is not None for leaf in leaves)


def _hint(key: str, used: Collection[str]) -> str:
    form = '; a key is "Kind/logical-name", the token of a function, or "config"'
    return did_you_mean(key, used) or form
