"""Where a declared resource goes: nowhere, to Pulumi's engine, or to the recorder of `render`.

A run owns all that lasts from one resource to the next.
"""

from __future__ import annotations

import contextlib
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, ClassVar

import pulumi

from ..._checks.objects.gaps import escape, gap
from ..._checks.objects.review import reviewed
from ..._checks.rules.rule import Context
from ..._model.base import probes
from ..._model.base.call_sites import call_site, from_users_line
from ..._model.base.errors import DslError, InvalidResource, Problem, UsageError
from ..._model.records.findings import (
    ADVICE,
    CERTAIN,
    ERROR,
    NOT_REACHED,
    WARNING,
    Finding,
)
from ..._model.records.makers import title_of
from ..._model.records.origins import Origin
from ..._model.records.record import Record
from ..._model.records.settings import CURRENT, Settings, is_error
from ..._model.schema.facts import CHART_ROLES
from ..._model.schema.shapes import Kind
from ..._model.tree.reader import Reader
from ..._model.tree.references import Target
from ..._model.values.special import Source
from ..losses.deployed import LastUpdate
from ..losses.dropped import refuse_dropped_values
from ..losses.emptied import refuse_emptied_selectors
from ..losses.refusals import Refusals
from ..losses.renames import refuse_new_name, refuse_upsert
from ..losses.server_side import refuse_under_server_side_apply
from ..secrets.encrypting import (
    with_secret_inputs,
    with_secret_metadata,
    with_secret_outputs,
)
from ..secrets.in_the_open import refuse_secrets_in_the_open
from ..sending.calls import Calls, Reach
from ..sending.circles import without_circles
from ..sending.constructor import sdk_constructor
from ..sending.inputs import SdkInputs
from ..sending.patch_ties import with_patched_object
from ..sending.resource_options import after
from ..sending.restart import config_key, with_versions
from ..sending.targets import DeclaredTarget
from .ending import Ending
from .guard import Guard, Started
from .holding import held_back

Guarding = Callable[[Refusals], None]  # refuses the losses that only some kinds have


class RunTarget(DeclaredTarget):
    """With the run that has it, which knows its SDK's resource."""

    def __init__(self, record: Record, run: Run) -> None:
        super().__init__(record)
        self.run = run
        self.recorded_urn: str | None = None  # if `render` did without the SDK

    @property
    def resource(self) -> pulumi.Resource:
        return self.run.resource_of(self)


