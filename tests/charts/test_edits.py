"""`edit` and `find` need no tool where the objects come from YAML."""

import copy
import json
import sys
from pathlib import Path

import pulumi
import pytest

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.testing import render

from ..deploy.test_same_requests import assert_same
from ..support import EXAMPLES, documents, here, python, render_despite_errors, requests_of, write
from .support import WEB, expanded, run

ORIGINAL = documents(WEB)
SERVER = ("spec", "template", "spec", "containers", 0)
POD = SERVER[:3]
GONE = object()


def edited(change, factory=k.deployment, name=None, **options):
    def program():
        with k.config_group("g", yaml=WEB) as group, group.edit(factory, name) as one:
            change(one)

    return expanded(program, secrets="reveal", **options)


def server(d):
    return d.pod().containers("server")


def late(value):
    return pulumi.Output.from_input(value)


A, B = ORIGINAL[0]["spec"]["template"]["spec"]["containers"][0]["env"]
HTTP = {"name": "http", "containerPort": 80}
CHANGES = {
    "a value": (lambda d: d.spec(replicas=3), ("spec", "replicas"), 3),
    "a None": (lambda d: d.spec(replicas=None), ("spec", "replicas"), GONE),
    "a map": (
        lambda d: d.metadata().labels(a=None, c="3"),
        ("metadata", "labels"),
        {"b": "2", "c": "3"},
    ),
    "a map that was cleared": (
        lambda d: d.metadata().labels(None).labels(c="3"),
        ("metadata", "labels"),
        {"c": "3"},
    ),
    "no key of no map": (lambda d: d.metadata().annotations(a=None), ("spec", "replicas"), 1),
    "a block": (
        lambda d: server(d).resources().limits(memory="1Gi"),
        (*SERVER, "resources"),
        {"limits": {"cpu": "1", "memory": "1Gi"}},
    ),
    "a whole block": (lambda d: server(d).resources({}), (*SERVER, "resources"), {}),
    "items": (lambda d: server(d).args("--c"), (*SERVER, "args"), ["--a", "--b", "--c"]),
    "a list": (lambda d: server(d).args(["--c"]).args("--d"), (*SERVER, "args"), ["--c", "--d"]),
    "an item with a known key": (
        lambda d: d.pod().containers(name="server", image="web:2"),
        (*SERVER, "image"),
        "web:2",
    ),
    "a dict with a known key": (
        lambda d: d.pod().containers({"name": "server", "args": ["--c"]}),
        (*SERVER, "args"),
        ["--c"],
    ),
    "another protocol": (
        lambda d: server(d).ports(container_port=80, protocol="UDP"),
        (*SERVER, "ports"),
        [HTTP, {"containerPort": 80, "protocol": "UDP"}],
    ),
    "an item by number": (
        lambda d: server(d).ports(80).host_port(8),
        (*SERVER, "ports"),
        [HTTP | {"hostPort": 8}],
    ),
    "a new key": (lambda d: server(d).name("main"), (*SERVER, "name"), "main"),
    "variables keep their places": (
        lambda d: server(d).env_vars(C="3", A="1"),
        (*SERVER, "env"),
        [{"name": "A", "value": "1"}, B, {"name": "C", "value": "3"}],
    ),
    "no variable": (lambda d: server(d).env_vars(B=None, Z=None), (*SERVER, "env"), [A]),
    "labels leave the selector": (
        lambda d: d.pod(labels={"x": "y"}),
        ("spec", "template", "metadata", "labels"),
        {"app": "web", "x": "y"},
    ),
    "remove a field": (lambda d: k.remove(server(d).resources), (*SERVER, "resources"), GONE),
    "remove by key": (lambda d: k.remove(d.pod().containers, "helper"), (*SERVER[:4], 1), GONE),
    "remove by value": (lambda d: k.remove(server(d).args, "--a"), (*SERVER, "args"), ["--b"]),
    "remove by fields": (
        lambda d: k.remove(d.pod().tolerations, {"key": "a"}),
        (*POD, "tolerations", 0),
        GONE,
    ),
    "an Output": (lambda d: d.spec(replicas=late(3)), ("spec", "replicas"), 3),
    "an Output of a map": (
        lambda d: d.metadata().labels(late({"a": "9"})),
        ("metadata", "labels", "a"),
        "9",
    ),
    "an Output of an item": (
        lambda d: server(d).args(late("--c")),
        (*SERVER, "args"),
        ["--a", "--b", "--c"],
    ),
    "an unknown field": (
        lambda d: d.spec().extra_fields({"fromTheFuture": {"more": 1}}),
        ("spec", "fromTheFuture", "more"),
        1,
    ),
    "unchecked": (lambda d: d.spec(replicas=k.unchecked(-1)), ("spec", "replicas"), -1),
}


