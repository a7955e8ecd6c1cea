import pulumi
import pytest

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.api.core.v1 import ContainerArgsBuilder
from pulumi_k8s_dsl.testing import render

from ..stack.support import workload
from ..support import here


def test_env_vars_sets_text_and_keys_and_a_name_only_once():
    def program():
        db = k.secret("db").create()
        deployment, _, c = workload(env=[{"name": "A", "value": "old"}, {"name": "GONE"}])
        c.env_vars({"a.b": pulumi.Output.from_input("1")}, A=k.secret_key(db, "password"))
        c.env_vars(B=k.config_map_key("other", "b", optional=True), GONE=None, C="")
        deployment.create()

    manifests = render(program)
    assert manifests[1]["spec"]["template"]["spec"]["containers"][0]["env"] == [
        {"name": "A", "valueFrom": {"secretKeyRef": {"name": "db", "key": "password"}}},
        {"name": "a.b", "value": "1"},
        {
            "name": "B",
            "valueFrom": {"configMapKeyRef": {"name": "other", "key": "b", "optional": True}},
        },
        {"name": "C", "value": ""},
    ]
    assert manifests.options("Deployment").depends_on == ["Secret/db"]


def test_mount_adds_the_volume_once_and_the_mount_each_time():
    _, pod, c = workload()
    c.mount("a", "/a", config_map="a", sub_path="b").mount("b", "/b", secret="b", read_only=True)
    c.mount("c", "/c", claim="c").mount("d", "/d", empty_dir={}).mount("e", "/e", host_path="/e")
    second = (
        pod.init_containers(name="b", image="b").mount("d", "/1", empty_dir={}).mount("c", "/2")
    )
    assert pod.to_dict()["volumes"] == [
        {"name": "a", "configMap": {"name": "a"}},
        {"name": "b", "secret": {"secretName": "b"}},
        {"name": "c", "persistentVolumeClaim": {"claimName": "c"}},
        {"name": "d", "emptyDir": {}},
        {"name": "e", "hostPath": {"path": "/e"}},
    ]
    assert c.to_dict()["volumeMounts"][:2] == [
        {"name": "a", "mountPath": "/a", "subPath": "b"},
        {"name": "b", "mountPath": "/b", "readOnly": True},
    ]
    assert [mount["name"] for mount in second.to_dict()["volumeMounts"]] == ["d", "c"]


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda c: c.env_vars(A="a", B=4), 'did you mean "4"'),
        (lambda c: c.env_vars(A=k.secret("a").create()), "pass k.secret_key"),
        (lambda c: c.env_vars(A=f"db://{k.secret_key('a', 'b')}@db"), r"write \$\(NAME\)"),
        (lambda c: c.args("--pin=" + str(k.config_map_key("a", "b"))), "turned into text"),
        (lambda c: c.env(name="A", value=k.secret_key("a", "b")), "pass it to .* env_vars"),
        (lambda c: c.env_from(k.lease("a").create()), "ConfigMap"),
        (lambda c: c.env_file(".env"), "belongs on ConfigMap or Secret, and this is Container"),
        (lambda c: c.env_vars(A=k.secret_key(k.config_map("a").create(), "a")), "kind Secret"),
        (lambda c: c.mount("b", "/b", secret="a", claim="b"), "takes one source"),
        (lambda c: c.mount("a", "/b", secret="a"), 'another volume called "a"'),
        (lambda c: c.mount("b", 1, secret="a"), "expected a string"),
        (lambda c: c.mount("b", "/b", claim=k.secret("a").create()), "PersistentVolumeClaim"),
        (lambda c: ContainerArgsBuilder().mount("b", "/b", secret="a"), "pod.containers"),
    ],
)
def test_a_wrong_call_raises_at_its_line_and_changes_nothing(call, says):
    _, pod, c = workload()
    c.mount("a", "/a", empty_dir={})
    before = pod.to_dict()
    with pytest.raises(
        k.DslError, match=f"test_shortcuts.py:{call.__code__.co_firstlineno} .*{says}"
    ):
        call(c)
    assert pod.to_dict() == before


