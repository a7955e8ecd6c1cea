"""`generate`, `explain` and `convert` for a chart. A chart on this machine needs no Helm."""

import importlib
import io
import json
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest
from pulumi_kubernetes.core import v1 as sdk

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl._helm.sources import chart_files
from pulumi_k8s_dsl._tools.commands import main
from pulumi_k8s_dsl.api.core.v1 import ContainerArgsBuilder, ResourceRequirementsArgsBuilder

from ..charts.support import chart
from ..support import PROGRAMS, here, requests_of, write
from ..support.checkers import mypy, pyright
from .support import INTEGER, STRING, crd, obj, run_generate

TEMPLATE = """
{{ .Values.replicaCount }} {{ .Values.image.tag }} {{ .Values.image.digest }}
{{ .Values.secretName }} {{ if .Values.monitor.enabled }}{{ end }}
{{ toYaml .Values.resources }} {{ toYaml .Values.tolerations }} {{ toYaml .Values.config }}
{{ omit .Values.livenessProbe "enabled" | toYaml }} {{ toYaml .Values.extraContainers }}
{{ toYaml .Values.env }} {{ toYaml .Values.extraVolumes }}
{{ range .Values.hosts }}{{ .hostName }}{{ end }} {{ range .Values.args }}{{ . }}{{ end }}
{{ range $name, $port := .Values.ports }}{{ $port.nodePort }}{{ end }}
"""
DEFAULTS = '''
# Section

# -- How many """pods""" \\
# @default -- one
replicaCount: 1
image:
  tag: latest  # of the image
## @param secretName The Secret with the password
secretName: none
monitor: {enabled: false}
resources: {}
  # limits: {}
tolerations: []
config: {route: {group_by: []}}
livenessProbe: {enabled: true, periodSeconds: 5}
extraContainers: []
extraVolumes: []
env: []
hosts: []
args: []
ports: {web: {port: 80}}
'''


@pytest.fixture
def generate(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)

    def forget():
        for name in [name for name in sys.modules if name.partition(".")[0] == "made"]:
            del sys.modules[name]
        importlib.invalidate_caches()

    def generated(schema=None, name="web-app", defaults=DEFAULTS, template=TEMPLATE):
        folder = chart(template, name, values_yaml=defaults)
        write(Path(folder, "values.schema.json"), json.dumps(schema or {}))
        assert main(["generate", folder, "-o", "made"]) == 0
        forget()
        return importlib.import_module("made")

    monkeypatch.setattr(sys, "dont_write_bytecode", True)  # a file may change twice in a second
    yield generated
    forget()


def values_of(builder):
    return builder.to_dict()["values"]


def test_only_what_is_set_is_sent_in_the_charts_spelling(generate):
    with generate().web_app("a") as app, app.values(replica_count=2) as v:
        v.image(digest="abc").tag(None)
        v.resources().limits(cpu=1, memory="1Gi")
        v.tolerations(key="a", operator="Exists")
        v.liveness_probe(enabled=True).http_get(port="{{ .Values.port }}")
        v.config(route={"group_by": ["a"]}).args("-a", "-b").hosts(host_name="a")
        v.ports("web", node_port=30_000)
        v.secret_name(k.unchecked(None)).extra_fields({"not_foreseen": 1})
    assert app.to_dict() == {
        "chart": "./web-app",
        "values": {
            "replicaCount": 2,
            "image": {"digest": "abc"},
            "resources": {"limits": {"cpu": 1, "memory": "1Gi"}},
            "tolerations": [{"key": "a", "operator": "Exists"}],
            "livenessProbe": {"enabled": True, "httpGet": {"port": "{{ .Values.port }}"}},
            "config": {"route": {"group_by": ["a"]}},
            "args": ["-a", "-b"],
            "hosts": [{"hostName": "a"}],
            "ports": {"web": {"nodePort": 30_000}},
            "secretName": None,
            "not_foreseen": 1,
        },
    }