@pytest.mark.parametrize(("change", "path", "value"), CHANGES.values(), ids=CHANGES)
def test_an_edit_changes_what_it_names_and_nothing_else(change, path, value):
    expected = inner = copy.deepcopy(ORIGINAL)
    for step in (0, *path[:-1]):
        inner = inner[step]
    if value is GONE:
        del inner[path[-1]]
    else:
        inner[path[-1]] = value
    manifests = edited(change)
    assert manifests == expected and manifests.messages == []


def test_a_sidecar_gets_its_volume_and_the_chart_waits_for_what_it_refers_to():
    def program():
        settings, other = k.config_map("settings").create(), k.lease("other").create()
        with k.config_group("g", yaml=WEB) as group:
            pod = group.edit(k.deployment).pod(restart_on_change=True)
            with pod.containers(name="side", image="side:1") as c:
                c.mount("more", "/more", config_map=settings)
                c.env_vars(A=pulumi.Output.secret("hunter2"), B=other.resource.metadata.name)

    manifests = expanded(program)
    template = manifests.get("Deployment")["spec"]["template"]
    assert template["spec"]["containers"][2]["env"] == [
        {"name": "A", "value": "[secret]"},
        {"name": "B", "value": "other"},
    ]
    assert template["spec"]["volumes"][1] == {"name": "more", "configMap": {"name": "settings"}}
    assert list(template["metadata"]["annotations"]) == ["pulumi-k8s-dsl/configmap-1"]
    assert manifests.options("ConfigGroup", "g").depends_on == ["ConfigMap/settings", "Lease/other"]


def test_a_secret_keeps_its_data_and_its_mark():
    seen = {}

    def look(args):
        seen.update(args.props if args.type_.endswith(":Secret") else {})

    def program():
        with k.config_group("g", yaml=WEB) as group:
            group.opts(transforms=look)
            group.edit(k.secret).data(user="YQ==").string_data(more="b")

    assert expanded(program, secrets="reveal").get("Secret")["data"] == {
        "password": "aHVudGVyMg==",
        "user": "YQ==",
    }
    assert all(
        "1b47061264138c4ac30d75fd1eb44270" in seen[k].values() for k in ("data", "stringData")
    )


def test_edits_come_in_order_and_before_the_users_transforms():
    def double(args):
        if args.type_.endswith(":Deployment"):
            args.props["spec"]["replicas"] *= 2
            return pulumi.ResourceTransformResult(args.props, args.opts)

    def program():
        with k.config_group("g", yaml=WEB, opts=pulumi.ResourceOptions(transforms=[double])) as g:
            g.edit(k.deployment).spec(replicas=-1)
            g.edit(k.deployment, "web").spec(replicas=3)

    assert expanded(program).get("Deployment")["spec"]["replicas"] == 6


def test_an_edit_sets_options_of_its_object():
    manifests = edited(lambda d: d.opts(ignore_changes="spec.replicas", retain_on_delete=True))
    options = manifests.options("Deployment")
    assert (options.ignore_changes, options.retain_on_delete) == (["spec.replicas"], True)
    assert options.urn.endswith(":ConfigGroup$kubernetes:apps/v1:Deployment::g:default/web")
    assert manifests == ORIGINAL and not manifests.options("Service").retain_on_delete
    with pytest.raises(k.UsageError, match=r"opts.version: cannot be set for one object"):
        edited(lambda d: d.opts(version="1"))


def test_a_child_that_the_program_gives_the_chart_is_not_edited():
    def program():
        with k.config_group("g", yaml=WEB) as group:
            group.edit(k.service).spec(type="NodePort")
        with k.service("own") as own:
            own.opts(parent=group)
            own.spec().ports(port=1)

    assert [s["spec"].get("type") for s in expanded(program).all("Service")] == ["NodePort", None]


MISTAKES = [
    (here(), lambda d: server(d).resources().limits(memory="1mb"), '"1mb" is not a quantity'),
    (here(), lambda d: d.pod().containers(name="side"), r"containers\[2\].image: is required"),
    (here(), lambda d: d.pod().containers("servr"), 'it has "server", "helper"; did you mean'),
    (here(), lambda d: k.remove(d.pod().volumes, "dta"), 'has no item "dta"; it has "data"'),
    (here(), lambda d: k.remove(d.pod().affinity), "affinity: is not set"),
    (here(), lambda d: server(d).mount("none", "/none"), 'no volume "none"'),
    (here(), lambda d: d.spec(replcas=1), 'did you mean "replicas"'),
]


