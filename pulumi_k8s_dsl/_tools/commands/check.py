"""`pulumi-k8s-dsl check`."""

import argparse
import os
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from ..._checks.objects.in_files import objects_in
from ..._checks.rules.ids import unknown_ids
from ..._checks.stack.absent import absent_findings
from ..._checks.stack.report import check_stack
from ..._helm.expanding.random_values import RandomValues
from ..._helm.sources.helm import cluster_flags
from ..._model.base.call_sites import BASE, location
from ..._model.base.errors import DslError, DslWarning, InvalidResource, Problem
from ..._model.base.messages import counted
from ..._model.records.findings import NOT_JUDGED, Finding
from ..._model.records.origins import InFile
from ..._model.records.record import Record
from ..._model.records.settings import Settings
from ..convert.inventory import title_in_file
from ..generate.known_kinds import KnownKinds
from ..inputs.account import Account
from ..inputs.paths import Paths
from ..inputs.policies import findings_under, policy_in
from ..inputs.programs import (
    add_program_options,
    failure,
    note,
    prints_to_stderr,
    program_job,
    write_skeleton,
)
from ..output.findings_formats import FORMATS
from ..render.running import recorded
from ..unknowns.stand_ins import CONFIG, read_stand_ins
from .flags import add_crds_option

FAILURE = 2  # since 1 means findings


def configure(parser: argparse.ArgumentParser) -> None:
    summary = "a program, a project, a chart, a manifest, a folder of them, or - for stdin"
    parser.add_argument("paths", nargs="+", metavar="PATH", help=summary)
    parser.add_argument("--format", choices=FORMATS, default="text")
    parser.add_argument(
        "--policy",
        action="append",
        type=Path,
        default=[],
        metavar="FILE",
        help="apply the rules of this file's `policy`",
    )
    parser.add_argument(
        "--silence",
        action="extend",
        type=lambda ids: ids.split(","),
        default=[],
        metavar="ID",
        help="leave out this rule",
    )
    flags = {
        "--complete": "the inputs are all there is, so a link to an absent object is a finding",
        "--no-expand": "leave out charts, overlays and YAML files of programs",
    }
    for flag, summary in flags.items():
        parser.add_argument(flag, action="store_true", help=summary)
    parser.add_argument(
        "--fail-unchecked",
        action=argparse.BooleanOptionalAction,
        help="exit with 2 if anything is not checked, even beside a finding; or never for that",
    )
    add_program_options(parser)
    add_crds_option(parser)


def run(arguments: argparse.Namespace) -> int:
    BASE.set(os.getcwd())
    policies = [policy_in(file) for file in arguments.policy]
    for policy in policies:
        arguments.kubernetes = arguments.kubernetes or policy.kubernetes
    check = _Check(arguments)
    if arguments.write_stand_ins:
        jobs = {
            path: program_job(arguments, path, check.stand_ins) for path in check.paths.programs
        }
        return write_skeleton(arguments.write_stand_ins, jobs.items())
    check.inputs()
    for policy in (policy for policy in policies if policy.rules):
        check.add(
            [finding for record in check.objects for finding in findings_under(policy, record)]
        )
    if arguments.complete:
        check.absent()
    silenced = set(arguments.silence).union(*(policy.silenced for policy in policies))
    found = [problem for problem in check.found if problem.rule not in silenced]
    account = check.account
    account.add_objects(check.objects)
    for problem in dict.fromkeys(problem for problem in found if problem.rule == NOT_JUDGED):
        account.skip(
            f"{problem.location}  {problem.resource} {problem.path}".rstrip(), problem.message
        )
    found = [problem for problem in found if problem.rule != NOT_JUDGED]
    for line in FORMATS[arguments.format](found, account.unchecked):
        print(line, flush=True)
    house_rules = [
        r.name for given in [*policies, *(o.settings for o in check.objects)] for r in given.rules
    ]
    for message in unknown_ids(arguments.silence, [*house_rules, *(p.rule for p in check.found)]):
        note(f"warning: --silence: {message}")
    note(f"{counted(len(found), 'finding') if found else 'no findings'}; {account}")
    if account.has_failed or (arguments.fail_unchecked and account.unchecked):
        return FAILURE
    if found:
        return 1
    return FAILURE if account.unchecked and arguments.fail_unchecked is None else 0