ODD = {
    "replicaCount": "{{ .Values.n }}",
    "image": "web:1",
    "monitor": {"enabled": "auto", "own_key": None},
    "resources": {"limits": {"cpu": 0.5, "memory": None}, "own": 1},
    "extraVolumes": "- name: a",
    "args": {"a": "b"},
    "tolerations": ["a", None, {"key": 1}],
    "ports": {"web": None},
    "livenessProbe": None,
}


def test_a_guess_refuses_nothing(generate):
    made = generate()
    assert values_of(made.web_app("a", values=ODD)) == ODD
    with made.web_app("a") as app:
        app.values(extra_volumes="- name: a", replica_count=True)
    assert values_of(app) == {"extraVolumes": "- name: a", "replicaCount": True}


SAME = """
    import pulumi
    import pulumi_k8s_dsl as k
    import made

    db = k.secret("db").create()
    secret, file = pulumi.Output.secret("a"), pulumi.StringAsset("a")
    with k.scope(namespace=k.namespace("shop").create()):
        values = {"secretName": db, "image": {"tag": secret, "digest": file}}
        values["hosts"] = [{"hostName": db.resource.id}]
        %s("a", values=values).create()
        %s("b", values=%r).create()
"""


@pytest.mark.parametrize(("twin", "plain"), [("", "helm_chart"), ("_release", "helm_release")])
def test_it_sends_the_request_of_the_plain_factory(generate, twin, plain):
    generate()
    calls = f"made.web_app{twin}", f"(lambda *a, **b: k.{plain}(*a, chart='./web-app', **b))"
    ours, theirs = (requests_of(write(Path("app.py"), SAME % (c, c, ODD))) for c in calls)
    assert ours == theirs and "hostName" in str(ours) and "own_key" in str(ours)


def test_a_path_is_pinned_as_seen_from_the_package_and_can_be_replaced(generate, monkeypatch):
    made = generate()
    monkeypatch.chdir("web-app/templates")
    assert made.web_app("a").to_dict() == {"chart": ".."}
    assert made.web_app("a", chart="other").to_dict() == {"chart": "other"}


@pytest.mark.parametrize(
    ("change", "says"),
    [
        (
            lambda v: v.resources().limits(memory="256mb"),
            r'values.resources.limits.memory: "256mb"',
        ),
        (lambda v: v.tolerations(operator="Exsts"), r'tolerations\[0\].operator: .*"Exists"'),
        (lambda v: v.liveness_probe(period_seconds=-1), "values.livenessProbe.periodSeconds"),
        (lambda v: v.monitor(enable=True), 'no field "enable"; did you mean "enabled"'),
    ],
)
def test_a_mistake_is_an_error_at_its_line(generate, change, says):
    with pytest.raises(k.DslError, match=says) as raised, generate().web_app("a") as app:
        change(app.values())
    assert f"test_charts.py:{change.__code__.co_firstlineno} " in str(raised.value)


def test_kubernetes_types_take_our_values_and_shortcuts_and_those_of_the_sdk(generate):
    small = ResourceRequirementsArgsBuilder().limits(cpu="1").build()
    with generate().web_app("a") as app, app.values(resources=small) as v:
        v.tolerations(sdk.TolerationArgs(operator="Exists", toleration_seconds=None))
        v.extra_containers(name="a", image="a:1").env_vars(A=k.secret_key("db", "a"))
    source = {"secretKeyRef": {"name": "db", "key": "a"}}
    assert values_of(app) == {
        "resources": {"limits": {"cpu": "1"}},
        "tolerations": [{"operator": "Exists"}],
        "extraContainers": [
            {"name": "a", "image": "a:1", "env": [{"name": "A", "valueFrom": source}]}
        ],
    }


def test_an_edit_for_containers_leaves_the_values_alone(generate):
    def mirrored(c: ContainerArgsBuilder) -> None:
        c.image("mirror")

    with k.scope(edits=[mirrored]), generate().web_app("a") as app:
        app.values().extra_containers(name="a", image="a:1")
    assert values_of(app) == {"extraContainers": [{"name": "a", "image": "a:1"}]}


