"""How the API server shares itself among its clients."""

from ..formats.enums import choice
from ..formats.ranges import between, or_zero
from ..rules.combinators import fields
from ..rules.rule import Rules

RULES: Rules = {
    "flowcontrol.FlowSchemaSpec": fields(matchingPrecedence=or_zero(between(1, 10000))),
    "flowcontrol.FlowDistinguisherMethod": fields(type=choice("ByUser", "ByNamespace")),
    "flowcontrol.Subject": fields(kind=choice("User", "Group", "ServiceAccount")),
    "flowcontrol.PriorityLevelConfigurationSpec": fields(type=choice("Limited", "Exempt")),
    "flowcontrol.LimitResponse": fields(type=choice("Queue", "Reject")),
}