class Run:
    """Registers each resource through the SDK."""

    # Of what goes wrong only in a deployment, such as a name that Pulumi's suffix makes invalid.
    severity = ERROR
    inputs_class = SdkInputs
    sends = True  # and so learns the values of Outputs
    has_state = True  # of earlier updates, which aliases are for
    last_update: LastUpdate | None = None
    caption = ""  # after the title of a builder that is shown
    why_not_expanded = "the provider does not know the objects in this preview"
    how_to_expand = "the update applies it, and `pulumi-k8s-dsl check` judges them now"

    def __init__(self) -> None:
        self.guard = Guard()
        # ConfigMaps and Secrets with their patches, by `config_key`.
        self.configs: dict[object, list[Target]] = {}
        self.calls = Calls(_observe)
        # The objects of charts, by kind and logical name: with an edit, and under a policy.
        self.edited: dict[tuple[str, str], Record] = {}
        self.reached: dict[tuple[str, str], Record] = {}
        # Those that belong to no object, and whether each is an error.
        self.findings: dict[object, tuple[Problem, bool]] = {}
        self.read_by_edits: set[str] = set()  # secrets, which an edit may copy
        self._has_refused = False

    @cached_property
    def adds_suffixes(self) -> bool:
        """The stack's config may choose another form for generated names."""
        return not pulumi.Config("pulumi").get("autonaming")

    def text_for_later(self, address: Any) -> str | None:
        """What stands for the address of a Service, if only a later deployment can know it."""
        return None

    def started(self, resource: Started, builder: object) -> None:
        self.guard.started(resource, builder)

    def declare(self, written: Record, guarding: Guarding | None = None) -> RunTarget:
        """`written` is as the builder has it."""
        options = written.options
        is_transformed = self.calls.is_transformed(options)
        naming = None
        if not is_transformed and options.keys().isdisjoint(("transforms", "import_", "id")):
            # A resource that is only renamed keeps the name that it has in the cluster.
            suffix = WARNING if "aliases" in options else self.severity
            naming = Context(
                logical_name=written.logical_name, suffix=suffix if self.adds_suffixes else None
            )
        steps = self.with_versions, partial(without_circles, severity=self.severity)
        record = reviewed(written, steps, naming if written.kind.role == "object" else None)
        if record.settings.validate:
            record = self._guarded(written, record, guarding)
        target = RunTarget(self.report(record) if record.findings else record, self)
        if record.kind.role == "list":
            record.tree.site.warn(
                f"{record.title}: the provider cannot deploy a List; only render it"
            )
        if record.settings.rules and record.kind.role in ("patch", *CHART_ROLES):
            self._find_unreached(record.settings, record.title, record.origin)
        if record.settings.policy or CURRENT.get().policy:
            self._find_escape(record.settings, record, record.title, record.origin)
        self.register(target, is_transformed)
        self.remember(target)
        return target

    def _guarded(self, written: Record, record: Record, guarding: Guarding | None) -> Record:
        """With a finding for each loss, and held back for those that are not known yet."""
        refusals = Refusals(record, self.sends)
        if record.opaque and record.settings.rules:
            record = held_back(refusals, self.has_state, self.report_late)
        record = refuse_under_server_side_apply(record, refusals, self.severity)
        refuse_secrets_in_the_open(refusals, self.severity)
        refuse_new_name(written, refusals)
        refuse_upsert(refusals, self.adds_suffixes)
        refuse_emptied_selectors(refusals)
        refuse_dropped_values(refusals, self.severity)
        if guarding:
            guarding(refusals)
        if self.last_update and not refusals.findings:
            self.last_update.guard(refusals)
        if not (refusals.findings or refusals.waits):
            return record
        findings = [*record.findings, *refusals.findings]
        return replace(record, findings=findings, options=after(refusals.waits, record.options))

    def with_versions(self, record: Record) -> Record:
        return with_versions(record, self.configs, warns=record.settings.validate)

    def report(self, record: Record) -> Record:
        """Warns and raises. The result has the findings that are left for the end."""
        for finding in record.findings:
            if finding.severity is WARNING:
                record.origin.warn(record.title, finding)
        # Where it would be sent, an object that cannot work is stopped at once.
        stopping = (ERROR, CERTAIN) if self.severity is ERROR else (ERROR,)
        if errors := [finding for finding in record.findings if finding.severity in stopping]:
            self.refuse(record, errors)
        return replace(record, findings=[f for f in record.findings if f.severity is not WARNING])

    def report_late(self, record: Record) -> None:
        """Its findings have come after its block ended, and it waits for this call."""
        try:
            record = self.report(record)
        except InvalidResource as error:  # the SDK would bury any ValueError in tracebacks
            raise DslError(str(error)) from None
        for finding in record.findings:
            self.find(finding, record.title, record.origin, record.settings)

    def refuse(self, record: Record, findings: Sequence[Finding]) -> None:
        if raised := next((finding.raised for finding in findings if finding.raised), None):
            raise raised
        rules = [rule.name for rule in record.settings.rules]
        error = record.origin.refusal(record.title, findings, rules)
        error._says_how_to_skip = not self._has_refused
        self._has_refused |= not all(problem.resource for problem in error.problems)
        raise error

    def find(
        self, finding: Finding, title: str, origin: Origin, settings: Settings, once: object = None
    ) -> None:
        """About what is no object, such as a chart. Of those that share `once`, the first."""
        is_guard = finding.rule == NOT_REACHED and settings.policy
        if finding.rule in settings.silenced or not (settings.validate or is_guard):
            return
        if finding.severity is ERROR:
            self.refuse(Record(title=title, origin=origin, settings=settings), [finding])
        self.keep(finding, title, origin, settings, once)

    def keep(
        self, finding: Finding, title: str, origin: Origin, settings: Settings, once: object = None
    ) -> None:
        """For the end of the program."""
        problem = replace(origin.problem(finding), resource=title)
        self.findings.setdefault(once or str(problem), (problem, is_error(finding, settings)))

    def _find_escape(
        self, settings: Settings, built: Record | None, title: str, origin: Origin
    ) -> None:
        if why := escape(settings, CURRENT.get(), built):
            reporting = settings if settings.policy else CURRENT.get()
            self.find(gap((), why), title, origin, reporting)

    def _find_unreached(self, settings: Settings, title: str, origin: Origin) -> None:
        reaching = [rule.function for rule in settings.policy.rules] if settings.policy else []
        if rules := [rule for rule in settings.rules if rule.function not in reaching]:
            message = (
                "the rules of a scope do not judge patches, charts or the plain SDK; to reach "
                "every object, write k.policy(rules=...)"
            )
            finding = Finding((), message, ADVICE, NOT_REACHED)  # a scope never promised that
            self.find(finding, title, origin, settings, id(rules[-1]))

    def register(self, target: RunTarget, is_transformed: bool) -> None:
        record = target.record
        inputs = self.inputs_class(record)
        values = inputs.run(is_shared=not is_transformed)
        given = after(inputs.dependencies, record.options)
        if self.has_state:
            values = with_secret_inputs(record, values)
            given = with_secret_outputs(target, given, self.calls)
        options = self.calls.observed(given)
        if target.is_patch:
            values = with_patched_object(values, target.kind, options.depends_on, self.calls)
        construct = sdk_constructor(record, inputs, values, options, is_transformed)
        with constructing(record):  # right here, since the SDK spends time on every frame above it
            resource = target.registered = from_users_line(construct)()
        self.calls.note_built(record, resource, is_transformed)

    def remember(self, target: RunTarget) -> None:
        if target.record.kind.name.removesuffix("Patch") in ("ConfigMap", "Secret"):
            key = config_key(target.kind, target.given("metadata", "name"), target.record)
            kept = [old for old in self.configs.get(key, ()) if old.is_patch or target.is_patch]
            self.configs[key] = [*kept, target]

    def options_to_read(self, options: Mapping[str, Any], kind: Kind) -> pulumi.ResourceOptions:
        is_secret = self.has_state and kind.name == "Secret"
        return self.calls.observed(with_secret_metadata(options) if is_secret else options)

    def note(self, args: pulumi.ResourceTransformationArgs) -> Reach:
        return self.calls.note(args, partial(self._policy_for, args))

    def _policy_for(self, args: pulumi.ResourceTransformationArgs, origin: Origin) -> Reach:
        built = next((r for r in _CONSTRUCTING.get(()) if r.logical_name == args.name), None)
        settings = built.settings if built else CURRENT.get()
        if settings.rules and not built and args.type_.startswith("kubernetes:"):
            title = title_of(args.type_, args.name)
            self._find_unreached(settings, title, origin)
            self._find_escape(settings, None, title, origin)
        return settings.policy and partial(settings.policy.reach, self, settings, built)

    def note_edit(self, logical_name: str, record: Record) -> None:
        """An object of a chart, with only the findings that its edits caused."""
        self.edited[record.kind_name, logical_name] = self.report(record).without_tree()

    async def expanded(self, chart: pulumi.Resource) -> Sequence[Record] | None:
        """Its objects, if this run makes them in place of the provider."""
        return None

    def unknown_text(self, source: Source) -> object:
        """What the program gets in place of text that only a deployment knows."""
        return pulumi.UNKNOWN

    def resource_of(self, target: RunTarget) -> pulumi.Resource:
        assert target.registered is not None
        return target.registered

    def is_over(self) -> bool:
        return False

    def take_over(self) -> None:
        """Become the run of the current stack, and learn of its resources from now on."""
        root = vars(pulumi.runtime.get_root_resource())
        if _RUN not in root:
            pulumi.runtime.register_stack_transformation(_observe)
        root[_RUN] = self


