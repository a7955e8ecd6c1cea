"""`testing.render`, and the recording behind it."""

import asyncio
import os
import sys
from concurrent.futures import ThreadPoolExecutor

import pulumi
import pytest
from pulumi import Output
from pulumi_kubernetes.apiextensions import v1 as extensions
from pulumi_kubernetes.core import v1 as core

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.testing import render

from ..support import (
    EXAMPLES,
    PROGRAMS,
    documents,
    here,
    is_newest_sdk,
    with_and_without_the_sdk,
    write,
)

PROJECTS = sorted(EXAMPLES.glob("*/Pulumi.yaml"))
PROJECTS = [p for p in PROJECTS if is_newest_sdk() or p.parent.name != "dynamic_resources"]


def one_lease():
    k.lease("x", spec={"lease_duration_seconds": 15}).create()


def test_a_function_gives_its_manifests():
    assert render(one_lease) == [
        {
            "apiVersion": "coordination.k8s.io/v1",
            "kind": "Lease",
            "metadata": {"name": "x"},
            "spec": {"leaseDurationSeconds": 15},
        }
    ]


@pytest.mark.parametrize("program", [EXAMPLES / "shop", PROGRAMS / "shop_args.py"])
def test_the_shop_renders_to_its_yaml(program):
    assert render(program, secrets="reveal") == documents((PROGRAMS / "shop.yaml").read_text())


def test_look_up_by_kind_and_name():
    manifests = render(EXAMPLES / "priority_classes")
    assert manifests["PriorityClass", "critical"]["value"] == 1_000_000
    assert manifests.get("Job")["metadata"]["name"] == "nightly-report"
    assert len(manifests.all("PriorityClass")) == 4
    with pytest.raises(KeyError, match=r"no manifests match Job.*Job/nightly-report"):
        manifests["Job", "other"]
    with pytest.raises(KeyError, match="2 manifests match"):
        manifests["PriorityClass", "batch"]


def test_order_is_that_of_declaration_and_integers_stay_integers():
    def program():
        late = Output.from_input(asyncio.sleep(0.05, "late"))
        core.ConfigMap("first", data={"a": late})
        k.config_map("second").create()
        core.Service("third", spec={"ports": [{"port": 80}]})

    manifests = render(program)
    assert [m["metadata"]["name"] for m in manifests] == ["first", "second", "third"]
    assert type(manifests[2]["spec"]["ports"][0]["port"]) is int


def test_crd_extensions_have_dashes():
    def program():
        schema = extensions.JSONSchemaPropsArgs(x_kubernetes_preserve_unknown_fields=True)
        version = {"name": "v1", "schema": {"open_apiv3_schema": schema}}
        extensions.CustomResourceDefinitionPatch(
            "x", metadata={"name": "as.a.example"}, spec={"versions": [version]}
        )

    assert render(program)[0]["spec"]["versions"][0]["schema"] == {
        "openAPIV3Schema": {"x-kubernetes-preserve-unknown-fields": True}
    }


def needs_a_deployment():
    service = k.service("web", spec={"ports": [{"port": 80}]}).create().resource
    password = pulumi.CustomResource("random:index:Password", "db", {"result": None})
    k.config_map("x").data(
        name=service.metadata.apply(lambda metadata: metadata.name),
        url=Output.format("http://{}", service.spec.cluster_ip),
        address=service.status.load_balancer.ingress[0].ip,
        password=password.result,
        region=pulumi.runtime.invoke_output("cloud:index:region", {}).apply(lambda r: r["name"]),
    ).create()


def test_what_only_a_deployment_knows_is_reported_by_path():
    manifests = render(needs_a_deployment)
    assert manifests["ConfigMap", "x"]["data"] == {
        "name": "web",
        "url": "http://[unknown]",
        **dict.fromkeys(["address", "password", "region"], "[unknown]"),
    }
    paths = ["address", "password", "region", "url"]
    assert manifests.unknowns == [f'ConfigMap "x" data.{path}' for path in paths]
    assert manifests.skipped == ['random:index:Password "db"', "cloud:index:region()"]


