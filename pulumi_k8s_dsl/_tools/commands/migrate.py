"""`pulumi-k8s-dsl migrate`."""

from __future__ import annotations

import argparse
import os
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ..._model.base.call_sites import shown_path
from ..._model.base.errors import DslError, InvalidValue, RenderError
from ..._model.base.messages import counted, quoted
from ..._model.base.writing import write_files
from ..inputs.programs import (
    add_program_options,
    exported_stack,
    jobs_of_each_stack,
    note,
    write_skeleton,
)
from ..render import project
from ..render.config import read_settings
from ..sides.workers import working
from ..unknowns.stand_ins import read_stand_ins

if TYPE_CHECKING:
    from ..migrate.proof import Proof
    from ..migrate.rewriting import Rewriting

FAILURE = 2  # since 1 means a finding that would stop a deployment
_IMPORT = re.compile(r"(?m)^[ \t]*from [\w.]*?(\w+) import (\([^)]*\)|.*)")
_NOT_THE_USERS = ("__pycache__", "node_modules", "site-packages")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a file or a folder")
    parser.add_argument("--write", action="store_true", help="change the files")
    summary = "do not run the programs, and so do not prove that they send the same"
    parser.add_argument("--no-proof", action="store_true", help=summary)
    add_program_options(parser)


def run(arguments: argparse.Namespace) -> int:
    try:
        from ..migrate.unified_diff import unified_diff
    except ModuleNotFoundError:
        raise InvalidValue("migrate needs an extra; install pulumi-k8s-dsl[migrate]") from None
    migration = _Migration(arguments)
    if arguments.write_stand_ins:
        named = [arguments.stack] if arguments.stack else []
        jobs = jobs_of_each_stack(arguments, migration.programs, named, migration.stand_ins)
        return write_skeleton(arguments.write_stand_ins, jobs)
    proof = None if arguments.no_proof else migration.proof()
    changed = [rewriting for rewriting in migration.files if rewriting.edits]
    for rewriting in changed:
        sys.stdout.writelines(unified_diff(rewriting))
    sys.stdout.flush()
    summary = migration.report(proof)
    stopping = sum(proof.findings.values()) if proof else 0
    if stopping:
        what = f"{counted(stopping, 'finding')} would stop `pulumi up`"
        note(f"warning: with builders, {what}; correct or silence each before you deploy")
    written = [rewriting for rewriting in changed if rewriting not in migration.held_back]
    if arguments.write:
        _write(written)
        summary += f"; wrote {counted(len(written), 'file')}"
    elif written:
        summary += "; nothing is written without --write"
    note(summary)
    return FAILURE if migration.has_failed else 1 if stopping else 0


def _write(files: Sequence[Rewriting]) -> None:
    def check() -> None:
        for own in (rewriting.file for rewriting in files):
            if own.path.read_bytes() != own.content:
                raise InvalidValue(f"{own.path} has changed in the meantime; nothing is written")

    write_files({r.file.path: r.text.encode(r.file.encoding) for r in files}, check)


