"""The `type` of an autoscaler's metric, and of its target, follows from the field that is set."""

from ..._model.values.nodes import Node
from ..._model.values.walking import copied, nodes_in

_TYPES = {
    "MetricSpec": {
        "containerResource": "ContainerResource",
        "external": "External",
        "object": "Object",
        "pods": "Pods",
        "resource": "Resource",
    },
    "MetricTarget": {
        "averageUtilization": "Utilization",
        "averageValue": "AverageValue",
        "value": "Value",
    },
}


def with_metric_types(tree: Node) -> Node:
    if not str(tree.shape.catalog.sdk).startswith("autoscaling."):
        return tree
    result: Node = copied(tree)
    for _, node in nodes_in(result):
        types = [
            name for wire, name in _TYPES.get(node.shape.name, {}).items() if wire in node.values
        ]
        if len(types) == 1:
            node.values.setdefault("type", types[0])
    return result
