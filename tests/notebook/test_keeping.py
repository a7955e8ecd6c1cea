"""What a notebook keeps when its cells run again, fail, or hold what it cannot deploy."""

import asyncio
import json
import sys

import pulumi
import pytest
from pulumi.runtime._callbacks import _CallbackServicer
from pulumi_kubernetes.core.v1 import ConfigMap

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl._dsl.runs.run import Draft
from pulumi_k8s_dsl._tools.notebook.state.clusters import cluster_of
from pulumi_k8s_dsl.api.core.v1 import ContainerArgsBuilder
from pulumi_k8s_dsl.testing import render

from ..support import here, python, write
from .kernel import kernel_in
from .support import deployed, exported


def web(labels, name=None):
    with k.deployment("web", metadata={"name": name}) as deployment:
        deployment.pod(labels=labels).containers(name="app", image="web")
    return deployment


def test_a_block_replaces_that_of_its_kind_and_name(stack):
    k.config_map("a", data={"v": "1"}).create()
    k.secret("a").create()
    k.custom_resource("a", "other.example/v1", "Secret").create()
    k.config_map("a", data={"v": "2"}).create()
    manifests = deployed(stack)
    assert [one["kind"] for one in manifests] == ["ConfigMap", "Secret", "Secret"]
    assert manifests["ConfigMap", "a"]["data"] == {"v": "2"}


def test_references_and_selectors_follow(stack):
    first = web({"app": "one", "tier": "front"})
    with k.service("web") as service:
        service.spec(selector=first).ports(port=80)
    with k.horizontal_pod_autoscaler("web") as hpa:
        hpa.spec(scale_target_ref=first, max_replicas=2)
    assert service.to_dict()["spec"]["selector"] == {"app": "one", "tier": "front"}
    web({"app": "two"}, name="renamed")
    _, service, hpa = deployed(stack)
    assert service["spec"]["selector"] == {"app": "two"}
    assert hpa["spec"]["scaleTargetRef"]["name"] == "renamed"


def test_a_block_may_refer_to_one_that_came_after_its_first_run(stack):
    k.lease("a").create()
    ns = k.namespace("late").create()
    with pytest.warns(k.DslWarning, match="replaces the one of .* in another namespace"):
        k.lease("a", metadata={"namespace": ns}).create()
    assert deployed(stack).options("Lease").depends_on == ["Namespace/late"]


def test_a_circle_is_an_error(stack):
    a = k.lease("a").create()
    with k.scope(depends_on=a):
        b = k.lease("b").create()
    with k.scope(depends_on=b):
        k.lease("a").create()
    with pytest.raises(k.UsageError, match="Lease/a -> Lease/b -> Lease/a"):
        stack.up()


def test_a_default_is_applied_when_its_block_runs(stack):
    cpu = "1"

    def sized(c: ContainerArgsBuilder):
        c.resources().requests(cpu=cpu)

    with k.scope(defaults=sized):
        web({"app": "web"})
    cpu = "2"
    (container,) = deployed(stack)[0]["spec"]["template"]["spec"]["containers"]
    assert container["resources"] == {"requests": {"cpu": "1"}}


def raising_block():
    with k.lease("a"):
        raise KeyError


@pytest.mark.parametrize(
    "cell",
    [
        lambda: k.lease("a", spce={}).create(),
        lambda: k.lease("a").spec(holder="x"),
        lambda: k.lease("a", spec={"lease_duration_seconds": 0}).create(),
        raising_block,
    ],
)
def test_an_older_block_is_not_deployed_in_place_of_one_that_failed(stack, cell):
    k.lease("a").create()
    with pytest.raises((k.DslError, KeyError)):
        cell()
    with pytest.raises(k.UsageError, match=f"failed when it last ran.*from .*{here(-3)}"):
        stack.up()
    k.lease("a").create()
    assert "no findings" in stack._repr_mimebundle_()["text/plain"]


def test_a_block_that_is_not_created_is_named(stack):
    k.lease("forgotten")
    k.lease("only-a-value").build()
    _, finding = stack._repr_mimebundle_()["text/plain"].splitlines()
    assert f'{here(-3)}  Lease "forgotten" is left out' in finding


def test_remove(stack):
    ns = k.namespace("a").create()
    k.lease("a", metadata={"namespace": ns}).create()
    with pytest.raises(k.UsageError, match="Lease/a refers to Namespace/a; nothing is removed"):
        stack.remove(ns)
    assert len(deployed(stack)) == 2
    stack.remove(ns, "Lease/a")
    assert deployed(stack) == []
    k.lease("b", metadata={"namespace": ns}).create()
    with pytest.raises(k.UsageError, match="refers to Namespace/a, which is not in the stack"):
        stack.up()
    stack.remove(k.lease("other").create())
    with pytest.raises(k.WrongType, match="True or False"):
        stack.destroy(forget="no")


