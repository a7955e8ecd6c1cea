"""The checks behind `pulumi_k8s_dsl.rules.recommended`. Each gets the view of one block."""

import re

from ..._model.base.messages import quoted
from ..._model.records.findings import Finding, Findings
from ..._model.values.views import Tree, at, entries, value_at

_SECRET_NAME = re.compile(
    r"(^|_)(PASS(WORD|WD|PHRASE)?|[A-Z]+PASSWORD|SECRET|TOKEN|CREDENTIALS?"
    r"|(API|ACCESS|PRIVATE|SECRET|ENCRYPTION|SIGNING)_?KEY(_BASE)?)$"
)
# A switch, the path of a file, or another variable.
_NO_SECRET = re.compile(r"(?i)|true|false|yes|no|on|off|0|1|(/[\w.-]+){2,}|\$\(\w+\)")
_URL_WITH_PASSWORD = re.compile(r"\w://[^/@:\s]*:(?!\$\()[^/@\s]+@")


def pinned_image(container: Tree) -> Findings:
    if (image := at(container, "image")) and "@" not in image:
        tag = image.rpartition("/")[2].partition(":")[2]
        if tag in ("", "latest"):
            yield Finding(("image",), f"{quoted(image)} can change; give it a version or a digest")


def requests(container: Tree) -> Findings:
    """Where there is only a limit, the server takes that as the request."""
    missing = [
        name
        for name in ("cpu", "memory")
        if all(
            value_at(container, "resources", part, name) is None for part in ("requests", "limits")
        )
    ]
    if missing:
        message = f"needs {' and '.join(missing)}, so that the pod gets a node with room for it"
        yield Finding(("resources", "requests"), message)


def memory_limit(container: Tree) -> Findings:
    if value_at(container, "resources", "limits", "memory") is None:
        message = "is not set, so a leak can take the memory of the whole node"
        yield Finding(("resources", "limits", "memory"), message)


def readiness_probe(workload: Tree) -> Findings:
    is_pod = "template" not in (at(workload, "spec") or ())
    pod = ("spec",) if is_pod else ("spec", "template", "spec")
    if is_pod and at(workload, "spec", "restartPolicy") in ("Never", "OnFailure"):
        return  # it runs to its end, like a Job
    for path, container in entries(workload, *pod, "containers", "*"):
        if "readinessProbe" not in container and at(container, "ports"):
            message = "is not set, so the container's ports get traffic before it can answer"
            yield Finding((*path, "readinessProbe"), message)


def plain_secrets(container: Tree) -> Findings:
    """Also if the value is an Output: whoever can read the pod sees it, even if Pulumi hides it."""
    for path, variable in entries(container, "env", "*"):
        name, value = variable.get("name"), variable.get("value")
        if type(name) is not str or value is None:
            continue
        words = re.sub(r"(?<=[a-z])(?=[A-Z])|[.-]", "_", name).upper()
        text = value if type(value) is str else "an Output"
        is_named_so = _SECRET_NAME.search(words) and "valueFrom" not in variable
        if (is_named_so and not _NO_SECRET.fullmatch(text)) or _URL_WITH_PASSWORD.search(text):
            message = f"all who can read the pod can read {name}; take it from a key of a Secret"
            yield Finding((*path, "value"), message)


def wildcards(rule: Tree) -> Findings:
    for field in ("apiGroups", "resources", "verbs"):
        for path, text in entries(rule, field, "*"):
            if text.partition("/")[0] == "*":
                yield Finding(
                    path, f"{quoted(text)} also grants what is added later; name each one"
                )


def cluster_admin(role: Tree) -> Findings:
    if at(role, "name") == "cluster-admin" and value_at(role, "kind") in ("ClusterRole", None):
        yield Finding(("name",), "grants everything; bind a role that has only what is needed")
