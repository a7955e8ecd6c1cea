"""What a notebook shows of its running objects. The simulated node serves the logs and ports."""

import re
import shutil

import nbformat
import pytest

from ..notebook.kernel import kernel_in
from ..support import EXAMPLES

pytestmark = pytest.mark.cluster

FAILING = """
    with k.job("fails") as job, job.pod(annotations={"simulated/fails": "1"}) as pod:
        job.spec(backoff_limit=0)
        pod.restart_policy("Never").containers(name="a", image="a")
"""
SLOW = """
    with k.deployment("slow") as slow, slow.pod(labels={"app": "slow"}) as pod:
        pod.node_selector({"no": "such-node"}).containers(name="a", image="a")
        k.wait_for(slow, timeout=8)
"""


def test_the_example_goes_from_declared_to_running(tmp_path, pulumi_env, cluster):
    cells = nbformat.read(EXAMPLES / "model_server.ipynb", as_version=4).cells
    *sources, destroy = (cell.source for cell in cells if cell.cell_type == "code")
    env = pulumi_env | {"KUBECONFIG": cluster.kubeconfig, "no_proxy": "127.0.0.1"}
    with kernel_in(tmp_path, env | {"PULUMI_BACKEND_URL": f"file://{tmp_path}/state"}) as kernel:
        _, up, logs, forward, job, status, crash = (kernel.run(source).text for source in sources)
        names = dict(re.findall(r'(\w+) "models?" is called (\S+)', up))
        url = f"http://{names['Service']}.{names['Namespace']}.svc:80"
        assert "warning: [" not in up and "checked" not in up and "\n  \n" not in up
        assert logs == f"calling {url}/predict\nwith the token [secret]\n"
        assert re.fullmatch(r"model-[\w-]+:8080/health\n", forward)
        assert f"scoring {url}\naccuracy 0.93\n" in job
        assert "accuracy" in kernel.run("stack.run(evaluate)").text
        assert re.search(rf'Service "model" +{names["Namespace"]}/{names["Service"]} +yes', status)
        assert "evaluate" not in status and "5 of 6 objects ready" in status
        assert '    container "worker": CrashLoopBackOff: it ended with 1 (Error)\n' in status
        assert "<td" in kernel.run("print(stack.status()._repr_html_())").text
        assert crash == "no such file: weights.bin\n"
        interrupts = iter([kernel.interrupt])
        followed = kernel.run(
            "stack.logs(model, follow=True)",
            on_text=lambda text: "still running" in text and next(interrupts, str)(),
        )
        assert followed.text.startswith("server has started\nstill running\n")
        assert cluster.live(names["Namespace"], "jobs") == {}
        assert kernel.run(destroy).text.endswith("6 deleted\n")
    assert "not-a-real-token" not in kernel.everything


@pytest.mark.whole
def test_what_goes_wrong_is_told_as_it_is(notebook, cluster, namespace):
    kernel = notebook()
    kernel.run(FAILING)
    shown = kernel.run("stack.run(job)", fails=True)
    assert "a has started" in shown.text and 'Job "fails" has failed: ' in shown.error
    kernel.run(SLOW)
    shown = kernel.run("stack.up()", fails=True)
    assert 'waiting for Deployment "slow": ' in shown.text
    assert shown.text.endswith("1 created, not ready\n")
    assert kernel.run("import gc; _ = gc.collect()").text == ""
    assert "no node takes its pod" in kernel.run("stack.status()").text
    cluster.kubectl("delete", "deployments", "--all", "-n", namespace)
    assert "it is gone from the cluster" in kernel.run("stack.status()").text
    assert kernel.run("stack.refresh()").text.endswith("1 gone from the cluster\n")


@pytest.mark.whole
def test_a_release_has_its_objects_in_the_status(notebook, tmp_path):
    shutil.copytree(EXAMPLES / "helm_edit" / "chart", tmp_path / "chart")
    kernel = notebook()
    kernel.run('release = k.helm_release("r", chart="./chart").create(); stack.up()')
    assert re.search(r'StatefulSet of Release "r" +\S+ +yes', kernel.run("stack.status()").text)
    assert "has started" in kernel.run("stack.logs(release.find(k.stateful_set))").text
