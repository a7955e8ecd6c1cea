"""What a released commit deployed shows no change under today's code."""

import functools

import pytest

from ..support import released
from .engine import Stack
from .server import running_cluster
from .test_examples import install_what_pulumi_would

pytestmark = [pytest.mark.cluster, pytest.mark.released]

EXAMPLES = [
    *("component", "custom_resources", "dynamic_resources", "events", "helm_patch"),
    *("leader_election", "priority_classes", "shop", "web_app"),
]
SAMPLES = {
    "4c29aed": ["custom_resources"],
    "08ac418": ["helm_patch"],
    "4d860a1": ["shop", "helm_edit"],
}
CASES = [
    pytest.param(commit, name, marks=[] if name in sample else pytest.mark.whole)
    for commit, sample in SAMPLES.items()
    for name in dict.fromkeys([*EXAMPLES, *sample])
]


@pytest.fixture(scope="module")
def cluster():
    """One of its own, since the examples have fixed names."""
    with running_cluster() as started:
        install_what_pulumi_would(started, "shop")
        yield started


@pytest.fixture(scope="module")
def checkouts(tmp_path_factory):
    return functools.cache(lambda commit: released(tmp_path_factory.mktemp(commit), commit))


@pytest.mark.parametrize(("commit", "name"), CASES)
def test_a_stack_shows_no_change(tmp_path, pulumi_env, cluster, checkouts, commit, name):
    checkout = checkouts(commit)
    stack = Stack(tmp_path / name, pulumi_env, cluster, "dev", checkout / "examples" / name)
    stack.up(PYTHONPATH=str(checkout))
    assert " unchanged" in stack.expect_no_changes()
    stack.destroy()


CELL = """
    claim("data")
    with k.deployment("web") as web, web.pod(labels=dict(app="web")) as pod:
        pod.containers(name="a", image="a")
    with k.service("web") as service:
        service.metadata().annotations({"pulumi.com/skipAwait": "true"})
        service.spec(selector=web).ports(port=80)
    with k.helm_chart("search", chart=%r, namespace=os.environ["NAMESPACE"], skip_await=True) as c:
        c.edit(k.stateful_set).spec(replicas=2)
"""


def test_so_does_that_of_a_notebook(notebook, cluster, namespace, checkouts):
    checkout = checkouts("4d860a1")
    cell = CELL % str(checkout / "examples" / "helm_edit" / "chart")
    old = notebook(PYTHONPATH=str(checkout))
    assert str(checkout) in old.run("print(k.__file__)").text
    old.run(cell), old.run("stack.up()")
    before = cluster.uids(namespace, "pvc,deployments,services,statefulsets")

    new = notebook()
    new.run(cell)
    for command in ("preview", "up"):
        assert new.run(f"stack.{command}()").text.endswith("\nno changes\n")
    assert cluster.uids(namespace, "pvc,deployments,services,statefulsets") == before


WITH_SECRETS = """
import os, pathlib, pulumi, pulumi_k8s_dsl as k
text = pathlib.Path(os.environ["KUBECONFIG"]).read_text()
own = k.provider("own", kubeconfig=text, namespace=os.environ["NAMESPACE"]).create()
secret = pulumi.Output.secret
with k.scope(provider=own):
    k.config_map("keys", data=secret({"token-abc": "a"})).create()
    k.helm_chart("chart", chart="./chart", values={"a": secret("hunter2")}).create()
    file = secret(pulumi.StringAsset("a: hunter2"))
    k.helm_release("release", chart="./chart", value_yaml_files=[file]).create()
"""
CONFIG_MAP = "{apiVersion: v1, kind: ConfigMap, metadata: {name: %s}, data: {a: %s}}"


@pytest.mark.parametrize(
    "commit", ["4d860a1", *(pytest.param(c, marks=pytest.mark.whole) for c in [*SAMPLES][:2])]
)
def test_new_marks_replace_nothing_and_a_refresh_encrypts_the_state(placed, checkouts, commit):
    placed.chart(CONFIG_MAP % ("'{{ .Release.Name }}'", "'{{ .Values.a }}'")).program(WITH_SECRETS)
    placed.up_with_no_preview(PYTHONPATH=str(checkouts(commit)))
    assert "hunter2" in placed.pulumi("stack", "export")
    assert " replace" not in placed.up()
    # A refresh takes the marks of a release from its last real update.
    placed.program(WITH_SECRETS.replace("a: hunter2", "a: hunter3")).up()
    placed.pulumi("refresh", "--yes", "--skip-preview")
    state = placed.pulumi("stack", "export")
    assert "hunter" not in state and "token-abc" not in state
