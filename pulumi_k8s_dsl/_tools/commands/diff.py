"""`pulumi-k8s-dsl diff`."""

import argparse
import multiprocessing
import os
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from ..._helm.sources.helm import cluster_flags
from ..._model.base.errors import DslError, InvalidValue, RenderError, without_warnings
from ..._model.base.messages import first_few
from ..._model.records.record import Record
from ..._model.values.secrets import with_secret_data
from ..._model.values.special import Cause, Unknown
from ..._model.values.walking import found_in
from ..._model.yaml.documents import Document
from ..convert.server_fields import drop_server_fields
from ..diff.changes import changes
from ..diff.labels import label, place_of
from ..diff.sides import Side, side_of
from ..inputs.account import Account
from ..inputs.paths import NothingFound, Paths
from ..inputs.programs import add_program_options, failure, note, prints_to_stderr
from ..inputs.revisions import at_revision
from ..output.table import Table
from ..render import project

FAILURE = 2  # since 1 means differences
# What is assigned is followed, and ciphertext is compared.
_COMPARED = {Cause.ASSIGNED, Cause.SUFFIX, Cause.CONFIG}


def configure(parser: argparse.ArgumentParser) -> None:
    summary = "a program, a project, a chart, a manifest, a folder of them, or - for stdin"
    parser.add_argument("old", metavar="OLD", help=summary)
    parser.add_argument("new", metavar="NEW", nargs="?", help="likewise; or else OLD again")
    parser.add_argument("--against", metavar="REV", help="take OLD from this git revision")
    parser.add_argument("--format", choices=("text", "markdown"), default="text")
    summary = "read this stack's config; give two to compare them"
    parser.add_argument("--stack", action="append", default=[], help=summary)
    add_program_options(parser, has_stack=False)


def run(arguments: argparse.Namespace) -> int:
    stacks, paths = arguments.stack or [None], [arguments.old, arguments.new or arguments.old]
    if len(stacks) > 2 or not (arguments.new or arguments.against or len(stacks) == 2):
        raise InvalidValue("name two sides: OLD NEW, or --against REV, or --stack twice")
    if paths == ["-", "-"]:
        raise InvalidValue("only one side can be standard input")
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(2) as threads:
        names = ["old", "new"]
        if arguments.against:
            names[0] = arguments.against
            paths[0] = str(at_revision(Path(paths[0]), arguments.against, Path(scratch)))
            if not any(map(os.path.lexists, paths)):
                raise InvalidValue(f"{paths[1]}: no such file or folder")
        old, new = threads.map(partial(_side, arguments), names, paths, [stacks[0], stacks[-1]])
    notes = [*dict.fromkeys([*old.notes, *new.notes])]
    before, after = _named_by_file(old.objects, new.objects)
    if unknown := dict.fromkeys(_not_known([*before, *after])):
        notes.append(f"values that are not known are not compared, in {first_few(unknown)}")
    found = changes(before, after)
    table = Table(found, notes=notes)
    print(table.markdown() if arguments.format == "markdown" else table.text(), flush=True)
    for text in notes:
        note(f"warning: {text}")
    return FAILURE if notes else 1 if found else 0


class _Account(Account):
    def __init__(self) -> None:
        super().__init__()
        self.notes: list[str] = []

    def skip(self, what: str, why: str) -> None:
        self.notes.append(f"{what} is not compared: {why}")


def _side(arguments: argparse.Namespace, name: str, path: str, stack: str | None) -> Side:
    if arguments.against and not os.path.lexists(path):
        note(f"note: {name}: there is no {arguments.old}")
        return Side([], [])
    account = _Account()
    try:
        found = Paths([path], lambda: cluster_flags([], arguments.kubernetes), account, [])
        if account.has_failed:
            raise InvalidValue("it could not be read, so nothing is compared")
        if len(found.programs) + bool(found.documents) > 1:
            raise InvalidValue(f"{path} has several programs, or manifests too; name one")
        if not found.programs:
            if arguments.stack and not arguments.new:
                raise InvalidValue(f"--stack is for a program, and {path} has none")
            return Side([_in_file(document, path) for document in found.documents], account.notes)
        config = dict(arguments.config)
        again = partial(_apart, found.programs[0], config, stack, arguments.kubernetes)
        side = again(False)
        side = side.with_secrets_of(again(True)) if side.has_placeholders else side
        return side._replace(notes=side.notes + account.notes)
    except NothingFound as error:
        if account.notes:
            raise InvalidValue("\n".join([str(error), *account.notes])) from None
        note(f"note: {name}: there are no objects")
        return Side([], [])
    except DslError as error:
        raise RenderError(f"{name}: {error}") from None


def _in_file(document: Document, top: str) -> Record:
    body = document.body
    drop_server_fields(body, adopt=False)
    return Record(body=with_secret_data(body), file=os.path.relpath(document.source, top))


def _named_by_file(*sides: Sequence[Record]) -> Iterator[list[Record]]:
    """Only where a folder has variants of one object, as for several environments."""
    counts = (Counter(place_of(record) for record in side) for side in sides)
    twice = {place for count in counts for place in count if count[place] > 1}
    for side in sides:
        yield [
            record
            if place_of(record) in twice and record.file != "."
            else replace(record, file=None)
            for record in side
        ]


def _apart(*arguments: Any) -> Side:
    """Calls `_program` in a process of its own, so that no module of one side serves the other."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        try:
            return process.submit(_program, *arguments).result()
        except BrokenExecutor:
            raise RenderError("the program ended its process") from None


def _program(
    path: Path, config: dict[str, str], stack: str | None, kubernetes: int | None, reveal: bool
) -> Side:
    root = project.find(path, None).root
    with prints_to_stderr(), without_warnings():  # those are for `check`
        try:
            return side_of(
                path,
                config=config,
                stack=stack,
                kubernetes=kubernetes,
                reveal=reveal,
                whole_process=True,
            )
        except (Exception, SystemExit) as error:
            hidden = "it fails with the real values of its secrets"  # its message may quote one
            raise RenderError(hidden if reveal else failure(error, root)) from None


def _not_known(objects: Sequence[Record]) -> Iterator[str]:
    """The objects with such a value."""
    for record in objects:
        if any(value.causes - _COMPARED for _, value in found_in(record.body, Unknown)):
            yield label(record)