SCHEMA = {
    "$defs": {"tree": obj({"size": INTEGER, "inner": {"$ref": "#/$defs/tree"}})},
    "allOf": [{"properties": {"replicaCount": {"type": ["integer", "null"], "minimum": 1}}}],
    "properties": {
        "mode": {"enum": ["fast", "safe"], "description": "How it runs."},
        "tree": {"$ref": "#/$defs/tree"},
        "image": obj({"tag": STRING}, additionalProperties=False, required=["tag"]),
        "port": {"oneOf": [INTEGER, STRING]},
        "far": {"$ref": "http://127.0.0.1:9/a.json"},
        "free": True,
        "cache": {"type": ["object", "boolean"], "properties": {"size": INTEGER}},
        "rules": {
            "items": {"type": ["object", "string"], "properties": {"name": STRING}},
            "type": "array",
        },
    },
}


@pytest.mark.parametrize(
    ("values", "says"),
    [
        ({"replicaCount": "2"}, "expected an integer"),
        ({"replicaCount": 0}, "must be at least 1"),
        ({"mode": "fsat"}, 'did you mean "fast"'),
        ({"tree": {"size": "a"}}, "values.tree.size: expected an integer"),
        ({"image": {"digest": "a"}}, 'has no field "digest"'),
    ],
)
def test_what_the_schema_refuses_is_refused(generate, values, says):
    with pytest.raises(k.DslError, match=says):
        generate(SCHEMA).web_app("a", values=values).create()


def test_what_the_schema_allows_is_taken(generate, capsys):
    values = {
        "tree": {"inner": {"inner": {}}},
        "port": 1,
        "far": [1],
        "free": 1,
        "image": {},
        "mode": None,
    }
    assert values_of(generate(SCHEMA).web_app("a", values=values).create()) == values
    assert '"http://127.0.0.1:9/a.json" is in another file' in capsys.readouterr().err


TYPED = """
    import pulumi
    import pulumi_k8s_dsl as k
    from made import web_app, web_app_release

    with web_app("a") as app, app.values(replica_count=pulumi.Output.from_input(2), port="a") as v:
        v.resources().limits(memory="256Mi")
        v.tolerations(key="a", operator="Exists")
        v.secret_name(k.secret("a").create()).image(tag=pulumi.FileAsset("a"))
        v.extra_containers(name="a").env_vars(A="b")
        v.cache(False).rules(name="a")
        v.rules(["only-a-name"])
        v.monitor(enabled="false")  # wrong
        v.tolerations(operator=1)  # wrong
        v.replicas(2)  # wrong
        v.mode(pulumi.Config().require("mode"))
        v.mode(1)  # wrong
        app.edit(k.deployment).spec(replicas=2)
    web_app_release("a", atomic=True).create().resource.status.revision
"""


@pytest.mark.long
@pytest.mark.parametrize("checker", [mypy, pytest.param(pyright, marks=pytest.mark.whole)])
def test_type_checkers_know_the_values(generate, tmp_path, checker):
    generate(SCHEMA)
    lines = write(Path("app.py"), TYPED).read_text().splitlines()
    wrong = {("app.py", number) for number, line in enumerate(lines, 1) if "# wrong" in line}
    assert checker(tmp_path, "app.py", "made").keys() == wrong


def test_comments_are_the_descriptions(generate, capsys):
    made = generate(SCHEMA)

    def explained(path, source="made"):
        capsys.readouterr()
        assert main(["explain", path, "--chart", source]) == 0
        return capsys.readouterr().out

    text = 'How many """pods""" \\'
    assert explained("web-app.replicaCount") == f"replica_count: integer (default 1)\n\n  {text}\n"
    assert explained("web_app.values.image.tag", "web-app").endswith("\n  of the image\n")
    assert explained("web_app.secret_name").endswith("\n  The Secret with the password\n")
    assert explained("web_app.mode").endswith("\n  How it runs.\n")
    assert explained("web_app.tolerations").startswith("tolerations: list of Toleration\n\nFields")
    assert "  ports: map of ValuesPorts\n" in explained("web_app")
    assert text in made.helm.web_app.ValuesArgsBuilder.replica_count.__doc__
    compile(stub := Path("made/helm/web_app.pyi").read_text(), "stub", "exec")
    assert '"""of the image"""' in stub


