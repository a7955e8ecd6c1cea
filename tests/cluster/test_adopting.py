"""`convert --adopt` under the real Pulumi CLI."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from ..support import cli, write
from .server import LATEST, running

pytestmark = pytest.mark.cluster

KINDS = "deployments,services,serviceaccounts,configmaps,secrets"


@pytest.mark.corpus
def test_an_application_that_kubectl_applied_is_adopted_in_place(stack, cluster, corpus):
    source = corpus / "microservices-demo" / "kubernetes-manifests.yaml"
    cluster.kubectl("create", "namespace", "boutique")
    cluster.kubectl("apply", "-n", "boutique", "-f", source)
    secret = {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "db"}}
    secret["stringData"] = {"a.b": "hunter2"}
    cluster.kubectl("apply", "-n", "boutique", "-f", "-", input=json.dumps(secret))
    before = stack.live("boutique", KINDS)

    done = cli(
        "convert",
        "-",
        "--adopt",
        input=cluster.kubectl("get", KINDS, "-n", "boutique", "-o", "yaml"),
    )
    assert "hunter2" not in done.stdout and before["Secret/db"]["data"]["a.b"] not in done.stdout
    write(stack.folder / "__main__.py", done.stdout)
    env = stack.env | {"PATH": f"{stack.env['PATH']}:{Path(cluster.kubectl_path).parent}"}
    commands = done.stderr.partition("run:\n")[2]
    subprocess.run(
        ["bash", "-eo", "pipefail", "-c", commands], cwd=stack.folder, env=env, check=True
    )

    # The provider of these tests is older than that setting, and has a variable for it.
    forces = stack.pulumi("config", "get", "kubernetes:enablePatchForce").split()[0]
    stack.env["PULUMI_K8S_ENABLE_PATCH_FORCE"] = forces

    assert f"{len(before)} imported" in stack.up()
    stack.expect_no_changes()
    assert "hunter2" not in stack.pulumi("stack", "export")
    assert stack.live("boutique", KINDS) == before and len(before) > 30

    # The first steps of tidying, as the manual has them, and a change.
    tidy = re.sub(r'(import_|ignore_changes)="[^"]*",?', "", done.stdout)
    tidy = tidy.replace('.dns_policy("ClusterFirst")', "").replace("redis:alpine", "redis:8")
    assert "import_" not in tidy and "ClusterFirst" not in tidy
    assert "replace" not in stack.program(tidy).up()
    stack.pulumi("refresh", "--yes", "--skip-preview")
    assert "hunter2" not in stack.pulumi("stack", "export")
    after = stack.live("boutique", KINDS)
    assert [o["metadata"]["uid"] for o in after.values()] == [
        o["metadata"]["uid"] for o in before.values()
    ]
    pod = after["Deployment/redis-cart"]["spec"]["template"]["spec"]
    assert (pod["containers"][0]["image"], pod["dnsPolicy"]) == ("redis:8", "ClusterFirst")


def test_nothing_in_a_new_cluster_is_adopted():
    with running(LATEST) as server:
        kinds = ",".join(server.kubectl("api-resources", "--verbs=list", "-o", "name").split())
        server.kubectl("create", "priorityclass", "mine", "--value=1")
        done = cli(
            "convert", "-", "--adopt", input=server.kubectl("get", kinds, "-A", "-o", "json")
        )
    assert re.findall(r'import_="(.*?)"', done.stdout) == ["mine"]
