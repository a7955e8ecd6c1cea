"""`pulumi-k8s-dsl diff`."""

import argparse
import os
from concurrent.futures import Executor
from pathlib import Path

from ..._helm.sources.helm import cluster_flags
from ..._model.base.errors import DslError, InvalidValue
from ..._model.schema.option_paths import steps_of
from ..._model.yaml.documents import texts_in
from ..diff.changes import Gap
from ..inputs.account import Account
from ..inputs.paths import NothingFound, Paths
from ..inputs.programs import (
    add_program_options,
    jobs_of_each_stack,
    note,
    write_skeleton,
)
from ..output.table import Table, as_code
from ..render import project
from ..sides.comparison import Comparison
from ..sides.each_stack import EachStack, Input
from ..sides.of_export import side_of_export
from ..sides.of_files import side_of_files
from ..sides.revisions import Revision
from ..sides.side import Side
from ..sides.workers import Task, Workers, working
from ..unknowns.exports import StackExport, is_export, read_export
from ..unknowns.stand_ins import read_stand_ins

FAILURE = 2  # since 1 means differences


def configure(parser: argparse.ArgumentParser) -> None:
    summary = "a program, a project, a chart, manifests, the export of a stack, or - for stdin"
    parser.add_argument("old", metavar="OLD", help=summary)
    parser.add_argument("new", metavar="NEW", nargs="?", help="likewise; or else OLD again")
    summary = "take OLD from this git revision, or from this file"
    parser.add_argument("--against", metavar="REV", help=summary)
    parser.add_argument("--format", choices=("text", "markdown"), default="text")
    summary = "only this stack, and not each that has a file; give two to compare them"
    parser.add_argument("--stack", action="append", default=[], help=summary)
    summary = "leave out this field, at any depth; may be repeated"
    parser.add_argument(
        "--ignore", action="append", default=[], metavar="PATH", type=_path, help=summary
    )
    add_program_options(parser, has_stack=False)


def _path(text: str) -> str:
    if not set(steps_of(text)) - {"*"}:
        raise argparse.ArgumentTypeError("expected the path of a field, or a key")
    return text


def run(arguments: argparse.Namespace) -> int:
    if arguments.against and not arguments.new and os.path.isfile(arguments.against):
        arguments.old, arguments.new, arguments.against = arguments.against, arguments.old, None
    try:
        with working() as (workers, threads):
            result = _compare(arguments, workers, threads)
    except (DslError, OSError) as error:
        if arguments.format == "markdown":  # or a pull request would get an empty comment
            print(f"Nothing was compared.\n\n{as_code(str(error).splitlines())}")
        raise
    if result is None:
        return 0
    for gap in result.gaps:
        note(f"warning: {gap}")
    table = Table(result.changes, gaps=result.gaps, asides=result.asides)
    print(table.markdown() if arguments.format == "markdown" else table.text(), flush=True)
    return FAILURE if result.gaps else 1 if result.changes else 0


def _compare(
    arguments: argparse.Namespace, workers: Workers, threads: Executor
) -> Comparison | None:
    stacks, paths = arguments.stack, [arguments.old, arguments.new or arguments.old]
    if len(stacks) > 2 or not (arguments.new or arguments.against or len(stacks) == 2):
        raise InvalidValue("name two sides: OLD NEW, or --against REV, or --stack twice")
    if paths == ["-", "-"]:
        raise InvalidValue("only one side can be standard input")
    names, revision = ["old", "new"], None
    if arguments.against:
        revision = Revision(Path(paths[0]), arguments.against, workers.scratch)
        names[0], paths[0] = f"at {arguments.against}", str(revision.path)
        if not any(map(os.path.lexists, paths)):
            raise InvalidValue(f"{paths[1]}: no such file or folder")
    elif is_export(paths[1]) and not is_export(paths[0]):  # what is deployed is the older
        paths.reverse()
    stand_ins = read_stand_ins(arguments.stand_ins)
    inputs: list[Input] = []
    for name, path in zip(names, paths, strict=True):
        given = _read(arguments, name, path, revision)
        if isinstance(given, StackExport):
            stand_ins = stand_ins.with_side(given) if not inputs else stand_ins
            given = side_of_export(given)
        inputs.append(given)
    old, new = inputs
    programs = [given.program for given in inputs if isinstance(given, Task)]
    if arguments.write_stand_ins:
        jobs = jobs_of_each_stack(arguments, programs, stacks, stand_ins)
        write_skeleton(arguments.write_stand_ins, jobs)
        return None
    if isinstance(old, Task) and revision:
        old = old._replace(stands_for=(revision.copy, revision.top), is_copy=True)
    elif isinstance(old, Task) and isinstance(new, Task):
        old_root, new_root = (project.find(path, None).root for path in programs)
        old = old._replace(stands_for=(old_root, new_root))
    by_name = dict(zip(names, [old, new], strict=True))
    result = EachStack(by_name, stand_ins, arguments.ignore, workers, threads).compare(stacks)
    if revision:
        result.gaps.extend(revision.gaps)
        if isinstance(old, Task) and isinstance(new, Task):
            result.gaps.extend(revision.gaps_in_packages(new.program.resolve()))
    return result


class _Account(Account):
    def __init__(self) -> None:
        super().__init__()
        self.gaps: list[Gap] = []
        self.errors: list[str] = []

    def skip(self, what: str, why: str) -> None:
        self.gaps.append(Gap(what, why))

    def fail(self, message: object) -> None:
        self.has_failed = True
        self.errors.append(str(message))


def _read(
    arguments: argparse.Namespace, name: str, path: str, revision: Revision | None
) -> Input | StackExport:
    def in_checkout(text: str) -> str:
        if not revision:
            return text
        return (
            text.replace(str(revision.path), arguments.old)
            .replace(str(revision.copy), str(revision.top))
            .removeprefix("./")
        )

    if revision and not os.path.lexists(path):
        note(f"note: {name}: there is no {arguments.old}")
        return Side("files")
    if is_export(path):
        return read_export(next(texts_in([path]))[0], path)
    account = _Account()
    try:
        found = Paths(
            [path], lambda: cluster_flags([], arguments.kubernetes), account, arguments.stand_ins
        )
    except NothingFound as error:
        if account.gaps:
            raise InvalidValue(in_checkout("\n".join(map(str, [error, *account.gaps])))) from None
        note(f"note: {name}: there are no objects")
        return Side("files")
    if len(found.programs) + bool(found.documents) > 1:
        account.fail(f"{path} has several programs, or manifests too; name one")
    if account.errors:
        raise InvalidValue(in_checkout("\n".join(f"{name}: {text}" for text in account.errors)))
    gaps = [Gap(*map(in_checkout, gap)) for gap in account.gaps]
    if not found.programs:
        return side_of_files(found, path, gaps)
    options = {"config": dict(arguments.config), "kubernetes": arguments.kubernetes}
    return Task(found.programs[0], options, gaps=gaps)