def test_the_plain_sdk_is_not_left_out_in_silence(stack):
    with pytest.warns(k.DslWarning, match='ConfigMap "plain" is left out'):
        plain = ConfigMap("plain")
    with pytest.raises(k.UsageError, match='uses ConfigMap "plain"'), k.scope(depends_on=plain):
        k.lease("a").create()
    with pytest.raises(k.UsageError, match='uses ConfigMap "plain"'), k.pod("a") as pod:
        pod.spec().containers(name="a", image="a").env_from().config_map_ref(name=plain)


def test_without_its_probe_a_component_is_refused(stack, monkeypatch):
    pulumi.runtime.settings.ROOT.set(None)
    with monkeypatch.context() as broken:
        broken.delattr(pulumi.resource, "DependencyResource")
        stack = k.notebook("dev")
    k.lease("a").create()
    component = pulumi.ComponentResource("a:b:C", "c")
    with pytest.raises(k.UsageError, match='uses C "c"'), k.scope(parent=component):
        k.lease("b").create()
    assert len(deployed(stack)) == 1


def test_it_does_without_the_clean_up_of_earlier_runs(stack, monkeypatch):
    monkeypatch.setattr(_CallbackServicer, "_servicers", [None])
    monkeypatch.setattr(_CallbackServicer, "shutdown", lambda: asyncio.sleep(0))
    k.lease("a").create()
    manifests = deployed(stack)
    assert len(manifests) == 1 and "switched off the clean-up" in manifests.messages[0]


def test_an_output_with_no_value_is_an_error_at_its_line(stack):
    chart = k.helm_chart("a", chart="./a").create()
    k.config_map("a", data={"url": pulumi.Output.concat("x", chart.find(k.service).name)}).create()
    with pytest.raises(k.UsageError, match=f'{here(-1)}  ConfigMap "a" data.url: is an Output'):
        stack.preview()


