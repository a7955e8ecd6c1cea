"""How the API server shares itself among its clients."""

from .._formats.enums import choice
from .._formats.ranges import between, or_zero
from .combinators import fields
from .rule import Table

RULES: Table = {
    "flowcontrol.FlowSchemaSpec": fields(matchingPrecedence=or_zero(between(1, 10000))),
    "flowcontrol.FlowDistinguisherMethod": fields(type=choice("ByUser", "ByNamespace")),
    "flowcontrol.Subject": fields(kind=choice("User", "Group", "ServiceAccount")),
    "flowcontrol.PriorityLevelConfigurationSpec": fields(type=choice("Limited", "Exempt")),
    "flowcontrol.LimitResponse": fields(type=choice("Queue", "Reject")),
}
