"""References to an object that the provider holds back until its user exists.

A claim is not ready until it is bound, and a token is not until its service account is there. So
a volume's `claim_ref`, or an account's own token in `secrets`, must not wait for its target.
"""

from collections.abc import Iterator
from dataclasses import replace

from ..._model.base.messages import Path, quoted
from ..._model.records.findings import WARNING, Finding, Severity
from ..._model.records.record import Record
from ..._model.tree.references import Reference, Target
from ..._model.values.nodes import Node
from ..._model.values.walking import copied
from .targets import DeclaredTarget

_ACCOUNT = "kubernetes.io/service-account.name"


def without_circles(record: Record, severity: Severity) -> Record:
    """With plain values for such references, or else a finding. A certain hang has `severity`."""
    if record.kind.name not in ("PersistentVolume", "ServiceAccount"):
        return record
    root, findings = copied(record.tree), []
    for path, node, target in _circles(root):
        keys = [key for key in ("name", "namespace") if _target(node.values.get(key)) == target]
        own = {key: target.given("metadata", key) for key in keys}
        if None not in own.values():
            node.values.update(own)
            if target.kind == "Secret":
                findings.append(Finding(path, _token_advice(own["name"]), WARNING))
        elif target.kind == "Secret":
            findings.append(Finding(path, _token_advice(None), severity))
        elif _waits_to_be_bound(target):
            # Its class may bind it later, or provision another volume for it.
            has_class = target.given("spec", "storageClassName")
            is_certain = isinstance(target, DeclaredTarget) and not has_class
            advice = (
                "the volume would wait for the claim, which Pulumi holds until it is bound; give "
                "the claim a fixed name and a namespace, or create the volume first and pass it "
                "to the claim's volume_name(...)"
            )
            findings.append(Finding(path, advice, severity if is_certain else WARNING))
    findings = [finding._replace(rule="waits-in-a-circle") for finding in findings]
    return replace(record, tree=root, findings=[*record.findings, *findings])


def _circles(root: Node) -> Iterator[tuple[Path, Node, Target]]:
    claim, secrets = root.at("spec", "claimRef"), root.at("secrets")
    if type(claim) is Node and (target := _target(claim.values.get("name"))):
        yield ("spec", "claimRef"), claim, target
    if type(secrets) is not list:
        return
    for index, secret in enumerate(secrets):
        if type(secret) is Node and (target := _target(secret.values.get("name"))):
            account = target.given("metadata", "annotations", _ACCOUNT)
            is_token = target.given("type") == "kubernetes.io/service-account-token"
            if is_token and type(account) is str and account == root.at("metadata", "name"):
                yield ("secrets", index), secret, target


def _target(value: object) -> Target | None:
    return value.target if type(value) is Reference else None


def _waits_to_be_bound(claim: Target) -> bool:
    storage_class = _target(claim.given("spec", "storageClassName"))
    if storage_class and storage_class.given("volumeBindingMode") == "WaitForFirstConsumer":
        return False
    return claim.given("metadata", "annotations", "pulumi.com/skipAwait") not in ("true", "ready")


def _token_advice(name: object) -> str:
    text = quoted(name) if type(name) is str else "..."
    return (
        "the cluster deletes a token that is created before its account; create the account first, "
        f"with secrets(name={text}), and give the token that name and opts(depends_on=account)"
    )
