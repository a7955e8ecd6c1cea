"""Whole projects under the real CLI: the examples, the plain SDK's stack, and failing programs."""

import json
import random
import re
import shutil

import pytest

from pulumi_k8s_dsl.testing import render

from ..charts.support import path_with_helm
from ..support import EXAMPLES, PROGRAMS, released
from .engine import Stack, as_stored
from .server import running_cluster
from .test_examples import install_what_pulumi_would

pytestmark = pytest.mark.cluster

SERVED = sorted(p.parent.name for p in EXAMPLES.glob("*/Pulumi.yaml"))
SAMPLE = random.Random(3).sample(SERVED, 1)
STACKS = {"component": "prod", "web_app": "prod"}


@pytest.fixture(scope="module")
def cluster():
    """A server of its own, since other tests leave the examples' objects behind."""
    with running_cluster() as server:
        install_what_pulumi_would(server, "shop")
        yield server


def without_generated_names(resources):
    """The inputs that the engine stored, as they would be if Pulumi named nothing."""
    text = json.dumps([resource["inputs"] for resource in resources])
    for resource in resources:
        metadata = resource["inputs"]["metadata"]
        if "pulumi.com/autonamed" in metadata.get("annotations", {}):
            text = text.replace(metadata["name"], resource["urn"].rpartition("::")[2])
    return json.loads(text.replace('"annotations": {"pulumi.com/autonamed": "true"}, ', ""))


def in_order(manifests):
    return sorted(
        map(as_stored, manifests), key=lambda manifest: json.dumps(manifest, sort_keys=True)
    )


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=() if n in SAMPLE else pytest.mark.whole) for n in SERVED]
)
def test_an_example_deploys_what_it_renders(name, tmp_path, pulumi_env, cluster, monkeypatch):
    chosen = STACKS.get(name, "dev")
    stack = Stack(tmp_path / name, pulumi_env, cluster, chosen, EXAMPLES / name)
    assert "DslWarning" not in stack.up()
    deployed = stack.objects()
    own = [one for one in deployed if not re.search(r"ConfigFile\$|:Release::", one["urn"])]
    monkeypatch.setenv("PATH", path_with_helm("3"))
    has_chart = name == "helm_edit"
    rendered = render(stack.folder, stack=chosen, secrets="reveal", expand=has_chart)
    assert in_order(without_generated_names(own)) == in_order(rendered)

    stack.pulumi("refresh", "--yes", "--skip-preview")
    stack.expect_no_changes()
    listed = json.dumps({"apiVersion": "v1", "kind": "List", "items": [r["inputs"] for r in own]})
    assert cluster.kubectl("get", "-f", "-", input=listed)
    stack.destroy()
    left = cluster.kubectl("get", "--ignore-not-found", "-f", "-", input=listed, check=False)
    assert left.stdout == ""


@pytest.mark.whole
def test_the_shop_and_its_plain_twin_are_one_stack(stack):
    plain, ours = PROGRAMS / "shop_args.py", EXAMPLES / "shop" / "__main__.py"
    for first, second in [(plain, ours), (ours, plain)]:
        shutil.copy(first, stack.folder / "__main__.py")
        stack.up()
        shutil.copy(second, stack.folder / "__main__.py")
        assert "14 unchanged" in stack.expect_no_changes()
        stack.destroy()


@pytest.mark.whole
def test_a_released_stack_is_unchanged_and_safe_after_one_update(stack, cluster, tmp_path):
    shop = (released(tmp_path) / "examples" / "shop" / "__main__.py").read_text()
    changed = shop.replace("workers = 4", "workers = 8")
    stack.program(shop).up(PYTHONPATH=str(tmp_path))
    before = cluster.uids("shop", "deployments")
    # The old state still ties the Deployment to its ConfigMap.
    assert re.search(r"Deployment web .*replace", stack.program(changed).pulumi("preview"))

    assert "14 unchanged" in stack.program(shop).expect_no_changes()
    stack.up()
    assert re.search(r"ConfigMap web-config .*replaced", stack.program(changed).up())
    assert cluster.uids("shop", "deployments") == before
    stack.destroy()


FAILING = """
    import pulumi, pulumi_k8s_dsl as k
    pin = pulumi.Config().require_secret("pin")
    with k.scope(exact_names=True, restart_on_change=True):
        login = k.secret("failing", string_data=dict(pin=pin)).create()
        with k.deployment("failing") as web, web.pod(labels=dict(app="a")) as pod:
            pod.containers(name="a", image="a").env_from().secret_ref(name=login)
            pod.containers("a").env(name="PIN", value=pin)
        {}
"""
FAILURES = {
    'k.lease("failing", spec=dict(lease_duration_seconds=-1)).create()': "must be 1 or more",
    'k.lease("failing").spec(holder_identity=pin)': "was never created",
    'k.lease("failing"); raise SystemExit(0)': "was never created",
    'with k.lease("failing") as l: l.spec(holder_identity=dict()["who"])': "KeyError",
}


def test_a_failing_program_shows_its_line_deletes_nothing_and_keeps_secrets(stack):
    stack.pulumi("config", "set", "--secret", "pin", "hunter2")
    printed = stack.program(FAILING.format('k.lease("failing").create()')).up()
    before = stack.live("default", "secrets,deployments,leases")
    assert len([name for name in before if name.endswith("/failing")]) == 3
    for line, says in FAILURES.items():
        output = stack.program(FAILING.format(line)).up(fails=True)
        first_place = re.search(r'(\w+\.py)(?::|", line )(\d+)', output)
        assert (first_place.groups(), says in output) == (("__main__.py", "8"), True), output
        assert stack.live("default", "secrets,deployments,leases") == before
        printed += output
    printed += stack.pulumi("stack", "export")
    assert "hunter2" not in printed and "aHVudGVyMg" not in printed
    stack.destroy()