class Draft(Run):
    """With no engine, as in a notebook, each resource is checked, and is sent nowhere."""

    severity = WARNING
    sends = False
    caption = " (not deployed)"
    # That of `notebook()`, which takes the place of all other drafts.
    keeper: ClassVar[Draft | None] = None

    def started(self, resource: Started, builder: object) -> None:
        pass

    def declare_chart(
        self, written: Record, guarding: Guarding | None, edits: Any, drops: Any
    ) -> RunTarget:
        return self.declare(written, guarding)

    def with_versions(self, record: Record) -> Record:
        return with_versions(record, {}, warns=False)  # a draft knows no other object

    def report(self, record: Record) -> Record:
        """A draft has no end to wait for, so its advice is given at once."""
        advice = [f for f in record.findings if f.severity in (ADVICE, CERTAIN)]
        errors = [finding for finding in advice if is_error(finding, record.settings)]
        for finding in advice:
            if finding not in errors:
                record.origin.warn(record.title, finding)
        reported = super().report(record)
        if errors:
            self.refuse(record, errors)
        return reported

    def keep(
        self, finding: Finding, title: str, origin: Origin, settings: Settings, once: object = None
    ) -> None:
        origin.warn(title, finding)

    def register(self, target: RunTarget, is_transformed: bool) -> None:
        pass

    def remember(self, target: RunTarget) -> None:
        pass

    def options_to_read(self, options: Mapping[str, Any], kind: Kind) -> pulumi.ResourceOptions:
        message = "reads from a cluster, so it needs a Pulumi engine, and none is running"
        raise Reader(call_site(), f"{kind.factory}.get").error(UsageError, (), message)

    def resource_of(self, target: RunTarget) -> pulumi.Resource:
        raise UsageError(
            f"{call_site()}  {target.record.title} is a draft: no Pulumi engine was running "
            "when its block ended. To deploy it, run the code with `pulumi up`, or call "
            "k.notebook() first; to get manifests, use pulumi_k8s_dsl.testing.render."
        )


