"""One object as one statement: a factory's call and `.create()`, or its `with`."""

from collections.abc import Iterable, Mapping

from ..._checks.crds.python_names import snake_case
from ..._model.values.nodes import Node
from ..._model.values.walking import walk
from ..code.expressions import Values
from ..code.statements import Blocks, Nesting, Parts, fields_of
from ..code.syntax import Atom, Brackets, Chain, Item, Line, Statement, String, UsersCode, With
from ..code.variables import Names, shortened
from .inventory import Converted
from .pods import Pod, take_pod
from .shortcut_calls import mark_shortcuts

_VARIABLES = {
    "CustomResource": "cr",
    "CustomResourceDefinition": "crd",
    "HorizontalPodAutoscaler": "hpa",
    "MutatingWebhookConfiguration": "mutating",
    "Namespace": "ns",
    "NetworkPolicy": "policy",
    "PersistentVolume": "pv",
    "PersistentVolumeClaim": "pvc",
    "PodDisruptionBudget": "pdb",
    "ReplicationController": "rc",
    "Service": "svc",
    "ValidatingWebhookConfiguration": "validating",
}


class ResourceWriter:
    """`variables` are those of the objects that others need. Writing uses up the object's tree."""

    def __init__(self, item: Converted, names: Names, variables: Mapping[Converted, str]) -> None:
        self.item = item
        self.names = names
        self.variables = variables
        self.depends_on = dict(item.needs)
        self.values = Values(names, None if item.is_crd else item.name or item.kind)
        self.blocks = Blocks(names, self.values)

    def leave_to_scope(self, key: str) -> None:
        """A scope gives this key of the metadata."""
        metadata: Node = self.item.root.values["metadata"]
        del metadata.values[key]
        self.depends_on.pop(key, None)
        if not metadata.values:
            del self.item.root.values["metadata"]

    def leave_labels_to_scope(self, keys: Iterable[str]) -> None:
        labels = self.item.root.values["metadata"].values["labels"]
        for key in keys:
            del labels[key]
        if not labels:
            self.leave_to_scope("labels")

    def statement(self, nesting: Nesting, as_data: bool) -> Statement:
        item, target = self.item, self.variables.get(self.item)
        if "namespace" in self.depends_on and item.plain_metadata("namespace"):
            reference = Atom(self.variables[self.depends_on.pop("namespace")])
            item.root.values["metadata"].values["namespace"] = reference

        if not (as_data or item.factory.kind.is_custom):
            mark_shortcuts(item.root, item.factory.kind, self.values)
        parts = fields_of(item.root, as_data)
        if not (self.depends_on or item.options or item.more) and (as_data or _is_shallow(parts)):
            whole = fields_of(item.root, as_data=True)
            created = self.start(self.blocks.keywords(whole.leaves))
            if whole.extra:
                created = self.blocks.with_extra(created, whole.extra)
            created = created.call("create")
            taken = nesting.indent + (len(f"{target} = ") if target else 0)
            # The formatter puts parentheses around a longer chain that is assigned.
            must = (as_data or not item.root.values) and not (target and whole.extra)
            if must or created.fits(taken):
                return Line(created, target)

        pod = None if as_data else take_pod(item.factory.kind, item.root)
        variable = target or self._variable()
        inside = nesting.inside(variable)
        body: list[Statement] = []
        for section in _metadata_first(item.root):
            body += self.blocks.body(variable, fields_of(section, as_data), inside)
        if pod:
            body += self._pod(variable, pod, inside)
        if item.more:
            body += item.more(variable, inside)
        options = list(item.options)
        if self.depends_on:
            needed = [Atom(self.variables[other]) for other in self.depends_on.values()]
            several = Brackets("[", [("", name) for name in needed], "]")
            options.append(("depends_on=", needed[0] if len(needed) == 1 else several))
        if options:
            body.append(Line(Chain(variable).call("opts", options)))
        return With(self.start([]), variable, body)

    def start(self, keywords: list[Item]) -> Chain:
        item = self.item
        texts = [item.logical_name]
        if not item.factory.is_typed:
            texts += [item.document.value["apiVersion"], item.kind]
        module = Chain(self.names.module(item.factory.module))
        return module.call(
            item.factory.name,
            [*(("", String(t)) for t in texts), *item.keywords, *keywords],
        )

    def _variable(self) -> str:
        kind, name = self.item.kind, snake_case(self.item.kind)
        short = _VARIABLES.get(kind) or shortened(name)
        wishes = [short, name, *([f"{short} builder"] if self.names.is_taken(name) else [])]
        return self.names.variable(self.item.factory.kind, wishes)

    def _pod(self, owner: str, pod: Pod, nesting: Nesting) -> list[Statement]:
        statements: list[Statement] = []
        variable = self.names.variable(pod.spec.shape, ["pod", "pod_spec"], nesting.live)
        opened = Chain(owner).call("pod")
        if pod.labels:
            labels = self.values.expression(pod.labels, "labels")
            opened = Chain(owner).call("pod", [("labels=", labels)])
            is_plain = not any(isinstance(value, UsersCode) for _, value in walk(pod.labels))
            if is_plain and not opened.fits(nesting.indent + len(f"with  as {variable}:")):
                name = self.names.variable("labels", ["labels", "pod_labels"])
                statements.append(Line(labels, name))
                opened = Chain(owner).call("pod", [("labels=", Atom(name))])
        body = self.blocks.body(variable, fields_of(pod.spec), nesting.inside(variable))
        return [*statements, With(opened, variable, body) if body else Line(opened)]


def _metadata_first(root: Node) -> list[Node]:
    rest = dict(root.values)
    first = {"metadata": rest.pop("metadata")} if "metadata" in rest else {}
    return [root.with_values(first), root.with_values(rest)]


def _is_shallow(parts: Parts) -> bool:
    return not parts.extra and all(child.field.wire == "metadata" for child in parts.children)
