"""No call in a notebook deletes what it does not name, in any cluster."""

import json
import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

from ..charts.support import CRD, path_with_helm
from ..notebook.kernel import FIRST
from ..support import write
from .server import LATEST, running

pytestmark = pytest.mark.cluster


@pytest.fixture
def uids(cluster, namespace):
    return lambda kinds="pvc": cluster.uids(namespace, kinds)


@pytest.fixture(scope="module")
def prod():
    with running(LATEST) as server:
        yield server


def kubeconfig(file, current, **clusters):
    """With a context for each of the clusters."""
    config = {"current-context": current, "clusters": [], "users": [], "contexts": []}
    for name, one in clusters.items():
        own = json.loads(Path(one.kubeconfig).read_text())
        config["clusters"].append(own["clusters"][0] | {"name": name})
        config["users"].append(own["users"][0] | {"name": name})
        config["contexts"].append({"name": name, "context": {"cluster": name, "user": name}})
    return str(write(file, json.dumps(config)))


SECRET = "k.secret('db', metadata=dict(name='db'), string_data=dict(a='dev')).create()"


@pytest.fixture
def prods_secret(prod, namespace):
    prod.kubectl("create", "namespace", namespace)
    prod.kubectl("create", "secret", "generic", "db", "--from-literal=a=prod", "-n", namespace)
    before = prod.live(namespace, "secrets")
    return lambda: prod.live(namespace, "secrets") == before


def test_a_stack_stays_with_its_cluster(notebook, tmp_path, cluster, prod, prods_secret, uids):
    file = tmp_path / "kubeconfig"
    kernel = notebook(KUBECONFIG=kubeconfig(file, "dev", dev=cluster, prod=prod))
    kernel.run(f"{SECRET}; stack.up()")

    kubeconfig(file, "dev", dev=prod)  # the same name, as in the files of many tools
    for command in ("destroy", "refresh", "up"):
        shown = kernel.run(f"stack.{command}()", fails=None)
        assert prods_secret() and 'is deployed in context "dev"' in shown.error

    kubeconfig(file, "prod", dev=cluster, prod=prod)
    assert 'in context "dev"' in kernel.run("stack.destroy()").text
    assert prods_secret() and uids("secrets") == {}


@pytest.mark.whole
def test_so_it_does_after_a_switch_of_context(notebook, tmp_path, cluster, prod, prods_secret):
    """A provider of the notebook's own reads the file itself, so there the command is refused."""
    file = tmp_path / "kubeconfig"
    kernel = notebook(KUBECONFIG=kubeconfig(file, "dev", dev=cluster, prod=prod))
    provider = "k.provider('p', namespace=os.environ['NAMESPACE']).create()"
    kernel.run(f"with k.scope(provider={provider}): {SECRET}\nstack.up()")
    kubeconfig(file, "prod", dev=cluster, prod=prod)
    shown = kernel.run("stack.destroy()", fails=None)
    assert prods_secret() and 'now leads to context "prod"' in shown.error
    assert "deleted none" in kernel.run("stack.destroy(forget=True)").text
    assert kernel.run("stack.destroy()").text.endswith("no changes\n") and prods_secret()


@pytest.mark.whole
def test_a_stack_with_no_notes_is_known_by_its_uids(
    notebook, tmp_path, cluster, prod, prods_secret
):
    """As one that an earlier release deployed."""
    file = tmp_path / "kubeconfig"
    kernel = notebook(KUBECONFIG=kubeconfig(file, "dev", dev=cluster, prod=prod))
    kernel.run(f"{SECRET}; stack.up()")
    shutil.rmtree(tmp_path / "state" / ".pulumi" / "history")
    kubeconfig(file, "prod", dev=cluster, prod=prod)
    shown = kernel.run("stack.destroy()", fails=None)
    assert prods_secret() and "is deployed in another cluster" in shown.error
    kubeconfig(file, "dev", dev=cluster, prod=prod)
    assert kernel.run("stack.destroy()").text.endswith("1 deleted\n")


@pytest.mark.whole
def test_another_notebook_is_refused_unless_it_shares(notebook, tmp_path, uids):
    notebook(JPY_SESSION_NAME=str(write(tmp_path / "a.ipynb", "{}"))).run("claim('a'); stack.up()")
    before = uids()
    elsewhere = notebook(tmp_path / "other")
    beside = notebook(JPY_SESSION_NAME=str(write(tmp_path / "b.ipynb", "{}")))
    for kernel in (elsewhere, beside):
        for cell in ("stack.destroy()", "claim('a', 'ReadWriteMany'); stack.up()"):
            shown = kernel.run(cell, fails=None)
            assert uids() == before and 'k.notebook("dev", shared=True)' in shown.error

    elsewhere.run(FIRST % ", shared=True")
    assert "PersistentVolumeClaim/a\n" in elsewhere.run("stack.destroy()", fails=True).error
    assert uids() == before
    elsewhere.run("claim('a'); stack.destroy()")
    assert uids() == {}