@pytest.mark.parametrize(("line", "change", "says"), MISTAKES)
def test_a_mistake_is_reported_at_its_line(line, change, says):
    with pytest.raises(k.DslError, match=says) as raised:
        edited(change)
    assert f"{line}  " in str(raised.value) and "fromTheFuture" not in str(raised.value)


def test_what_an_edit_breaks_elsewhere_is_a_finding_at_the_edit():
    write(Path("web.yaml"), WEB.replace("fromTheFuture", "#"))
    program = """with k.config_file("f", file="web.yaml") as f:
    with f.edit(k.deployment) as d:
        k.remove(d.pod().volumes, "data")
        d.pod().containers("helper").env_vars(A=k.config_map_key("one", "z"))
"""
    found = json.loads(run(program, "check", "--format=json").stdout)
    assert [(one["file"], one["line"], one["path"].split(".")[4]) for one in found] == [
        ("app.py", 4, "volumeMounts[0]"),
        ("app.py", 6, "env[0]"),
    ]


@pytest.mark.parametrize("call", ["edit", "find"])
@pytest.mark.parametrize(
    ("factory", "name", "says"),
    [
        (k.config_map, None, r'2 objects match ConfigMap; .*\n +ConfigMap "one", "two"$'),
        (k.service, "wbe", r'no Service "wbe"(.*\n)+ +Deployment "web"\n +Secret "db"\n'),
        (k.job, None, "there is no Job. It has:"),
    ],
)
def test_matching_nothing_or_too_much_lists_the_objects(call, factory, name, says):
    def program():
        with k.config_group("g", yaml=WEB) as group:
            call == "edit" and group.edit(factory, name)
        call == "find" and group.find(factory, name)

    with pytest.raises(k.InvalidValue, match=says) as raised:
        expanded(program)
    assert f'{here(-5 if call == "edit" else -4)}  ConfigGroup "g" {call}: ' in str(raised.value)


