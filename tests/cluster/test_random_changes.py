"""Seeded changes to a stack with claims. None may lose one, in a program or in a notebook."""

import random
from collections import Counter
from dataclasses import dataclass, replace

import pytest

from ..notebook.kernel import FIRST

pytestmark = pytest.mark.cluster

CHANGES = ("rename", "alias", "move", "exact_names", "namespace", "labels", "provider", "mode")


@dataclass(frozen=True)
class Claim:
    """All that a program says of one claim."""

    logical: str
    name: str | None
    exact_names: bool
    aliases: str = "[]"
    parent: str = "None"
    moved_from: str = "None"
    namespace: str | None = None
    label: str = "a"
    provider: str = "None"
    mode: str = "ReadWriteOnce"

    def code(self, protect):
        return f"""
with k.scope(
    exact_names={self.exact_names}, namespace={self.namespace!r}, labels=dict(a={self.label!r}),
    parent={self.parent}, aliases={self.moved_from}, provider={self.provider}, protect={protect},
):
    with k.persistent_volume_claim({self.logical!r}, metadata=dict(name={self.name!r})) as c:
        c.opts(aliases={self.aliases})
        c.spec(access_modes={self.mode!r}).resources().requests(storage="1Gi")
"""

    def changed(self, how, new):
        """`new` is a word that the stack has not had yet."""
        old_name = self.name or (self.logical if self.exact_names else None)
        alias = f"[pulumi.Alias(name={self.logical!r})]"
        old_parent = "pulumi.ROOT_STACK_RESOURCE" if self.parent == "None" else "PART"
        fields = {
            "rename": {"logical": new},
            "alias": {"logical": new, "aliases": alias, "name": old_name},
            "alias alone": {"logical": new, "aliases": alias},
            "move": {
                "parent": "PART" if self.parent == "None" else "None",
                "moved_from": f"pulumi.Alias(parent={old_parent})",
            },
            "exact_names": {"exact_names": not self.exact_names},
            "namespace": {"namespace": "default"},
            "labels": {"label": new},
            "provider": {"provider": "PROVIDER" if self.provider == "None" else "None"},
            "mode": {"mode": "ReadWriteMany"},
        }
        return replace(self, **fields[how])

    def settled(self):
        """Once an update is done, the aliases can go."""
        return replace(self, aliases="[]", moved_from="None")


def program(claims, protect):
    return """
import os, pulumi, pulumi_k8s_dsl as k
PART = pulumi.ComponentResource("a:b:Part", "part")
PROVIDER = k.provider("other", namespace=os.environ["NAMESPACE"]).create()
""" + "".join(claim.code(protect) for claim in claims)


def try_changes(deploy, uids, seed, count, needs_protect):
    """`deploy` gives whether it went through. The next change starts from the last that did."""
    chance, outcomes = random.Random(seed), Counter()
    claims = [Claim("generated", None, False), Claim("exact", None, True), Claim("a", "b", False)]
    assert deploy(program(claims, protect=False))
    before, is_protected = uids(), False
    assert len(before) == 3
    ways = [*CHANGES, "alias alone"]
    for number in range(count):
        if number % len(ways) == 0:  # so that a sample has each of them
            chance.shuffle(ways)
        how, index = ways[number % len(ways)], chance.randrange(len(claims))
        # For these the manual has a spelling that keeps the claim. For the others it has `protect`.
        is_kept_anyway = how in ("alias", "move", "labels")
        protect = needs_protect and not (is_kept_anyway or how == "alias alone")
        if protect and not is_protected:
            assert deploy(program(claims, protect))
            is_protected = True
        changed = [*claims[:index], claims[index].changed(how, f"n{number}"), *claims[index + 1 :]]
        went_through = deploy(text := program(changed, protect))
        assert uids() == before, text
        assert went_through or not is_kept_anyway, text
        if went_through:
            claims, is_protected = [claim.settled() for claim in changed], protect
        outcomes["kept" if went_through else "refused"] += 1
    print(f"{count} changes: {dict(outcomes)}")


COUNTS = pytest.mark.parametrize(
    ("seed", "count"),
    [(0, 9), *(pytest.param(seed, 27, marks=pytest.mark.whole) for seed in (1, 2))],
)


@COUNTS
def test_a_program_keeps_its_claims_or_stops(placed, seed, count):
    def deploy(text):
        placed.program(text).up(fails=None)
        return not placed.has_failed

    try_changes(deploy, lambda: placed.cluster.uids(placed.namespace, "pvc"), seed, count, True)


@COUNTS
def test_a_notebook_keeps_its_claims_or_stops(notebook, cluster, namespace, seed, count):
    def deploy(text):
        kernel.run(FIRST % "")
        shown = kernel.run(f"{text}\nstack.up(delete=True)", fails=None)
        assert "Traceback" not in shown.error, shown.error
        return not shown.error

    kernel = notebook()
    try_changes(deploy, lambda: cluster.uids(namespace, "pvc"), seed, count, False)