class _Migration:
    def __init__(self, arguments: argparse.Namespace) -> None:
        from ..migrate.python_file import PythonFile
        from ..migrate.rewriting import Rewriting

        self._arguments, self.stand_ins = arguments, read_stand_ins(arguments.stand_ins)
        self.files: list[Rewriting] = []
        self.held_back: set[Rewriting] = set()  # since their project could not be proven
        self.has_failed = False
        found = {path.resolve(): path for given in arguments.paths for path in self._under(given)}
        contents = {}
        for path in (path for path in found.values() if path.suffix == ".py"):
            try:
                contents[path] = path.read_bytes().replace(b"\0", b"").decode(errors="replace")
            except OSError as error:
                self._fail(error)
        imported = _imported_names(contents.values())
        for path in (path for path, text in contents.items() if "pulumi_kubernetes" in text):
            module = path.resolve().parent.name if path.stem == "__init__" else path.stem
            try:
                self.files.append(Rewriting(PythonFile(path), imported.get(module, ())))
            except DslError as error:
                self._fail(error)
        self._roots = {r: _root_of(r.file.path.resolve()) for r in self.files if r.edits}
        roots = {*filter(None, self._roots.values())}
        if None in self._roots.values():  # a library, which any of the projects may use
            roots |= {
                path.parent for path in found if path.stem == "Pulumi" and path.suffix != ".py"
            }
        self.programs = [root for root in sorted(roots) if _is_in_python(root)]

    def _fail(self, error: object) -> None:
        self.has_failed = True
        note(f"error: {error}")

    def _under(self, given: Path) -> Iterator[Path]:
        if not given.exists():
            raise InvalidValue(f"{given}: no such file or folder")
        if given.is_file():
            if given.suffix != ".py":
                raise InvalidValue(f"{given}: this takes Python files; `convert` takes manifests")
            yield given
        for folder, folders, names in os.walk(
            given, onerror=None if given.is_file() else self._fail
        ):
            is_environment = "pyvenv.cfg" in names
            own = (name for name in folders if name[0] != "." and name not in _NOT_THE_USERS)
            folders[:] = [] if is_environment else sorted(own)
            yield from (Path(folder, name) for name in sorted(names) if not is_environment)

    def proof(self) -> Proof:
        from ..migrate.proof import Proof

        with working() as (workers, threads):
            proof = Proof(self.files, workers, threads)
            for root in self.programs:
                try:
                    self._prove(proof, root)
                except RenderError as error:
                    self._fail(f"{shown_path(str(root))} is not proven: {error}")
                    note("Its files are not written. --no-proof would write them unchecked.")
                    self.held_back |= {r for r, own in self._roots.items() if own in (root, None)}
        if not self.has_failed and self.programs:
            self.stand_ins.refuse_unused(proof.used_stand_ins)
        return proof

    def _prove(self, proof: Proof, root: Path) -> None:
        arguments = self._arguments
        named = arguments.stack or exported_stack(root, self.stand_ins)
        found = project.find(root, arguments.stack and arguments.stack.rpartition("/")[2])
        if found.no_stack_file and found.stacks:
            raise RenderError(found.no_stack_file)
        for stack in [named] if named else found.stacks or [""]:
            options = {"config": dict(arguments.config), "stack": stack or None}
            try:
                proof.run(
                    root,
                    options | {"stand_ins": self.stand_ins, "kubernetes": arguments.kubernetes},
                )
            except RenderError as error:
                raise RenderError(
                    f"in stack {quoted(stack)}, {error}" if stack else error
                ) from None

    def report(self, proof: Proof | None) -> str:
        """Names each call that needs a look, and returns the counts."""
        counts = Counter[str]()
        for rewriting in self.files:
            is_written = self._arguments.write and rewriting not in self.held_back
            for call, new_line in rewriting.in_new_lines():
                key, line = (rewriting, call.span), new_line if is_written else call.lines.start
                place = f"{rewriting.file.path}:{line}"
                if call.why_not:
                    counts["left"] += 1
                    note(f"{place}  {call.kind} stays as it is: {call.why_not}")
                    continue
                counts["rewritten"] += 1
                if (
                    proof
                    and key in proof.proven
                    and key not in proof.doubts
                    and rewriting not in self.held_back
                ):
                    counts["proven"] += 1
                elif proof and rewriting not in self.held_back:
                    why = "no run reached it" if self.programs else "it is in no Pulumi project"
                    note(f"{place}  {call.kind} is not proven: {proof.doubts.get(key, why)}")
        for problem, stops in proof.findings.items() if proof else ():
            note(f"finding{', which would stop `pulumi up`' * stops}: {problem}")
        rewritten, proven = counts["rewritten"], counts["proven"]
        of_those = f"{proven} proven, {rewritten - proven} not proven"
        return f"{counted(rewritten, 'call')} rewritten ({of_those}), {counts['left']} left"


def _imported_names(texts: Iterable[str]) -> dict[str, set[str]]:
    """By the last part of the name of the module that they are taken from."""
    imported: dict[str, set[str]] = {}
    for module, names in (found for text in texts for found in _IMPORT.findall(text)):
        imported.setdefault(module, set()).update(re.findall(r"\w+|\*", names))
    return imported


def _root_of(file: Path) -> Path | None:
    return next((folder for folder in file.parents if project.file_in(folder)), None)


def _is_in_python(root: Path) -> bool:
    file = project.file_in(root)
    return file is not None and "python" in str(read_settings(file, is_project=True).get("runtime"))