def test_a_namespace_tells_two_of_one_name_apart():
    both = [
        {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a", "namespace": one}}
        for one in "xy"
    ]

    def program(name):
        with k.config_group("g", objs=both) as group:
            group.edit(k.config_map, name).data(a="b")

    assert [m.get("data") for m in expanded(lambda: program("y/a"))] == [None, {"a": "b"}]
    with pytest.raises(k.InvalidValue, match='ConfigMap "x/a", "y/a"'):
        expanded(lambda: program("a"))


def test_custom_kinds_are_edited_with_or_without_a_package(monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLES / "custom_resources")
    from kilns import kiln

    fixed = kiln._kind.shape.fixed
    own = {**fixed, "metadata": {"name": "a"}, "spec": {"other": {"a": 1}}}
    kind = {"api_version": fixed["apiVersion"], "kind": "Kiln"}

    def program():
        with k.config_group("g", objs=[own]) as group:
            group.edit(k.custom_resource, **kind).spec(other={"b": 2})
            group.edit(kiln).metadata().labels(a="b")
        k.config_map("c", data={"kiln": group.find(kiln).name}).create()

    try:
        first, second = expanded(program)
    finally:
        for name in [name for name in sys.modules if name.partition(".")[0] == "kilns"]:
            del sys.modules[name]
    assert (first["spec"], first["metadata"]["labels"]) == ({"other": {"a": 1, "b": 2}}, {"a": "b"})
    assert second["data"] == {"kiln": "a"}


def with_finds():
    group = k.config_group("g", yaml=WEB).create()
    with k.ingress("in") as ingress:
        ingress.spec().route(group.find(k.service), "htp", path="/", path_type="Prefix")
    k.pod_disruption_budget("b").apply(
        lambda b: b.spec(selector=group.find(k.deployment, "web"), max_unavailable=1)
    ).create()
    k.config_map("c", data={"one": group.find(k.config_map, "one").name}).create()


def test_find_is_a_reference_whose_links_are_checked():
    manifests = render_despite_errors(with_finds, expand=True)
    (path,) = manifests.get("Ingress")["spec"]["rules"][0]["http"]["paths"]
    assert path["backend"]["service"]["name"] == "web"
    assert manifests.get("PodDisruptionBudget")["spec"]["selector"] == {
        "matchLabels": {"app": "web"}
    }
    assert manifests.options("Ingress").depends_on == ["ConfigGroup/g"]
    assert [f.rule for f in manifests.findings if f.resource == 'Ingress "in"'] == ["missing-port"]


def test_without_expand_a_find_is_unknown_or_as_written_and_says_so():
    manifests = render(with_finds)
    assert manifests.get("ConfigMap")["data"] == {"one": "one"} and len(manifests.unknowns) == 2
    assert len([text for text in manifests.messages if "find is not checked" in text]) == 3


def test_with_no_edit_and_no_drop_a_chart_sends_the_inputs_of_the_plain_sdk(tmp_path):
    start = "import pulumi_k8s_dsl as k\nfrom pulumi_kubernetes.helm.v4 import Chart\n"
    ours = 'k.helm_chart("a", chart="a").create().find(k.service, "a")'
    programs = [
        write(tmp_path / f"{n}.py", start + t)
        for n, t in enumerate([ours, 'Chart("a", chart="a")'])
    ]
    assert_same(requests_of(programs[0]), requests_of(programs[1]))


def test_under_mocks_a_chart_has_no_objects_and_that_is_no_error(tmp_path):
    program = """
        import pulumi, pulumi_k8s_dsl as k
        class Mocks(pulumi.runtime.Mocks):
            def new_resource(self, args): return args.name, args.inputs
            def call(self, args): return {}
        pulumi.runtime.set_mocks(Mocks())
        @pulumi.runtime.test
        def test():
            with k.helm_chart("a", chart="a") as chart:
                chart.edit(k.service).spec(type="NodePort")
                chart.drop(k.job)
            return chart.find(k.service, "web").name.apply(print)
        test()
    """
    done = python(write(tmp_path / "test.py", program))
    assert (done.returncode, done.stdout) == (0, "web\n"), done.stderr


def test_a_draft_shows_its_objects():
    namespace = k.namespace("shop").create()
    with k.config_group("g", yaml=WEB) as group, group.edit(k.deployment) as d:
        d.metadata(namespace=namespace).labels(a=pulumi.Output.secret("hunter2"), b=late("3"))
    assert group.objects().get("Deployment")["metadata"] == {
        "name": "web",
        "namespace": "shop",
        "labels": {"a": "[secret]", "b": "3"},
    }
    with k.ingress("in") as ingress:
        ingress.spec().route(group.find(k.service, "web"), 80, path="/", path_type="Exact")
    assert "name: web" in ingress.to_yaml() and "hunter2" not in repr(d)


@pytest.mark.parametrize(
    ("misuse", "says"),
    [
        (lambda: k.helm_release("a").edit(k.service), "Use helm_chart, a value of the chart, a p"),
        (lambda: k.helm_release("a").drop(k.service), "Use helm_chart"),
        (lambda: k.kustomize_directory("a").drop(k.service), r"\$patch: delete"),
        (lambda: k.config_file("a").drop(k.service), "remove it from the YAML"),
        (lambda: k.helm_chart("a").find(k.service), "is not created yet"),
        (lambda: k.helm_chart("a", chart="a").create().edit(k.service), "already created"),
        (lambda: k.helm_chart("a").edit("Service"), "takes the factory"),
        (lambda: k.helm_chart("a").edit(k.service_patch), "takes the factory"),
        (lambda: k.helm_chart("a").edit(k.service, late("a")), "plain, non-empty string"),
        (lambda: k.helm_chart("a").drop(k.custom_resource), "needs both"),
        (lambda: k.helm_chart("a").edit(k.service).resource, "use the chart's find"),
        (lambda: k.remove(k.service("a").spec()), "takes a field, uncalled"),
    ],
)
def test_misuse_says_what_to_do(misuse, says):
    with pytest.raises(k.DslError, match=says):
        misuse()


def test_remove_works_in_any_block():
    with k.pod("a") as pod, pod.spec() as spec:
        spec.containers(name="a", image="a").args("-a", "-b")
        gone = spec.containers(name="b", image="b")
        k.remove(spec.containers, "b")
        k.remove(spec.containers("a").args, "-a")
        with pytest.raises(k.InvalidValue, match='has no item "b"; it has "a"'):
            k.remove(spec.containers, "b")
        with pytest.raises(k.UsageError, match="was replaced"):
            gone.image("c")
    assert pod.to_dict()["spec"] == {"containers": [{"name": "a", "image": "a", "args": ["-b"]}]}