OPTIONAL_CLAIM = """
    {{- if .Values.persistence }}
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: "{{ .Release.Name }}-data"}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    {{- end }}
    ---
    {apiVersion: v1, kind: ConfigMap, metadata: {name: "{{ .Release.Name }}"}}
"""


@pytest.fixture
def chart(tmp_path):
    write(tmp_path / "chart" / "Chart.yaml", "apiVersion: v2\nname: chart\nversion: 1.0.0")
    write(tmp_path / "chart" / "templates" / "all.yaml", OPTIONAL_CLAIM)


@pytest.mark.whole
def test_a_claim_goes_only_if_the_call_names_it(notebook, uids, chart, namespace):
    kernel = notebook()
    in_chart = "k.helm_chart('db', chart='./chart', values=dict(%s=True)).create()"
    base = f"data = claim('a'); {in_chart % 'persistence'}"
    kernel.run(f"{base}; stack.up()")
    before = uids()
    for cell, says in {
        "claim('a', 'ReadWriteMany')": "PersistentVolumeClaim/a: replaced",
        "claim('a', metadata=dict(namespace='default'))": "PersistentVolumeClaim/a: replaced",
        in_chart % "persistance": f"PersistentVolumeClaim/db:{namespace}/db-data: deleted",
    }.items():
        shown = kernel.run(f"{base}\n{cell}\nstack.up(delete=True)", fails=None)
        assert uids() == before and says in shown.error

    kernel.run("stack." + shown.error.rpartition("call ")[2].removesuffix("."))
    (kept,) = uids().items()
    assert kept in before.items()
    kernel.run("data = claim('a', 'ReadWriteMany'); stack.up(delete=data)")
    assert len(uids()) == 1 and kept not in uids().items()


def test_a_forgotten_claim_does_not_go_along_with_its_owner(notebook, uids):
    owner = "owner = k.config_map('owner', metadata=dict(name='owner'), data=dict(a='%s')).create()"
    kernel = notebook()
    kernel.run(owner % 1 + "; claim('a', metadata=dict(owner_references=[owner])); stack.up()")
    before = uids()
    kernel.run(FIRST % "")
    shown = kernel.run(owner % 2 + "; stack.up(delete=True)", fails=None)
    assert uids() == before and "PersistentVolumeClaim/a: deleted" in shown.error


def test_so_it_is_with_the_claim_of_a_release(notebook, uids, chart, pulumi_env):
    helm = path_with_helm("3").partition(os.pathsep)[0]
    kernel = notebook(PATH=f"{pulumi_env['PATH']}{os.pathsep}{helm}")
    release = "k.helm_release('db', chart='./chart', values=dict(%s=True)).create(); stack.up()"
    kernel.run(release % "persistence")
    before = uids()
    kernel.run(release % "other=1, persistence")
    shown = kernel.run(release % "persistance", fails=None)
    assert uids() == before and "Helm would delete PersistentVolumeClaim/db-" in shown.error
    kernel.run("os.environ['PATH'] = os.environ['PATH'].rpartition(os.pathsep)[0]")
    assert "only a working helm" in kernel.run(release % "persistence", fails=True).error
    error = kernel.run("stack.remove('Release/db'); stack.up()", fails=True).error
    assert uids() == before and "Release/db: deleted, with PersistentVolumeClaim/db-" in error


def test_and_with_those_of_a_stateful_set_that_deletes_them(notebook, cluster, namespace):
    cell = """
        with k.stateful_set("db") as db, db.pod(labels=dict(app="db")) as pod:
            pod.containers(name="a", image="a")
            db.spec(replicas=%s, service_name="%s")
            db.spec().persistent_volume_claim_retention_policy(
                when_deleted="Delete", when_scaled="Delete"
            )
            with db.spec().volume_claim_templates(metadata=dict(name="data")) as template:
                template.spec(access_modes="ReadWriteOnce").resources().requests(storage="1Gi")
        stack.up()
    """
    kernel = notebook()
    kernel.run(cell % (2, "a"))
    claims = ["get", "pvc", "-n", namespace, "-o", "jsonpath={.items[*].metadata.uid}"]
    before = cluster.kubectl(*claims)
    for change, says in {(1, "a"): "may be scaled down", (2, "b"): "with its claims"}.items():
        assert says in kernel.run(cell % change, fails=True).error
    assert cluster.kubectl(*claims) == before and len(before.split()) == 2