def test_stand_ins_take_the_place_of_unknowns():
    balancer = {"loadBalancer": {"ingress": [{"ip": "192.0.2.1"}]}}
    stand_ins = {
        "Service/web": {"spec": {"clusterIP": "10.0.0.1"}, "status": balancer},
        "Password/db": {"result": "p"},
        "cloud:index:region": {"name": "north"},
    }
    manifests = render(needs_a_deployment, stand_ins=stand_ins)
    assert sorted(manifests["ConfigMap", "x"]["data"].values()) == [
        *("192.0.2.1", "http://10.0.0.1", "north", "p", "web")
    ]
    assert "clusterIP" not in manifests["Service", "web"]["spec"]
    with pytest.raises(k.RenderError, match='"Service/wbe": the program asks for no such'):
        render(one_lease, stand_ins={"Service/wbe": {}})


def test_an_existing_object_is_known_by_its_id():
    def program():
        secret = k.secret.get("tls", "edge/wildcard")
        k.service_account("x", image_pull_secrets=secret).create()

    assert [manifest["imagePullSecrets"] for manifest in render(program)] == [
        [{"name": "wildcard"}]
    ]


@pytest.mark.parametrize(
    "second", [lambda: k.config_map("x").create(), lambda: core.ConfigMap("x")]
)
def test_duplicate_urn_is_an_error_with_both_lines(second):
    def program():
        k.config_map("x").create()
        second()

    with pytest.raises(k.RenderError, match=rf"duplicate URN.*{here(-3)}"):
        render(program)


def test_config_comes_from_the_project_the_stack_and_the_caller(tmp_path):
    write(
        tmp_path / "Pulumi.yaml",
        """
        name: app
        main: src
        config:
          plain: {default: 1.10}
          typed: {type: string, default: from-project}
          given: from-project
        """,
    )
    stack = "config:\r\n  app:flag: true\r\n  app:map: {a: [1]}\r\n  app:token: {secure: abc}\r\n"
    (tmp_path / "Pulumi.prod.yaml").write_bytes(f"\ufeff---\r\n# ours\r\n{stack}---\r\n".encode())
    write(
        tmp_path / "src" / "__main__.py",
        """
        import pulumi, pulumi_k8s_dsl as k
        keys = ["plain", "typed", "given", "flag", "map", "token"]
        data = {key: pulumi.Config().get(key) for key in keys}
        k.config_map(pulumi.get_stack(), data=data).create()
        """,
    )
    assert render(tmp_path, stack="prod", config={"given": 3})["ConfigMap", "prod"]["data"] == {
        "plain": "1.1",
        "typed": "from-project",
        "given": "3",
        "flag": "true",
        "map": '{"a":[1]}',
        "token": "[unknown]",
    }


def test_nothing_is_left_behind(tmp_path):
    write(tmp_path / "helper.py", "import pulumi_k8s_dsl as k\nk.lease('from-helper').create()")
    program = write(tmp_path / "app.py", "import helper")

    def state():
        with ThreadPoolExecutor(1) as thread:
            monitor = thread.submit(pulumi.runtime.settings.get_monitor).result()
        return os.getcwd(), sys.path[:], sys.argv, monitor

    before = state()
    assert [len(render(program, config={"a": "b"})) for _ in range(3)] == [1, 1, 1]
    assert state() == before
    assert pulumi.Config("project").get("a") is None


def test_it_works_in_a_running_loop_a_scope_and_several_threads():
    async def inside():
        with k.scope(namespace="outside"):
            return render(one_lease)

    with ThreadPoolExecutor(4) as threads:
        results = list(threads.map(lambda _: asyncio.run(inside()), range(8)))
    assert [[m["metadata"] for m in result] for result in results] == [[{"name": "x"}]] * 8


def test_a_logged_error_fails_the_render():
    with pytest.raises(k.RenderError, match="no good"):
        render(lambda: pulumi.log.error("no good"))


def labelled(value):
    def change(args):
        if args.type_.startswith("kubernetes:"):
            metadata = {**(args.props.get("metadata") or {}), "labels": {"by": value}}
            props = {**args.props, "metadata": metadata}
            return pulumi.ResourceTransformationResult(props, args.opts)

    return change


