"""Where the API server disagrees with the SDK about what is required.

Patterns are over "group.version.Shape.wireName". The server reads an absent field as its zero
value, so a field is required only if that zero is refused.
"""

from __future__ import annotations

NOT_REQUIRED = [
    "*.NetworkPolicySpec.podSelector",
    "*.PriorityClass.value",
    "*.RoleRef.apiGroup",
    "*.StatefulSetSpec.serviceName",
    "core.v1.HTTPHeader.value",
]

ALSO_REQUIRED = [
    "core.v1.Container.image",
]