class Engine(Run):
    """Under a real engine or under mocks, where the stack is checked when the program ends."""

    def __init__(self) -> None:
        super().__init__()
        self._ending = Ending(self.guard, self.calls, self._check_stack)
        self._reported: set[str] = set()
        self.last_update = None if probes.is_mocked() else LastUpdate()
        self._ending.watch()

    def started(self, resource: Started, builder: object) -> None:
        super().started(resource, builder)
        self._ending.watch()

    def note(self, args: pulumi.ResourceTransformationArgs) -> Reach:
        reach = super().note(args)
        self._ending.watch()
        return reach

    def keep(
        self, finding: Finding, title: str, origin: Origin, settings: Settings, once: object = None
    ) -> None:
        super().keep(finding, title, origin, settings, once)
        self._ending.watch()

    def is_over(self) -> bool:
        return self._ending.is_over()

    async def _check_stack(self) -> None:
        if self.calls.if_transformed and self.calls.has_stack_transforms():
            self.calls.refuse_stack_transforms()
        own = [call.record for call in self.calls.values()]
        is_bare = len(own) < 2 and not (self.edited or self.reached or self.findings)
        if is_bare and all(record.is_built and not record.findings for record in own):
            return  # there is nothing to find, so the checks are not even loaded
        from ..._checks.stack.report import check_stack
        from .known_now import known_objects

        objects = await known_objects(self.calls, self.edited, self.reached, self.adds_suffixes)
        report = check_stack(objects, [*self.findings.values()])
        findings = [str(problem) for problem in report.findings if problem not in report.errors]
        for text in [*findings, *report.failures]:
            if text not in self._reported:
                self._reported.add(text)
                pulumi.warn(text)
        report.raise_errors()


_RUN = "_pulumi_k8s_dsl_run"  # an attribute of the root resource, so the two end together
_CONSTRUCTING: ContextVar[list[Record]] = ContextVar("constructing")


def current_run() -> Run:
    root = pulumi.runtime.get_root_resource()
    if root is None:
        return _without_a_stack()
    run: Run | None = vars(root).get(_RUN)
    if run is None or run.is_over():
        (run := Engine()).take_over()
    return run


def _without_a_stack() -> Run:
    """In a notebook, or in a thread of a program, where a draft would lose the resource."""
    monitor = probes.monitor()
    if isinstance(recorder := getattr(monitor, "run", None), Run):
        return recorder
    has_ended = monitor is False or (monitor and probes.has_ended(monitor))
    if has_ended is None:
        has_ended = threading.current_thread() is threading.main_thread()
    return (Draft.keeper or Draft()) if has_ended else Run()


@contextlib.contextmanager
def constructing(record: Record) -> Iterator[None]:
    """Tells `note` that a builder calls the SDK, so the object has had its defaults and edits."""
    token = _CONSTRUCTING.set(holder := [record])
    try:
        yield
    finally:
        holder.clear()  # each task of the SDK has a copy of the context, and would keep the tree
        _CONSTRUCTING.reset(token)


def _observe(args: pulumi.ResourceTransformationArgs) -> pulumi.ResourceTransformationResult | None:
    """The transformation through which a run learns of the plain SDK's resources too."""
    try:
        reach = current_run().note(args) if args.opts.urn is None else None  # or it is looked up
    except Exception as error:
        if CURRENT.get().policy:  # the object must not be sent without it
            raise
        probes.switch_off("the checks of the plain SDK", f"they raised {type(error).__name__}")
        return None
    return reach(args) if reach else None