@pytest.mark.any_sdk
def test_a_crd_is_not_deleted_while_one_of_its_objects_is_kept(notebook, uids):
    definition = json.loads(json.dumps(CRD).replace("a.example", "kept.example"))
    kernel = notebook()
    kernel.run(f"""
        crd = k.custom_resource_definition("crd", {definition}).create()
        with k.scope(depends_on=crd):
            k.custom_resource("a", "kept.example/v1", "A").create()
        stack.up()
    """)
    before = uids("as.kept.example")
    cell = "k.custom_resource('a', 'kept.example/v1', 'A').create(); stack.remove(crd); stack.up()"
    shown = kernel.run(cell, fails=None)
    assert 'would delete A "a" too' in shown.error and uids("as.kept.example") == before


def test_a_retained_claim_does_not_go_with_its_namespace(notebook, cluster, namespace):
    kernel = notebook()
    kernel.run(f"""
        with k.scope(exact_names=True):
            ns = k.namespace("{namespace}-own").create()
        with k.scope(namespace=ns, retain_on_delete=True):
            data = claim("a")
        stack.up()
    """)
    before = cluster.uids(f"{namespace}-own", "pvc")
    for cell in ("stack.destroy()", "stack.remove(data, ns); stack.up()"):
        shown = kernel.run(cell, fails=None)
        assert cluster.uids(f"{namespace}-own", "pvc") == before != {}
        assert 'would delete PersistentVolumeClaim "a" too' in shown.error


def test_a_block_that_lost_its_create_is_refused(notebook, cluster, namespace):
    kernel = notebook()
    kernel.run("k.config_map('a', data=dict(a='old')).create()")
    kernel.run("k.config_map('a', data=dict(a='new'))")
    shown = kernel.run("stack.up()", fails=None)
    assert cluster.live(namespace, "configmaps") == {} and "has the older one" in shown.error


def test_an_event_that_the_sdk_drops_stops_the_update(notebook, uids):
    kernel = notebook()
    kernel.run("claim('a'); stack.up()")
    before = uids()
    kernel.run(FIRST % "")
    kernel.run("""
        from pulumi.automation import EngineEvent
        read = EngineEvent.from_json
        def without_deletions(data):
            is_one = data.get("resourcePreEvent", {}).get("metadata", {}).get("op") == "delete"
            return read({"sequence": 0, "timestamp": 0} if is_one else data)
        EngineEvent.from_json = without_deletions
    """)
    shown = kernel.run("stack.up()", fails=None)
    assert uids() == before and 'of 1 steps "delete"' in shown.error


WAITING = """
    with k.deployment("web") as web, web.pod(labels=dict(app="web")) as pod:
        pod.containers(name="a", image="a")
        pod.node_selector(%s)
"""


def children_of(process):
    listed = subprocess.run(["pgrep", "-P", str(process), "pulumi"], capture_output=True).stdout
    return [found for child in map(int, listed.split()) for found in (child, *children_of(child))]


@pytest.mark.parametrize(
    ("is_killed", "then"), [(False, "destroy"), (True, "destroy"), (True, "up")]
)
def test_a_creation_that_is_cut_short_is_finished_or_removed(notebook, uids, is_killed, then):
    """A second interrupt ends the CLI, which may have saved by then. A killed one has not."""

    def cut_short(text):
        if "waiting for Deployment" in text and not stopped:
            stopped.append(True)
            processes = children_of(own) if is_killed else []
            for process in processes:
                os.kill(process, signal.SIGSTOP)
            kernel.interrupt()
            kernel.interrupt()
            for process in processes:
                os.kill(process, signal.SIGKILL)

    kernel, stopped = notebook(), []
    own = int(kernel.run("print(os.getpid())").text)
    kernel.run(WAITING % "dict(no='such-node')")
    error = kernel.run("stack.up()", fails=True, on_text=cut_short).error
    before = uids("deployments")
    kernel.run(WAITING % "None")
    kernel.run(f"stack.{then}()")
    assert len(before) == 1 and uids("deployments") == (before if then == "up" else {})
    assert 'the creation of Deployment "web" was cut short' in error or not is_killed
