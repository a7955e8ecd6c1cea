"""`check --policy FILE`: the rules of one file, for the objects of every input."""

import runpy
import sys
from dataclasses import replace
from pathlib import Path

from ..._checks.objects.judging import judged
from ..._dsl.scopes.policy import policy
from ..._model.base.errors import InvalidValue, RenderError
from ..._model.records.findings import Findings
from ..._model.records.record import Record
from ..._model.records.settings import Settings, kind_for
from .programs import failure, prints_to_stderr


def policy_in(file: Path) -> Settings:
    """Its defaults and edits are left out, since the inputs are not deployed with them."""
    if not file.is_file():
        raise InvalidValue(f"--policy: {file} is no file")
    sys.path.insert(0, folder := str(file.absolute().parent))
    modules = set(sys.modules)
    try:
        with prints_to_stderr():
            names = runpy.run_path(str(file), run_name="policy")
    except (Exception, SystemExit) as error:
        raise RenderError(f"--policy: {failure(error, Path.cwd())}") from None
    finally:
        sys.path.remove(folder)
        for name in sys.modules.keys() - modules:  # a program may have its own of these names
            if Path(folder, f"{name}.py").is_file():
                del sys.modules[name]
    for value in (value for value in names.values() if isinstance(value, policy)):
        value._unused_at = None
    if not isinstance(found := names.get("policy"), policy):
        raise InvalidValue(f"--policy: {file} must have a line `policy = k.policy(rules=...)`")
    settings = found._inside(Settings())
    assert settings.policy
    rules = settings.policy._replace(metadata=(), defaults=(), edits=())
    return settings._replace(policy=rules).only_policy()


def findings_under(settings: Settings, record: Record) -> Findings:
    """Of the object as it is in the end, after all edits and transforms."""
    if "id" in record.options:
        return
    kind = kind_for(record.api_version, record.kind_name, record.is_partial, settings)
    kind = record.kind if kind.is_untyped else kind
    settings = settings._replace(
        silenced=record.settings.silenced, validate=record.settings.validate
    )
    again = replace(record, kind=kind, settings=settings)
    yield from (finding._replace(subject=record) for finding in judged(again))