def test_a_missing_cli_is_explained(stack, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(k.UsageError, match=r"not on the PATH.*get\.pulumi\.com"):
        stack.preview()


def test_it_is_not_for_a_program():
    with pytest.raises(k.UsageError, match="Pulumi is running already"):
        render(lambda: k.notebook("dev"))


def test_where_the_state_is(stack, tmp_path, monkeypatch, capsys):
    def backend(**options):
        k.notebook("dev", **options)
        return capsys.readouterr().out.split()[-1]

    local = f"file://{tmp_path}/.pulumi-notebook"
    assert backend() == local
    write(tmp_path / "home" / "credentials.json", json.dumps({"current": "s3://team"}))
    assert backend() == "s3://team"
    (tmp_path / ".pulumi-notebook").mkdir()
    assert backend() == local
    monkeypatch.setenv("PULUMI_BACKEND_URL", "gs://other")
    assert backend() == "gs://other"
    assert backend(backend="file:///given") == "file:///given"
    assert (
        backend(backend="./state") == backend(backend="file://state") == f"file://{tmp_path}/state"
    )


def test_cells_can_read_the_config(stack):
    k.notebook("dev", config={"replicas": 3})
    assert pulumi.Config().require_int("replicas") == 3
    with pytest.raises(k.WrongType, match="no secret"):
        k.notebook("dev", config={"a": pulumi.Output.secret("b")})


def test_the_cluster_is_named_from_the_kubeconfig(tmp_path, monkeypatch):
    first = write(tmp_path / "a", "current-context: one\nusers: [{user: {token: hidden}}]")
    text = """
        current-context: two
        contexts: [{name: one, context: {cluster: x}}, {name: two, context: {cluster: y}}]
        clusters: [{name: x, cluster: {server: "https://x"}}, {name: y, cluster: {server: "https://y"}}]
    """
    second = write(tmp_path / "b", text)
    monkeypatch.setenv("KUBECONFIG", f"{tmp_path}/absent:{first}:{second}")
    assert str(cluster_of({})) == 'context "one" (https://x)'
    assert str(cluster_of({"context": "two"})) == 'context "two" (https://y)'
    assert str(cluster_of({"kubeconfig": second.read_text()})) == 'context "two" (https://y)'
    assert str(cluster_of({"context": "three"})) == 'context "three" (which the kubeconfig lacks)'
    assert "unknown cluster" in str(cluster_of({"kubeconfig": "a: [\nhidden"}))


def test_secrets_become_config(stack):
    k.secret("db", string_data={"password": "hunter2"}).create()
    other = {"apiVersion": "v1", "kind": "Secret", "stringData": {"a": "hunter5"}}
    k.config_group("group", objs=[other]).create()
    k.provider("east", kubeconfig="token: hunter3").create()
    k.helm_release("r", chart="r", repository_opts={"password": "hunter4"}).create()
    k.lease("a", spec={"lease_duration_seconds": pulumi.Output.secret(777)}).create()
    program, _ = exported(stack)
    assert "hunter" not in program and "777" not in program
    assert '"password": config.require_secret("db-password")' in program


def test_export_refuses_what_it_would_lose(stack, tmp_path):
    with pytest.raises(k.UsageError, match="no blocks"):
        stack.export("project")
    with k.lease("a") as lease:
        lease.opts(transformations=lambda args: None)
    with pytest.raises(k.UsageError, match="cannot write its transformations"):
        stack.export("project")
    assert not (tmp_path / "project").exists()
    write(tmp_path / "mine" / "notes.txt", "mine")
    with pytest.raises(k.UsageError, match="only into a new folder"):
        stack.export("mine")


def test_a_program_does_not_load_it():
    code = "import sys, pulumi_k8s_dsl as k; k.lease('a').create(); print([*sys.modules])"
    loaded = python("-c", code).stdout
    assert "._dsl" in loaded and "._tools" not in loaded and "._helm" not in loaded


def test_in_a_kernel(tmp_path):
    with kernel_in(tmp_path) as kernel:
        kernel.run("import pulumi, pulumi_k8s_dsl as k; stack = k.notebook('dev')")
        shown = kernel.run("""
            k.config_map("<b>|x", metadata={"name": "a"}).create()
            k.secret("db", string_data={"a": pulumi.Output.secret("hunter2")}).create()
            with k.pod("web") as pod, pod.spec().containers(name="a", image="a") as c:
                c.env_vars(A=k.secret_key("db", "b"))
            stack
        """)
        assert '| ConfigMap "&#60;b&#62;&#124;x" | cell 2, line 1 |' in shown.markdown
        assert "cell 2, line 4" in shown.text and "```mermaid" in shown.markdown
        error = kernel.run('x = "hunter2"\nk.lease("a").spec(holder="x")', fails=True).error
        assert error.startswith('UnknownField: cell 3, line 2  Lease "a"') and "\n" not in error
        twice = kernel.run('k.lease("b").create()\nk.lease("b").create();').text
        assert "replaces the one of cell 4, line 1" in twice
        assert "replaces" not in kernel.run('k.lease("b").create();').text
        assert "hunter2" not in kernel.everything


def test_a_cell_that_fails_before_its_block_leaves_no_older_one_to_deploy(tmp_path, monkeypatch):
    from IPython.core.interactiveshell import InteractiveShell

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Draft, "keeper", None)
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # the shell takes it
    shell, block = InteractiveShell.instance(), "k.config_map('a').create()"
    try:
        shell.run_cell("import pulumi_k8s_dsl as k; stack = k.notebook('dev', backend='state')")
        shell.run_cell(block, cell_id="one")
        shell.run_cell("1 / 0", cell_id="other")
        check = shell.user_ns["stack"]._keeper.check_last_builders
        check(print)
        shell.run_cell(f"missing\n{block}", cell_id="one")
        with pytest.raises(k.UsageError, match='the cell of ConfigMap "a" failed'):
            check(print)
        shell.run_cell(block, cell_id="one")
        check(print)
    finally:
        InteractiveShell.clear_instance()
        pulumi.runtime.settings.ROOT.set(None)


@pytest.mark.parametrize(
    ("version", "options", "says"),
    [
        ("3.124.0", {}, "a notebook needs the Pulumi CLI 3.125 or newer"),
        ("3.125.0", {"replacement_trigger": 1}, "replacement_trigger needs the Pulumi CLI 3.208"),
    ],
)
def test_a_cli_that_is_too_old_is_refused(stack, tmp_path, monkeypatch, version, options, says):
    write(tmp_path / "bin" / "pulumi", f"#!/bin/sh\necho v{version}").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    k.lease("a", opts=pulumi.ResourceOptions(**options)).create()
    with pytest.raises(k.UsageError, match=says):
        stack.up()


def test_a_block_with_an_alias_takes_the_place_of_the_one_that_it_names(stack):
    k.lease("old").create()
    k.lease("new", opts=pulumi.ResourceOptions(aliases=[pulumi.Alias(name="old")])).create()
    assert [one["metadata"]["name"] for one in deployed(stack)] == ["new"]
