"""`diff` against what is deployed. tests/cluster/test_gate.py has the real files of both sorts."""

import json

import pytest

from ..render.test_stand_ins import export, secret
from ..support import cli, write
from .conftest import write_all

pytestmark = pytest.mark.long

PROGRAM = """
    settings = k.config_map("settings", data={"a": "one"}).create()
    with k.service("web") as service:
        service.spec(selector={"app": "web"}).ports(port=80)
    spec = {"holder_identity": settings.resource.metadata.name}
    k.lease("a", metadata={"name": "a"}, spec=spec).create()
    k.secret("db", metadata={"name": "db"}, string_data={"a": "hunter2"}).create()
"""
NAMED = {"annotations": {"pulumi.com/autonamed": "true"}, "namespace": "default"}
SERVICE = {"selector": {"app": "web"}, "ports": [{"port": 80}]}
DEFAULTS = {
    "clusterIP": "10.96.0.7",
    "clusterIPs": ["10.96.0.7"],
    "ports": [{"port": 80, "protocol": "TCP", "targetPort": 80}],
    "sessionAffinity": "None",
    "type": "ClusterIP",
}


def manifests(data):
    def one(version, kind, name, **fields):
        metadata = {"name": name, **(NAMED if "-" in name else {"namespace": "default"})}
        return {"apiVersion": version, "kind": kind, "metadata": metadata, **fields}

    return {
        "core/v1:ConfigMap::settings": one(
            "v1", "ConfigMap", "settings-0a1b2c3d", data={"a": "one"}
        ),
        "core/v1:Service::web": one("v1", "Service", "web-4e5f6a7b", spec=SERVICE),
        "coordination.k8s.io/v1:Lease::a": one(
            "coordination.k8s.io/v1", "Lease", "a", spec={"holderIdentity": "settings-0a1b2c3d"}
        ),
        "core/v1:Secret::db": one("v1", "Secret", "db", data=data),
    }


@pytest.fixture(autouse=True)
def project(tmp_path):
    write_all(tmp_path, {"Pulumi.yaml": "name: app\nruntime: python", "__main__.py": PROGRAM})


def state(**form):
    resources = (
        {"urn": f"kubernetes:{urn}", "inputs": body, "outputs": body}
        for urn, body in manifests(secret(**form)).items()
    )
    return export("app", "dev", *resources)


def test_live_objects_differ_only_where_they_have_drifted(diff, tmp_path):
    def against_live(status, **spec):
        items = [*manifests({"a": "aHVudGVyMg=="}).values()]
        items[1]["spec"] = SERVICE | DEFAULTS | spec
        items.append({**items[0], "metadata": {"name": "kube-root-ca.crt", "namespace": "default"}})
        for item in items:
            item["metadata"] |= {"uid": "1", "resourceVersion": "2"}
        listed = {"apiVersion": "v1", "kind": "List", "items": items}
        return diff(write(tmp_path / ".live.json", json.dumps(listed)), ".", status=status)

    assert against_live(0) == "no changes\n"
    assert against_live(1, sessionAffinity="ClientIP").splitlines()[:2] == [
        '~ update Service "default/web-4e5f6a7b"',
        '    spec.sessionAffinity: removed "ClientIP"',
    ]


def test_an_export_shows_what_the_next_update_does(diff, tmp_path):
    text = state(plaintext='{"a": "aHVudGVyMg=="}')
    assert cli("diff", "-", ".", input=text).stdout == "no changes\n"
    write_all(tmp_path, {"__main__.py": PROGRAM.replace('"one"', '"two"')})
    (tmp_path / ".state.json").write_text(text)
    assert diff(".", "--against", ".state.json").splitlines() == [
        '! replace ConfigMap "settings"',
        '    data.a: "one" -> "two"  (replaces)',
        '~ update Lease "a"',
        '    spec.holderIdentity: "settings-0a1b2c3d" -> "settings-[new suffix]"',
        "1 to update, 1 to replace",
    ]


def test_an_encrypted_secret_of_an_export_is_not_compared(diff, tmp_path):
    (tmp_path / ".state.json").write_text(state(ciphertext="v1:a"))
    assert 'the rest is the same; not compared: Secret "db"' in diff(".state.json", ".", status=2)