def test_a_workload_stands_for_the_labels_that_select_its_pods():
    with k.deployment("web") as web, k.job("once") as job:
        for one, policy in ((web, None), (job, "Never")):
            pod = one.pod(labels={"app": "web"}, template_labels={"v": "2"}, restart_policy=policy)
            pod.containers(name="a", image="a")
    for one in (web, job):
        assert k.service("a").spec(selector=one).to_dict() == {"selector": {"app": "web"}}
    selector = {"matchLabels": {"app": "web"}}
    assert k.pod_disruption_budget("a").spec(selector=web).to_dict() == {"selector": selector}
    assert k.network_policy("a").spec().ingress().from_(pod_selector=web).to_dict() == {
        "podSelector": selector
    }
    with pytest.raises(k.WrongType, match="workload whose pods have labels"):
        k.service("a").spec(selector=k.secret("a").create())


def test_routes_of_one_host_share_a_rule():
    spec = k.ingress("a").spec().route("web", 80, host="a.example", path="/", path_type="Prefix")
    spec.route("any", 80, path="/", path_type="Prefix")
    spec.route("api", "http", host="a.example", path="/api", path_type="Exact")

    def path(text, type_, name, /, **port):
        return {
            "path": text,
            "pathType": type_,
            "backend": {"service": {"name": name, "port": port}},
        }

    first = [path("/", "Prefix", "web", number=80), path("/api", "Exact", "api", name="http")]
    assert spec.to_dict()["rules"] == [
        {"host": "a.example", "http": {"paths": first}},
        {"http": {"paths": [path("/", "Prefix", "any", number=80)]}},
    ]


def test_files_keep_every_byte(tmp_path):
    (tmp_path / "a.conf").write_bytes(b"a\r\n")
    (tmp_path / "b.bin").write_bytes(b"\xff")
    (tmp_path / ".hidden").touch()
    (tmp_path / "inner").mkdir()
    made = k.config_map("a").files(tmp_path, {"other": str(tmp_path / "a.conf")}).to_dict()
    assert (made["data"], made["binaryData"]) == (
        {"a.conf": "a\r\n", "other": "a\r\n"},
        {"b.bin": "/w=="},
    )
    assert k.config_map("a").files(tmp_path.glob("*.conf")).to_dict()["data"] == {"a.conf": "a\r\n"}
    made = k.secret("a").files(tmp_path).to_dict(secrets="reveal")
    assert (made["stringData"], made["data"]) == ({"a.conf": "a\r\n"}, {"b.bin": "/w=="})


@pytest.mark.parametrize(("start", "newline"), [("", "\n"), ("\ufeff", "\r\n")])
def test_an_env_file_is_read_however_it_was_saved(tmp_path, start, newline):
    lines = ["A=1", "", "# a comment", 'export B="two words" # more', "C=$A", "D=", 'E="a', 'b"']
    (tmp_path / ".env").write_bytes((start + newline.join(lines)).encode())
    data = k.config_map("a").env_file(tmp_path / ".env").to_dict()["data"]
    assert data == {"A": "1", "B": "two words", "C": "$A", "D": "", "E": "a\nb"}


@pytest.mark.parametrize(
    ("content", "method", "says"),
    [
        (b"A=1\n\nhunter2\n", "env_file", "a:3 is not of the form NAME=value"),
        (b'A="hunter2\n', "env_file", "a:1 is not of the form NAME=value"),
        ("A=hunter2".encode("utf-16"), "env_file", "save it as UTF-8"),
        (b"hunter2" * 2**18, "files", "larger than the 1 MiB"),
        (None, "files", "No such file"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_refused_and_not_quoted(tmp_path, content, method, says):
    if content:
        (tmp_path / "a").write_bytes(content)
    with pytest.raises(k.InvalidValue, match=f"{here(1)} .*{says}") as raised:
        getattr(k.secret("a"), method)(tmp_path / "a")
    assert "hunter2" not in str(raised.value)


def test_a_mounted_script_can_be_executable():
    pod = k.pod("a")
    container = pod.spec().containers(name="a", image="a")
    container.mount("a", "/a", config_map="a", default_mode=0o755)
    container.mount("b", "/b", secret="b", default_mode=0o400)
    with pytest.raises(k.InvalidValue, match="goes with config_map= or secret="):
        container.mount("c", "/c", empty_dir={}, default_mode=0o755)
    assert pod.to_dict()["spec"]["volumes"] == [
        {"name": "a", "configMap": {"name": "a", "defaultMode": 493}},
        {"name": "b", "secret": {"secretName": "b", "defaultMode": 256}},
    ]
