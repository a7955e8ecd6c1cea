"""Events. The three APIs share one store, and only events.k8s.io/v1 is strict."""

from ..._model.base.messages import listed, quoted
from ..._model.records.findings import Check, Finding, Findings, under
from ..._model.values.views import Tree, at, entries, has
from ..formats.enums import choice
from ..formats.names import qualified_name
from ..formats.ranges import at_least, max_bytes
from ..rules.combinators import fields
from ..rules.rule import Rule, Rules, rule, whole_rule

_DEPRECATED = (
    "deprecatedCount",
    "deprecatedFirstTimestamp",
    "deprecatedLastTimestamp",
    "deprecatedSource",
)


def _shared_rules(subject: str, controller: str, text: str) -> list[Rule]:
    """The rules of all three APIs, given what this one calls the fields that differ."""

    @whole_rule("event-namespace")
    def is_beside_its_subject(event: Tree) -> Findings:
        namespace, home = at(event, "metadata", "namespace"), at(event, subject, "namespace")
        if not namespace:  # the provider will choose it
            return
        timed = has(event, "eventTime")
        for_cluster_objects = ["default", "kube-system"] if timed else ["default"]
        if not home and namespace not in for_cluster_objects:
            message = (
                f"is required for an event in {quoted(namespace)}; an event about a cluster's own "
                f"object belongs in {listed(for_cluster_objects)}"
            )
            yield Finding((subject, "namespace"), message)
        elif home and home != namespace and not timed:
            message = f"{quoted(home)} must be the event's own namespace, {quoted(namespace)}"
            yield Finding((subject, "namespace"), message)

    @whole_rule("event-reporter")
    def names_its_reporter(event: Tree) -> Findings:
        for field in (controller, "reportingInstance", "action", "reason"):
            if has(event, "eventTime") and not has(event, field):
                yield Finding((field,), "is required in an event that has an eventTime")

    def if_timed(field: str, check: Check) -> Rule:
        @rule("invalid-value")
        def check_field(event: Tree) -> Findings:
            for path, value in entries(event, field):
                if value and has(event, "eventTime"):
                    yield from under(path, check(value))

        return check_field

    return [
        is_beside_its_subject,
        names_its_reporter,
        if_timed(controller, qualified_name),
        if_timed("reportingInstance", max_bytes(128)),
        if_timed("action", max_bytes(128)),
        if_timed("reason", max_bytes(128)),
        if_timed(text, max_bytes(1024)),
    ]


@whole_rule("deprecated-event-field")
def _has_no_deprecated_fields(event: Tree) -> Findings:
    for field in _DEPRECATED:
        for path, value in entries(event, field):
            if any(value.values()) if isinstance(value, dict) else value:
                message = "cannot be set on a new events.k8s.io/v1 Event; core/v1 has this field"
                yield Finding(path, message)


RULES: Rules = {
    "core.Event": _shared_rules("involvedObject", "reportingComponent", "message"),
    "events.Event": _shared_rules("regarding", "reportingController", "note"),
    "events.v1.Event": [*fields(type=choice("Normal", "Warning")), _has_no_deprecated_fields],
    "events.v1.EventSeries": fields(count=at_least(2)),
}
