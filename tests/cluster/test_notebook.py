"""A real kernel deploys, with the real CLI and API server."""

import re
import shutil
import subprocess

import nbformat
import pytest

from ..notebook import kernel as kernels
from ..notebook.kernel import kernel_in
from ..support import EXAMPLES, ROOT

pytestmark = pytest.mark.cluster

FIRST = "import pulumi, pulumi_k8s_dsl as k\nstack = k.notebook('dev')"
BASE = """
    with k.scope(exact_names=True):
        ns = k.namespace("notebook").create()
    with k.scope(namespace=ns):
        db = k.secret("db", string_data={"password": "hunter2\\n"}).create()
"""
WEB = """
    with k.scope(namespace=ns, exact_names=True):
        with k.deployment("web") as web, web.pod(labels={"app": "web"}) as pod:
            web.spec(replicas=1)
            pod.containers(name="app", image="web").env_vars(DB=k.secret_key(db, "password"))
"""
SERVICE = """
    with k.scope(namespace=ns, exact_names=True), k.service("web") as svc:
        svc.spec(selector=web).ports(port=80)
"""


@pytest.fixture
def env(pulumi_env, cluster):
    """With no backend chosen."""
    own = {name: value for name, value in pulumi_env.items() if name != "PULUMI_BACKEND_URL"}
    return own | {"KUBECONFIG": cluster.kubeconfig}


def live(cluster, kinds, namespace):
    return {item["kind"]: item for item in cluster.live(namespace, kinds).values()}


def assert_clean_preview(folder, env):
    command = ["pulumi", "preview", "--stack", "dev", "--expect-no-changes", "--non-interactive"]
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert done.returncode == 0 and "unchanged" in done.stdout, done.stdout + done.stderr


def test_the_life_of_a_stack(tmp_path, env, cluster):
    typed = env.pop("PULUMI_CONFIG_PASSPHRASE")

    def objects():
        return live(cluster, "deploy,svc,secret", "notebook")

    with kernel_in(tmp_path, env) as kernel:
        assert f"file://{tmp_path}/.pulumi-notebook" in kernel.run(FIRST).text
        for cell in (BASE, WEB, SERVICE):
            kernel.run(cell)
        assert "set PULUMI_CONFIG_PASSPHRASE" in kernel.run("stack.up()", fails=True).error
        shown = kernel.run("stack.up()", typed=typed)
        assert [prompt["password"] for prompt in kernel.prompts] == [True, True]
        assert re.search(r'in context "test" \(https://127.0.0.1:\d+\)', shown.text)
        assert 'creating Service "web"' in shown.text and shown.markdown.endswith("4 created")
        before = objects()
        asked = "print(stack.outputs(svc)['spec']['clusterIP'], stack.outputs('Secret/db')['data'])"
        address = before["Service"]["spec"]["clusterIP"]
        assert kernel.run(asked).text == f"{address} {{'password': '[secret]'}}\n"

        kernel.run(changed := WEB.replace("replicas=1", "replicas=2"))
        table = '~ update Deployment "notebook/web"\n    spec.replicas: 1 -> 2\n1 updated\n'
        assert kernel.run("stack.up()").text.endswith(table)
        after = objects()
        assert [kind for kind in after if after[kind] != before[kind]] == ["Deployment"]

        kernel.restart()
        for cell in (FIRST, BASE):
            kernel.run(cell)
        assert "is incorrect" in kernel.run("stack.up()", fails=True, typed="wrong").error
        refusal = kernel.run("stack.up()", fails=True, typed=typed).error
        assert "\n  Deployment/web\n  Service/web\n" in refusal and "Traceback" not in refusal
        assert "Service/web" in kernel.run("stack.export('project')", fails=True).error
        assert objects() == after

        kernel.run(changed)
        shown = kernel.run("stack.remove('Service/web'); stack.up()")
        assert shown.text.endswith('- delete Service "notebook/web"\n1 deleted\n')
        assert objects().keys() == {"Deployment", "Secret"}

        assert "warning" not in kernel.run("stack.export('project')").text
        assert_clean_preview(tmp_path / "project", env | {"PULUMI_CONFIG_PASSPHRASE": typed})

        assert kernel.run("stack.destroy()").text.endswith("3 deleted\n")
        assert objects() == {}
    written = "".join(str(file.read_bytes()) for file in tmp_path.rglob("*") if file.is_file())
    assert not re.search("hunter2|aHVudGVyMg", kernel.everything + written)


SLOW = """
    with k.scope(exact_names=True):
        first = k.config_map("before-the-job").create()
        with k.scope(depends_on=first), k.job("slow") as job:
            job.spec(suspend=True)
            job.pod(restart_policy="Never").containers(name="a", image="a")
        with k.scope(depends_on=job):
            k.config_map("after-the-job").create()
"""


