"""How the API server shares itself among its clients."""

from __future__ import annotations

from .combinators import Table, fields
from .enums import choice
from .ranges import between, or_zero

RULES: Table = {
    "flowcontrol.FlowSchemaSpec": fields(matchingPrecedence=or_zero(between(1, 10000))),
    "flowcontrol.FlowDistinguisherMethod": fields(type=choice("ByUser", "ByNamespace")),
    "flowcontrol.Subject": fields(kind=choice("User", "Group", "ServiceAccount")),
    "flowcontrol.PriorityLevelConfigurationSpec": fields(type=choice("Limited", "Exempt")),
    "flowcontrol.LimitResponse": fields(type=choice("Queue", "Reject")),
}
