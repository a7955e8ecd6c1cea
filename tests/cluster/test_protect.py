"""The manual's table of what can delete data: what a preview says, and what `protect` stops."""

import json

import pytest

from ..charts.support import CRD

pytestmark = pytest.mark.cluster

PROGRAM = """
    import os, pulumi, pulumi_k8s_dsl as k
    size, place = dict(storage="1Gi"), os.environ["NAMESPACE"]
    owner = k.config_map("owner", metadata=dict(name="owner"), data=dict(a="first")).create()
    other = k.provider("other", namespace=place).create()
    with k.scope(protect="PROTECT" in os.environ):
        k.namespace("home", metadata=dict(name=f"{place}-home")).create()
        k.custom_resource_definition("crd", %s).create()
        k.secret("login", string_data=dict(pin="1234")).create()
        with k.persistent_volume("disk") as disk:
            disk.spec(access_modes="ReadWriteOnce", capacity=size).host_path(path="/data")
        with k.persistent_volume_claim("data") as claim:
            claim.metadata(owner_references=owner, labels=dict(size="small"))
            claim.spec(access_modes=["ReadWriteOnce"], volume_name=disk).resources(requests=size)
            claim.opts(replace_on_changes="metadata.labels", provider=None, parent=None)
"""
# Each change, with what an update would then delete or replace.
WAYS = {
    ('k.secret("login"', '# k.secret("login"'): {"login"},
    ('pin="1234"', 'pin="4321"'): {"login"},
    ("{place}-home", "{place}-new"): {"home"},
    ("k.custom_resource_definition", "# k.custom_resource_definition"): {"crd"},
    ('claim("data")', 'claim("renamed")'): {"data"},
    ("parent=None", "parent=owner"): {"data"},
    ("provider=None", "provider=other"): {"data"},
    ("owner_references=owner", 'owner_references=owner, namespace="default"'): {"data"},
    ("owner_references=owner", 'owner_references=owner, name="fixed"'): {"data"},
    ('["ReadWriteOnce"]', '["ReadWriteMany"]'): {"data"},
    ('size="small"', 'size="large"'): {"data"},
    ('path="/data"', 'path="/other"'): {"disk", "data"},
    ('a="first"', 'a="second"'): {"owner", "data"},
}


@pytest.mark.whole
def test_the_preview_shows_each_loss_and_protect_refuses_it(placed):
    def uids():
        own = placed.cluster.uids(placed.namespace, "pvc,secrets")
        return own | placed.cluster.uids("default", "namespaces,crds,pv")

    program = PROGRAM % json.loads(json.dumps(CRD).replace("a.example", "protected.example"))
    placed.program(program).up()
    for change, expected in WAYS.items():
        printed = placed.program(program.replace(*change)).pulumi("preview", "--json")
        steps = json.loads(printed[printed.index("{") :])["steps"]
        going = [step["urn"] for step in steps if step["op"] in ("delete", "replace")]
        assert {urn.rpartition("::")[2] for urn in going} == expected, change

    placed.program(program).up(PROTECT="yes")
    before = uids()
    for change in WAYS:
        assert "protect" in placed.program(program.replace(*change)).up(PROTECT="yes", fails=True)
    assert uids() == before