@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_line_ends_and_a_bom_change_nothing(generate, newline):
    generate()
    clean, file = Path("made/helm/web_app.py").read_text(), Path("web-app/values.yaml")
    file.write_text(file.read_text(), "utf-8-sig", newline=newline)
    assert main(["generate", "web-app", "-o", "made"]) == 0
    assert Path("made/helm/web_app.py").read_text() == clean


def test_an_upgrade_lists_the_keys_that_went(generate, capsys):
    generate(defaults="a: 1\nb: {c: 1, d: 1}\ne: {f: 1}\ng: {h: 1}", template="")
    capsys.readouterr()
    made = generate(defaults="b: {c: 1}\ng: {}", template="")
    assert capsys.readouterr().err.splitlines()[1:] == [
        "these keys of 1.0.0 are gone:",
        "  a",
        "  b.d",
        "  e",
    ]
    with pytest.raises(k.UnknownField, match=here(1)):
        made.web_app("a").values(a=1)


def test_charts_and_crds_share_a_package_and_a_name_keeps_its_meaning(generate, capsys):
    generate(name="kiln")
    assert run_generate(Path("made"), crd(obj({})), crd(obj({}), "Oven")) == 0
    assert "kiln is taken, so import the kind from made.demo_example.v1" in capsys.readouterr().err
    made = generate(name="oven")
    assert "oven is taken, so import the chart from made.helm.oven" in capsys.readouterr().err
    assert made.kiln("a").to_dict() == {"chart": "./kiln"}
    assert made.oven("a").to_dict()["kind"] == "Oven"
    assert made.oven_release("a").to_dict() == {"chart": "./oven"}
    assert main(["convert", "oven/values.yaml", "--chart=made"]) == 1
    assert "write made.kiln or made.oven" in capsys.readouterr().err
    assert main(["convert", "oven/values.yaml", "--chart=made.oven"]) == 0
    assert "from made.helm.oven import oven\n" in capsys.readouterr().out


def test_a_chart_does_not_replace_another_with_a_similar_name(generate, capsys):
    generate()
    assert main(["generate", chart("", "web_app"), "-o", "made"]) == 1
    assert '"web_app" and "web-app" would get one name' in capsys.readouterr().err


def test_convert_writes_the_block(generate, capsys):
    generate()
    write(
        Path("a.yaml"),
        "replicaCount: 2\nresources: {limits: {cpu: 1}}\ntolerations: [{operator: Exists}]",
    )
    write(Path("b.yaml"), "replicaCount: 3\nsecretName: null\nmonitr: {enabled: true}")
    capsys.readouterr()
    assert main(["convert", "a.yaml", "b.yaml", "--chart=made"]) == 0
    out, err = capsys.readouterr()
    assert out.splitlines()[1:] == [
        "import pulumi_k8s_dsl as k",
        "",
        "from made import web_app",
        "",
        'with web_app("web-app") as chart, chart.values() as v:',
        "    v.replica_count(3).secret_name(k.unchecked(None))",
        "    v.resources().limits(cpu=1)",
        '    v.tolerations(operator="Exists")',
        '    v.extra_fields({"monitr": {"enabled": True}})',
    ]
    assert err.startswith("warning: b.yaml:3  monitr: ") and 'did you mean "monitor"' in err


@pytest.mark.parametrize(
    "values",
    [
        ODD,
        {},
        {
            "replica_count": 1,
            "image": {},
            "hosts": [],
            "ports": {},
            "args": [None],
            "config": {"a": None},
        },
        {"resources": {"limits": {"memory": "1mb"}}, "secretName": '"""\n\n\n\n{x}\\'},
        {
            "ports": {"a b": {"port": None}, "c": {}},
            "hosts": [{}, None],
            "env": [{"name": "A", "value": 1}],
        },
    ],
)
def test_convert_loses_nothing(generate, capsys, values):
    generate()
    write(Path("a.json"), json.dumps(values))
    assert main(["convert", "a.json", "--chart=made"]) == 0
    exec(
        capsys.readouterr().out.replace('web_app("web-app")', '(app := web_app("a"))'), names := {}
    )
    assert names["app"].to_dict().get("values", {}) == values