@pytest.mark.parametrize("how", [pytest.param("interrupt", marks=pytest.mark.any_sdk), "restart"])
def test_the_next_up_goes_on_after(how, notebook, cluster, namespace):
    class Killed(Exception):
        pass

    def stop(text):
        if "Waiting for Job" in text:
            getattr(kernel, how)()
            if how == "restart":
                raise Killed

    kernel = notebook()
    kernel.run(SLOW)
    if how == "interrupt":
        shown = kernel.run("stack.up()", fails=True, on_text=stop)
        assert shown.error.startswith("Interrupted: ") and "\n" not in shown.error
        assert '/before-the-job"' in shown.text.rpartition("+ create ConfigMap")[2]
    else:
        with pytest.raises(Killed):
            kernel.run("stack.up()", on_text=stop)
        kernel.run(kernels.FIRST % "")
    before = cluster.uids(namespace, "jobs")
    kernel.run(SLOW.replace("suspend=True", "suspend=False"))
    assert '/after-the-job"' in kernel.run("stack.up()").text
    assert cluster.uids(namespace, "jobs") == before != {}


CHART = """
    with k.scope(exact_names=True):
        ns = k.namespace("charted").create()
    with k.scope(namespace=ns):
        with k.helm_chart("search", chart="./chart") as chart:
            chart.edit(k.stateful_set).spec(replicas=3)
        k.helm_release("cache", chart="./cache", values={"image": {"repository": "a"}}).create()
        with k.config_map("token", metadata={"name": "token"}) as token:
            token.data(a=pulumi.Output.secret("hunter2"), b="1")
"""


@pytest.mark.whole
def test_charts_mistakes_and_drift(tmp_path, env, cluster):
    shutil.copytree(EXAMPLES / "helm_edit" / "chart", tmp_path / "chart")
    shutil.copytree(EXAMPLES / "helm_patch" / "chart", tmp_path / "cache")
    with kernel_in(tmp_path, env) as kernel:
        kernel.run(FIRST), kernel.run(CHART), kernel.run("stack.up()")
        uid = live(cluster, "statefulset", "charted")["StatefulSet"]["metadata"]["uid"]
        assert uid in kernel.run("stack.outputs(chart.find(k.stateful_set))").text

        assert "pass its find" in kernel.run("stack.outputs(chart)", fails=True).error
        assert "it has Chart/search, " in kernel.run("stack.remove('search')", fails=True).error

        # A chart that makes fewer objects has forgotten nothing.
        cells = CHART.replace("=3)", "=3); chart.drop(k.network_policy)").replace("r2", "r3")
        kernel.run(cells)
        shown = kernel.run("stack.up()").text
        assert "data.a: changed (secret)  (replaces)" in shown
        assert "data.b" not in shown
        assert 'replace ConfigMap "charted/token" (deleted first)' in shown
        assert shown.endswith("1 replaced, 1 deleted\n")

        assert "warning" not in kernel.run("stack.export('deep/project')").text
        assert_clean_preview(tmp_path / "deep" / "project", env)

        cluster.kubectl("scale", "statefulset", "search", "-n", "charted", "--replicas=5")
        assert kernel.run("stack.refresh()").text.endswith("spec.replicas: 3 -> 5\n1 updated\n")
        cluster.kubectl("scale", "statefulset", "search", "-n", "charted", "--replicas=3")

        for mistake in ("drop(k.job)", "edit(k.job)"):
            kernel.run(cells.replace("drop(k.network_policy)", mistake))
            error = kernel.run("stack.preview()", fails=True).error
            assert len(re.findall(r"cell \d+, line 5 .* there is no Job", error)) == 1, error
            assert error.startswith("DslError: cell ") and "exit status" not in error, error
            assert "Traceback" not in error and 'File "' not in error, error
        kernel.run(cells)

        kernel.run("k.lease('lost', metadata={'namespace': 'absent'}).create()")
        error = kernel.run("stack.up()", fails=True).error
        assert re.match(r'DslError: cell \d+, line 1  Lease "lost": .*not found', error), error

        kernel.run(FIRST)
        kernel.run("k.lease('inside', metadata={'namespace': 'charted'}).create()")
        error = kernel.run("stack.up(delete=True)", fails=True).error
        assert 'deleting Namespace "charted" would delete Lease "inside" too' in error

        kernel.run(FIRST)
        assert "Chart/search" in kernel.run("stack.preview()").text
        assert "Namespace/charted: " in kernel.run("stack.up(delete=True)", fails=True).error
        assert kernel.run("stack.remove('Namespace/charted'); stack.up(delete=True)").text.endswith(
            "5 deleted\n"
        )
    assert "hunter" not in kernel.everything


@pytest.mark.whole
def test_the_tour_deploys(tmp_path, env):
    cells = nbformat.read(EXAMPLES / "tour.ipynb", as_version=4).cells
    with kernel_in(tmp_path, env) as kernel:
        shown = "".join(kernel.run(c.source).text for c in cells if c.cell_type == "code")
    assert re.findall(r"\n(\d \w+ed)\n", shown) == ["3 created", "1 updated", "3 deleted"]


@pytest.mark.whole
@pytest.mark.parametrize("page", ["README.md", "docs/notebooks.md"])
def test_the_snippets_of_the_manual_deploy(page, tmp_path, env):
    snippets = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    with kernel_in(tmp_path, env) as kernel:
        kernel.run("import pulumi_k8s_dsl as k")
        for snippet in snippets if "docs" in page else (s for s in snippets if "stack" in s):
            kernel.run(snippet)
        kernel.run("stack.destroy()")
    assert " created" in kernel.everything