class _Check:
    def __init__(self, arguments: argparse.Namespace) -> None:
        self._arguments = arguments
        self.account = Account()
        self.found: list[Problem] = []
        self.objects: list[Record] = []
        self.stand_ins = read_stand_ins(arguments.stand_ins)
        self._used_stand_ins: set[str] = set()
        self._known = known = KnownKinds(arguments.crds)
        self.paths = Paths(
            arguments.paths,
            lambda: cluster_flags(known.names(), arguments.kubernetes),
            self.account,
            [*arguments.policy, *arguments.stand_ins],
        )

    def inputs(self) -> None:
        arguments, known, paths = self._arguments, self._known, self.paths
        for document in paths.documents:
            known.notice(document.value, document.source, f"{document.source}:{document.line}")
        for path in paths.programs:
            self._program(path, known.near(str(path if path.is_file() else path / "__main__.py")))
        self.stand_ins.refuse_unused(self._used_stand_ins)
        settings = Settings(kubernetes=arguments.kubernetes)
        self.objects += (objects := [*objects_in(paths.documents, settings, known.near)])
        for document in paths.documents:
            random = paths.random.get(id(document), RandomValues())
            problems = map(InFile(document).problem, random.findings())
            self.found += (replace(p, resource=title_in_file(document.value)) for p in problems)
        report = check_stack(objects)
        self.found += report.findings
        for text in report.failures:
            self.account.fail(text)

    def add(self, findings: Iterable[Finding]) -> None:
        """Those that are new. A program may have the same policy itself."""
        known = {*map(_identity, self.found)}
        for finding in (f for f in findings if f.rule not in self._arguments.silence):
            assert finding.subject
            problem = replace(finding.subject.problem(finding), related=None)
            if finding.raised:
                self.account.fail(f"{problem.location}  {problem.resource}: {finding.message}")
            elif _identity(problem) not in known:
                self.found.append(problem)

    def absent(self) -> None:
        """A link that already has a finding needs no second one."""
        faulty: dict[object, list[str]] = {}
        for problem in self.found:
            if problem.related:
                faulty.setdefault(problem.resource, []).append(problem.path)
        new = []
        for finding in absent_findings(self.objects):
            assert finding.subject
            problem = finding.subject.problem(finding)
            if not any(path.startswith(problem.path) for path in faulty.get(problem.resource, ())):
                new.append(finding)
        self.add(new)

    def _program(self, path: Path, known: KnownKinds) -> None:
        arguments = self._arguments
        expand = None if arguments.no_expand else "if possible"
        job = program_job(
            arguments,
            path,
            self.stand_ins,
            silenced=arguments.silence,
            known=known,
            expand=expand,
            goes_on=True,
        )
        with prints_to_stderr(), warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", DslWarning)
            recording = recorded(path, job)
        self.found += [_of_warning(w) for w in caught if isinstance(w.message, DslWarning)]
        if recording.error is None:
            self.found += recording.report.findings
        elif last := _as_findings(recording.error):
            self.found += [*recording.before_error, *last]
            self.account.skip(f"the rest of {path}", f"it stopped at {last[-1].location}")
        else:
            self.found += recording.before_error
            self.account.fail(failure(recording.error, Path.cwd()))
        self.objects += recording.objects
        self._used_stand_ins |= recording.used_stand_ins
        if recording.error:  # so it may not have come to them
            self._used_stand_ins |= {
                *self.stand_ins.written,
                *(f"{CONFIG}/{key}" for key in self.stand_ins.written.get(CONFIG, ())),
                *(e.file for e in self.stand_ins.exports),
            }
            self.account.checked += recording.checked_before_error
        for text in recording.failures:
            self.account.fail(text)
        for what, why in [*recording.unchecked, *recording.not_run]:
            self.account.skip(what, why)


def _identity(problem: Problem) -> Problem:
    return replace(problem, related=None, called_from="")


def _as_findings(error: BaseException) -> Sequence[Problem]:
    if isinstance(error, InvalidResource):  # from `build()`
        return [replace(problem, resource=error.title) for problem in error.problems]
    return [error._problem] if isinstance(error, DslError) and error._problem else []


def _of_warning(warning: warnings.WarningMessage) -> Problem:
    place = location(warning.filename, warning.lineno)
    unnamed = Problem(place, "", str(warning.message), "no-effect")
    return getattr(warning.message, "problem", None) or unnamed