def packed(name, files):
    with tarfile.open(name, "w:gz") as archive:
        for path, data in files.items():
            member = tarfile.TarInfo(path)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return name


def test_an_archive_is_read_up_to_its_limit(generate, capsys, monkeypatch):
    files = {"a/Chart.yaml": b"name: a\nversion: 2.0.0", "a/values.yaml": b"b: 1" + b" " * 2**20}
    assert main(["generate", packed("a.tgz", files), "-o", "made"]) == 0
    assert values_of(importlib.import_module("made").a("a", values={"b": 2})) == {"b": 2}
    monkeypatch.setattr(chart_files, "MAX_ARCHIVE_BYTES", 2**20)
    assert main(["generate", "a.tgz", "-o", "made"]) == 1
    assert "a.tgz  unpacks to more than 1 MiB" in capsys.readouterr().err


BOMB = {f"n{i}": obj({key: {"$ref": f"#/$defs/n{i + 1}"} for key in "abcdefgh"}) for i in range(12)}


@pytest.mark.parametrize(
    ("file", "text", "says"),
    [
        ("Chart.yaml", "version: 1", "a/Chart.yaml  the chart has no name"),
        ("values.yaml", "a: 1\nb: [", "a/values.yaml:"),
        ("values.yaml", "- a", "a/values.yaml:1  expected a mapping"),
        ("values.schema.json", "{\n,", "a/values.schema.json:2  not valid JSON"),
        ("values.schema.json", '{"properties": []}', "properties: cannot be a list"),
        ("values.schema.json", '{"properties": {"a": 1}}', "properties.a: is no schema"),
        ("values.schema.json", '{"properties": {"a": {"type": "text"}}}', '"text" is not a type'),
        ("values.schema.json", '{"$ref": "#/$defs/a"}', '"#/$defs/a" leads nowhere'),
        pytest.param(
            "values.schema.json",
            json.dumps({"$defs": BOMB | {"n12": {}}, "$ref": "#/$defs/n0"}),
            "lead to more than 50,000 parts",
            marks=pytest.mark.long,
            id="bomb",
        ),
    ],
)
def test_a_broken_chart_gets_an_error_and_nothing_is_written(generate, capsys, file, text, says):
    write(Path(chart("", "a"), file), text)
    assert main(["generate", "a", "-o", "made"]) == 1
    assert says in capsys.readouterr().err and not Path("made").exists()


def test_a_stored_chart_still_opens():
    folder = PROGRAMS / "format_3"
    (sent,) = [one for urn, one in requests_of(folder / "__main__.py").items() if ":Chart::" in urn]
    values = {"maxHeat": 900, "door": {"isOpen": True}, "hostAliases": [{"ip": "10.0.0.1"}]}
    assert sent["inputs"]["values"] == values and sent["inputs"]["chart"].endswith("format_3/kiln")


@pytest.mark.parametrize("stored", ["format_1/frozen_kilns", "format_2/stored_kilns"])
def test_a_chart_can_be_added_to_a_stored_package(generate, stored):
    shutil.copytree(PROGRAMS / stored, "made")
    made = generate()
    assert made.kiln("a").to_dict()["kind"] == "Kiln" and "chart" in made.web_app("a").to_dict()


@pytest.mark.long
def test_a_list_of_names_may_hold_just_the_names(tmp_path):
    write(tmp_path / "app" / "Chart.yaml", "apiVersion: v2\nname: app\nversion: 1.0.0")
    write(tmp_path / "app" / "values.yaml", "imagePullSecrets: []")
    assert main(["generate", str(tmp_path / "app"), "-o", str(tmp_path / "made")]) == 0
    program = """
        import made
        chart = made.app("a")
        chart.values(image_pull_secrets=["pull", {"name": "other"}])
        print(chart.to_dict()["values"])
    """
    file = write(tmp_path / "program.py", program)
    assert mypy(tmp_path, file) == {}
    printed = subprocess.check_output([sys.executable, file], text=True)
    assert printed == "{'imagePullSecrets': ['pull', {'name': 'other'}]}\n"