def observed():
    before = k.namespace("before").create()
    with k.scope(namespace=before):
        k.lease("own").apply(lambda l: l.opts(transformations=labelled("own"))).create()
        k.lease("engine").apply(lambda l: l.opts(transforms=labelled("engine"))).create()
        options = pulumi.ResourceOptions(transformations=[labelled("parent")])
        with k.scope(parent=pulumi.ComponentResource("a:b:C", "c", None, options)):
            k.lease("child").create()
        k.lease("adopted").apply(lambda l: l.opts(parent=before)).create()
        k.lease("child").create()
        numbers = {"whole": 2.0, "part": 0.5, "none": None, "large": k.unchecked(2**53 + 1)}
        k.custom_resource("numbers", "a.io/v1", "A", spec=numbers).create()
    pulumi.runtime.register_stack_transformation(labelled("stack"))
    k.config_map("after", data={"was": before.resource.metadata.labels.apply(str)}).create()


def test_transformations_and_parents_have_their_effect():
    manifests = render(observed)
    assert [(m["metadata"]["name"], m["metadata"].get("labels")) for m in manifests] == [
        ("before", None),
        ("own", {"by": "own"}),
        ("engine", {"by": "engine"}),
        ("child", {"by": "parent"}),
        ("adopted", None),
        ("child", None),
        ("numbers", None),
        ("after", {"by": "stack"}),
    ]
    assert manifests["ConfigMap", "after"]["data"] == {"was": "None"}


def stack_transform():
    k.lease("before").create()
    pulumi.runtime.register_resource_transform(labelled("stack"))
    k.lease("after").create()


@pytest.mark.parametrize(
    "program",
    [observed, stack_transform, needs_a_deployment, *PROJECTS],
    ids=lambda program: program.__name__ if callable(program) else program.parent.name,
)
def test_skipping_registration_changes_nothing(program):
    skipped, registered = with_and_without_the_sdk(program)
    assert skipped.to_yaml() == registered.to_yaml() != ""
    assert skipped._printed() == registered._printed()
    by_id = dict.fromkeys(["_incomplete", "_with_secrets"])
    assert vars(skipped) | by_id == vars(registered) | by_id


def test_an_object_takes_the_namespace_of_its_provider():
    def program(provider):
        with k.scope(provider=provider):
            account = k.service_account("a").create()
            role = k.cluster_role("r").create()
            k.role_binding("b", role_ref=role, subjects=account).create()
            k.custom_resource("c", "a.io/v1", "A", namespaced=False).create()
            k.lease("own", metadata={"namespace": "own"}).create()

    for manifests in (
        render(lambda: program(k.provider("p", namespace="blue").create())),
        render(lambda: program(None), config={"kubernetes:namespace": "blue"}),
    ):
        namespaces = [manifest["metadata"].get("namespace") for manifest in manifests]
        assert namespaces == ["blue", None, "blue", None, "own"]
        assert manifests.get("RoleBinding")["subjects"][0]["namespace"] == "blue"


def test_a_components_method_is_unknown_unless_it_has_a_stand_in():
    def program():
        cluster = pulumi.ComponentResource("eks:index:Cluster", "c", remote=True)
        called = pulumi.runtime.call("eks:index:Cluster/getName", {}, cluster)
        k.config_map("x", data={"name": called["result"]}).create()

    manifests = render(program)
    assert manifests[0]["data"] == {"name": "[unknown]"}
    assert "eks:index:Cluster/getName()" in manifests.skipped
    manifests = render(program, stand_ins={"eks:index:Cluster/getName": {"result": "a"}})
    assert manifests[0]["data"] == {"name": "a"}


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: k.custom_resource("x", "a.io/v1", "A", spec={"a": pulumi.StringAsset("a")}),
        lambda: k.secret("x", data=k.unchecked(["a"])).create(),
        lambda: k.config_map("x", data={"a": Output.format("{0}", k.lease("y").create())}).create(),
        lambda: k.config_map("x", data=Output.all(a=Output.format("{0}", core.Pod("y")))).create(),
    ],
)
def test_what_is_no_value_is_an_error_at_its_line(mistake):
    with pytest.raises(k.WrongType, match=f"test_render.py:{mistake.__code__.co_firstlineno} "):
        render(mistake)


def test_an_asset_in_a_plain_resource_is_refused():
    def program():
        core.ConfigMap("x", data={"a": pulumi.StringAsset("a")})

    with pytest.raises(k.RenderError, match=r'ConfigMap "x" data\.a: .* asset'):
        render(program)
