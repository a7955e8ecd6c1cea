"""A stack of the plain SDK stays as it is under the real CLI, once its program is migrated."""

import pytest

from pulumi_k8s_dsl._tools.commands import main

from ..charts.support import path_with_helm

pytestmark = pytest.mark.cluster

PROGRAM = """
    import os, pulumi, pulumi_kubernetes as k8s
    from pulumi_kubernetes.core.v1 import ConfigMap, ConfigMapPatch, Secret, Service

    file, namespace = os.environ["KUBECONFIG"], os.environ["NAMESPACE"]
    provider = k8s.Provider("p", kubeconfig=file, namespace=namespace)
    options = pulumi.ResourceOptions(providers=[provider])
    parent = pulumi.ComponentResource("a:b:App", "app", None, options)
    inside, labels = pulumi.ResourceOptions(parent=parent), {"app": "web"}
    secret = Secret("db", string_data={"password": "example"}, opts=inside)
    settings = ConfigMap("settings", metadata={"name": "settings"}, data={"a": "b"})
    ConfigMapPatch("more", metadata={"name": settings.metadata.name}, data={"c": "d"})
    container = k8s.core.v1.ContainerArgs(
        name="app", image="web", resources={"limits": {"cpu": 1}},
        env_from=[{"secret_ref": {"name": secret.metadata.name}}],
    )
    web = k8s.apps.v1.Deployment("web", opts=inside, spec={
        "selector": {"matchLabels": labels},
        "template": {"metadata": {"labels": labels}, "spec": {"containers": [container]}},
    })
    Service("web", spec={"selector": labels, "ports": [{"port": 80}]}, opts=inside)
    k8s.helm.v4.Chart("chart", chart="./chart", values={"a": secret.metadata.name})
    k8s.helm.v3.Release("release", k8s.helm.v3.ReleaseArgs(chart="./chart", values={"a": "b"}))
    pulumi.export("name", web.metadata.name)
"""
TEMPLATE = """
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: {{ .Release.Name }} }
    data: {a: {{ .Values.a }} }
"""


def test_a_preview_shows_no_change(placed, monkeypatch, capfd):
    placed.chart(TEMPLATE).program(PROGRAM).up_with_no_preview()
    monkeypatch.setenv("PATH", path_with_helm("3"))
    for name in ("KUBECONFIG", "NAMESPACE"):
        monkeypatch.setenv(name, placed.env[name])
    assert main(["migrate", str(placed.folder), "--write"]) == 0
    assert "8 calls rewritten (8 proven, 0 not proven), 0 left" in capfd.readouterr().err
    placed.expect_no_changes()
    placed.destroy()
