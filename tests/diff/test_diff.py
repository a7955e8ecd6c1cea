"""What `diff` prints. tests/cluster/test_diff.py holds it to `pulumi preview`."""

import inspect
import json
import shutil
import subprocess

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl._model.records.record import Record
from pulumi_k8s_dsl._model.values.secrets import with_secret_data
from pulumi_k8s_dsl._tools.commands import main
from pulumi_k8s_dsl._tools.diff.preview import changes
from pulumi_k8s_dsl._tools.diff.sequences import differing_parts
from pulumi_k8s_dsl._tools.output.table import Table
from pulumi_k8s_dsl._tools.sides.of_program import side_of

from ..charts.support import path_with_helm
from ..support import EXAMPLES, cli, write


def config_map(name="a", kind="ConfigMap", **fields):
    return {"apiVersion": "v1", "kind": kind, "metadata": {"name": name}, **fields}


def service(*ports, **spec):
    return config_map("a", "Service", spec={"ports": [*ports], **spec})


def thing(name="a", **spec):
    return {"apiVersion": "a.example/v1", "kind": "Thing", "metadata": {"name": name}, "spec": spec}


def between(program):
    """The text for `program(False)` against `program(True)`."""
    old, new = (side_of(lambda flag=flag: program(flag)).objects for flag in (False, True))
    return Table(changes(old, new)).text()


def test_objects_added_removed_and_changed(files):
    old, new = [thing("gone", a=1), thing(a=1, b=True)], [thing(a=2, c=[]), thing("new", a=9)]
    assert files(old, new) == [
        '+ create Thing "new"',
        '~ update Thing "a"',
        "    spec.a: 1 -> 2",
        "    spec.b: removed true",
        "    spec.c: added []",
        '- delete Thing "gone"',
        "1 to create, 1 to update, 1 to delete",
    ]


def test_what_the_server_takes_as_the_same_is_no_change(files):
    live = thing(a=1.0, b=None) | {"status": {"ready": True}}
    live["metadata"] |= {"namespace": "default", "uid": "1", "resourceVersion": "5"}
    assert files([live, config_map()], [config_map(), thing(a=1)], status=0) == ["no changes"]


@pytest.mark.parametrize(
    ("old", "new"), [(1, True), (1, "1"), ({}, []), ({"a": 1}, "a"), (0, None)]
)
def test_values_that_only_look_alike(files, old, new):
    assert files([thing(a=old)], [thing(a=new)])[-1] == "1 to update"


KEYS = st.sampled_from(["a", "name", "namespace", "ports", "data", "kind", "value"])
VALUES = st.recursive(
    st.integers(2, 3) | st.sampled_from(["a", "b", "a\nb", True]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)
FIELDS = st.dictionaries(st.sampled_from(["metadata", "spec", "data"]), VALUES)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.sampled_from(["Service", "Secret", "Pod"]), FIELDS, FIELDS)
def test_any_two_manifests_differ_unless_they_are_equal(kind, old, new):
    def side(fields):
        return [Record(body=with_secret_data({"apiVersion": "v1", "kind": kind, **fields}))]

    assert changes(side(old), side(old)) == []
    found = changes(side(old), side(new))
    assert Table(found).text() and Table(found).markdown()
    assert found or old.get("spec") == new.get("spec")


def test_items_are_matched_by_key(files):
    old = service({"port": 80}, {"port": 81, "targetPort": 1})
    new = service({"port": 79}, {"port": 81, "targetPort": 2}, {"port": 80})
    assert files([old], [new])[1:-1] == [
        "    spec.ports (order): [80, 81] -> [81, 80]",
        "    spec.ports[port=81].targetPort: 1 -> 2",
        '    spec.ports[port=79]: added {"port": 79}',
    ]


def test_an_item_with_no_key_does_not_shift_the_others(files):
    lines = files([thing(args=["a", "b", "c"])], [thing(args=["x", "a", "b", "d"])])
    assert lines[1:-1] == ['    spec.args[0]: added "x"', '    spec.args[3]: "c" -> "d"']


def test_long_text_shows_the_part_that_changed(files):
    old, new = (thing(file=f"a\n{v}\nc\n", line="x" * 500 + v) for v in ("old", "new"))
    assert files([old], [new])[1:-1] == [
        "    spec.file:",
        '      - "old"',
        '      + "new"',
        f'    spec.line: "...{"x" * 20}old" -> "...{"x" * 20}new"',
    ]


def test_a_replacement_and_a_rename_are_marked(files):
    old = [config_map(data={"a": "1"}), thing("before", a=1)]
    assert files(old, [config_map(data={"a": "2"}), thing("after", a=1)])[:-1] == [
        '! replace ConfigMap "a" (deleted first)',
        '    data.a: "1" -> "2"  (replaces)',
        '! rename Thing "after" (deletes Thing "before", and creates this)',
        '    metadata.name: "before" -> "after"',
    ]


@pytest.mark.parametrize("form", ["text", "markdown"])
def test_a_secret_is_said_to_change_but_never_how(files, form):
    def secret(**data):
        return config_map("a", "Secret", stringData=data)

    old = [secret(same="hunter1", changed="hunter2", gone="hunter3"), thing(objs=[])]
    new = [secret(same="hunter1", changed="hunter4", new="hunter5"), thing(objs=[old[0]])]
    text = "\n".join(files(old, new, "--format", form))
    assert "hunter" not in text and "same: " not in text
    for line in ("changed: changed (secret)", "gone: removed (secret)", "new: added (secret)"):
        assert f"stringData.{line}" in text


def test_a_secret_is_hidden_in_a_misspelt_field_and_where_it_was_before(files):
    old = [config_map("a", "Secret", string_data={"a": "hunter1"}), thing(password="hunter2")]
    new = [config_map("a", "Secret", stringData={"a": "hunter1", "b": "hunter2"}), thing(a=1)]
    text = "\n".join(files(old, new))
    assert "hunter" not in text and "spec.password: removed (secret)" in text


def test_a_secret_is_the_same_as_text_and_in_base64(files):
    old, new = {"stringData": {"a": "hello"}}, {"data": {"a": "aGVsbG8="}}
    files([config_map("a", "Secret", **old)], [config_map("a", "Secret", **new)], status=0)


def test_a_generated_config_map_shows_its_data(files):
    old, new = ([config_map(f"app-{v * 10}", data={"a": v})] for v in "bc")
    assert '    data.a: "b" -> "c"' in files(old, new)


def test_variants_in_a_folder_are_told_apart_and_what_is_left_out_is_named(diff, tmp_path):
    for side, file, value in [("a", "dev", 1), ("a", "prod", 2), ("b", "prod", 2)]:
        write(tmp_path / side / f"{file}.yaml", json.dumps(thing(a=value)))
    write(tmp_path / "b" / "chart" / "Chart.yaml", "name: chart")
    assert diff("a", "b", "--format", "markdown", status=2).splitlines()[2:7] == [
        '| delete | Thing "a" in "dev.yaml" |  |',
        "",
        "1 to delete; not compared: b/chart",
        "",
        "- warning: b/chart is not compared: a chart is expanded only if you name it",
    ]


def test_a_masked_file_is_not_called_clean(files):
    old, new = (config_map("a", "Secret", stringData={"a": v}) for v in ("[secret]", "real"))
    assert files([old], [new], status=2) == [
        'the rest is the same; not compared: Secret "a"',
        'warning: Secret "a" is not compared: the value of stringData.a is not known',
    ]


def test_text_stays_text(files):
    old, new = [thing(a="")], [thing(a="<b>|`[x](y)` *a* _b_ $c$ @d \\|\x1b[2J\u202e")]
    assert "\x1b" not in (text := "".join(files(old, new))) and "\u202e" not in text
    row = files(old, new, "--format", "markdown")[2]
    cell = row.removeprefix('| update | Thing "a" | <code>').removesuffix("</code> |")
    assert not {*cell} & {*"<>|`*_$@\\"} and "](" not in cell


def test_a_suffixed_name_changes_all_that_holds_it():
    def program(is_new):
        config = k.config_map("config", data={"a": str(is_new)}).create()
        second = k.config_map("second", data={"first": config.resource.metadata.name}).create()
        with k.cron_job("job", spec={"schedule": "@daily"}) as job:
            c = job.pod().restart_policy("Never").containers(name="a", image="a")
            c.env_from().config_map_ref(name=second)

    lines = between(program).splitlines()
    assert [line for line in lines if line[0] != " "] == [
        '! replace ConfigMap "config"',
        '! replace ConfigMap "second"',
        '~ update CronJob "job"',
        "1 to update, 2 to replace",
    ]
    assert lines[-2].endswith('configMapRef.name: "second-[suffix]" -> "second-[new suffix]"')


def test_a_new_logical_name_deletes_the_object():
    assert between(lambda is_new: k.lease(f"l{is_new:d}", metadata={"name": "a"}).create()) == (
        '! rename Lease "a" (deletes Lease "a", and creates this; add an alias)\n'
        '    (logical name): "l0" -> "l1"\n'
        "1 to rename"
    )


@pytest.mark.parametrize("alias", ["l0", "urn:l0", "urn:pulumi:stack::project::l0"])
def test_an_alias_that_is_no_urn_names_nothing(alias, recwarn):
    def program(is_new):
        with k.lease(f"l{is_new:d}") as lease:
            lease.opts(aliases=alias)
        with k.scope(parent=lease):
            k.config_map("child").create()

    lines = between(program).splitlines()
    assert '! rename Lease "l1" (deletes Lease "l0", and creates this; add an alias)' in lines


def test_options_and_settings_count():
    def program(is_new):
        provider = k.provider("p", enable_config_map_mutable=True, kubeconfig=f"k{is_new}").create()
        with k.scope(provider=provider):
            k.config_map("mutable", data={"a": f"{is_new}!"}).create()
        with k.scope(ignore_changes='data["a.b"]'):
            k.config_map("ignored", data={"a.b": str(is_new)}).create()
        with k.lease("forced", spec={"holder_identity": str(is_new)}) as lease:
            lease.opts(replace_on_changes="spec.*")
        with k.scope(protect=True):
            is_new or k.lease("kept").create()

    assert between(program) == inspect.cleandoc("""
        ~ update Provider "p"
            kubeconfig: changed (secret)
        ~ update ConfigMap "mutable"
            data.a: "False!" -> "True!"
        ! replace Lease "forced"
            spec.holderIdentity: "False" -> "True"  (replaces)
        - delete Lease "kept" (protected, so Pulumi will refuse)
        2 to update, 1 to replace, 1 to delete
    """)


def test_two_stacks_with_secrets_in_their_config(diff, tmp_path):
    shutil.copytree(EXAMPLES / "web_app", tmp_path, dirs_exist_ok=True)
    name = yaml.safe_load((tmp_path / "Pulumi.yaml").read_text())["name"]
    for stack, replicas, ciphertext in [("a", 1, "v1:x"), ("b", 2, "v1:y")]:
        config = {f"{name}:replicas": replicas, f"{name}:sessionKey": {"secure": ciphertext}}
        write(tmp_path / f"Pulumi.{stack}.yaml", json.dumps({"config": config}))
    text = diff(".", "--stack", "a", "--stack", "b")
    assert "stringData.key: changed (secret)" in text and "spec.replicas: 1 -> 2" in text
    assert "warning" not in text


def test_a_revision_is_compared_and_the_checkout_is_left_alone(diff, tmp_path):
    def git(*args):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
        return subprocess.check_output(["git", *identity, *args], text=True)

    program = """
        import sys; sys.dont_write_bytecode = True; sys.path.append("../lib")
        import pulumi_k8s_dsl as k, shared
        k.lease("a", spec={"holder_identity": shared.HOLDER}).create()
    """
    write(tmp_path / "app" / "__main__.py", program)
    write(tmp_path / "lib" / "shared.py", "HOLDER = 'old'")
    write(tmp_path / ".gitattributes", "lib export-ignore")
    git("init", "-q"), git("add", "."), git("commit", "-qm", "first")
    write(tmp_path / "lib" / "shared.py", "HOLDER = 'new'")
    write(tmp_path / "more.yaml", json.dumps(thing()))
    git("add", "more.yaml")
    before = {file: file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()}
    assert 'spec.holderIdentity: "old" -> "new"' in diff("app", "--against", "HEAD")
    assert '+ create Thing "a"' in diff("more.yaml", "--against", "HEAD")
    assert "no such file" in diff("absent", "--against", "HEAD", status=2)
    assert "--against nope" in diff("app", "--against", "nope", status=2)
    assert before == {file: file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()}


def test_a_program_equals_its_own_rendering(diff):
    assert cli("render", EXAMPLES / "web_app", "--show-secrets", "-o", "out").returncode == 0
    assert diff("out", EXAMPLES / "web_app", status=0) == "no changes\n"


def test_trouble_has_status_2(diff, tmp_path):
    write(tmp_path / "good.yaml", json.dumps(thing()))
    write(tmp_path / "bad" / "a.yaml", "apiVersion: v1\nkind: [")
    write(tmp_path / "bad.py", "\n1 / 0")
    assert "name two sides" in diff("good.yaml", status=2)
    assert "no such file" in diff("good.yaml", "absent", status=2)
    assert "a.yaml:" in diff("bad", "good.yaml", status=2)
    assert "new: bad.py:1  ZeroDivisionError" in diff("good.yaml", "bad.py", status=2)
    assert "is for a program" in diff("good.yaml", "--stack", "a", "--stack", "b", status=2)


CHART = {
    "Chart.yaml": "apiVersion: v2\nname: shop\nversion: VERSION\nappVersion: 'VERSION'",
    "templates/_labels.tpl": """
        {{- define "labels" -}}
        {helm.sh/chart: "shop-{{ .Chart.Version }}", {{ "" -}}
        app.kubernetes.io/version: "{{ .Chart.AppVersion }}"}
        {{- end }}
    """,
    "templates/all.yaml": """
        {{- range $name := list "api" "cart" "mail" "search" "web" }}
        ---
        apiVersion: v1
        kind: ServiceAccount
        metadata: {name: {{ $name }}, labels: {{ include "labels" $ }} }
        ---
        apiVersion: apps/v1
        kind: Deployment
        metadata: {name: {{ $name }}, labels: {{ include "labels" $ }} }
        spec:
          selector: {matchLabels: {app: {{ $name }} } }
          template:
            metadata: {labels: {{ include "labels" $ | replace "{" (printf "{app: %s, " $name) }} }
            spec:
              containers:
              - name: app
                image: "shop/{{ $name }}:{{ eq $name "web" | ternary $.Chart.AppVersion "1" }}"
                args: [{{ $.Values.token | default "" | b64enc | quote }}]
        {{- end }}
    """,
}


@pytest.fixture
def chart_program(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", path_with_helm("3"))

    def make(folder, version, factory="helm_chart", token="hunter2"):
        for name, text in CHART.items():
            write(tmp_path / folder / "chart" / name, text.replace("VERSION", version))
        program = f"""
            import pulumi, pulumi_k8s_dsl as k
            values = {{"token": pulumi.Output.secret("{token}")}}
            k.{factory}("shop", chart="./chart", values=values).create()
        """
        return write(tmp_path / folder / "__main__.py", program).parent

    return make


@pytest.mark.installed
@pytest.mark.parametrize("factory", ["helm_chart", "helm_release", "the chart alone"])
def test_a_chart_upgrade_is_a_few_lines(diff, chart_program, factory):
    sides = [chart_program(v, v, factory) for v in ("1.0.0", "1.1.0")]
    lines = diff(*(side if "_" in factory else side / "chart" for side in sides)).splitlines()
    if factory == "helm_release":
        assert lines[:2] == ['~ update Release "shop"', '    version: "1.0.0" -> "1.1.0"']
        lines = [*lines[2:-1], lines[-1].replace("11", "10")]
    assert len(lines) == 5 and lines[-1] == "10 to update"
    assert lines[1].endswith('[name="app"].image: "shop/web:1.0.0" -> "shop/web:1.1.0"')
    assert lines[3] == (
        '~ 10 objects  *.metadata.labels["helm.sh/chart"]: "shop-1.0.0" -> "shop-1.1.0"  '
        '(ServiceAccount "api", ServiceAccount "cart" and 8 more)'
    )


@pytest.mark.installed
def test_a_release_is_compared_itself_too(diff, chart_program):
    old, new = (
        chart_program("a", "1.0.0", "helm_release"),
        chart_program("b", "1.0.0", "helm_release"),
    )
    program = new / "__main__.py"
    program.write_text(program.read_text().replace("chart=", "namespace='prod', chart="))
    assert diff(old, new).splitlines()[:2] == [
        '! replace Release "shop"',
        '    namespace: "default" -> "prod"  (replaces)',
    ]


@pytest.mark.installed
def test_a_secret_that_a_chart_encodes_stays_hidden(diff, chart_program):
    text = diff(chart_program("a", "1.0.0"), chart_program("b", "1.0.0", token="hunter3"))
    assert text.count("args[0]: changed (secret)") == 5
    assert "aHVudGVy" not in text and "hunter" not in text


def pod(**container):
    return config_map("a", "Pod", spec={"containers": [{"name": "a", **container}]})


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (pod(resources={"limits": {"cpu": 0.5}}), pod(resources={"limits": {"cpu": "500m"}})),
        (pod(), pod(resources={"limits": {}}, args=[], tty=False, workingDir="")),
        (config_map(), config_map(data={}) | {"metadata": {"name": "a", "labels": {}}}),
    ],
)
def test_two_spellings_of_one_value_are_no_change(files, old, new):
    assert files([old], [new], status=0) == ["no changes"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (pod(), pod(securityContext={"allowPrivilegeEscalation": False})),
        (pod(env=[{"name": "A", "value": "0.5"}]), pod(env=[{"name": "A", "value": "500m"}])),
        (config_map(), config_map(data={"a": ""})),
        (thing(cpu="0.5"), thing(cpu="500m")),
    ],
)
def test_what_only_looks_like_a_spelling_is_a_change(files, old, new):
    assert len(files([old], [new])) == 3


def test_an_empty_selector_is_not_an_absent_one(files):
    def policy(**peer):
        spec = {"ingress": [{"from": [{"podSelector": {}, **peer}]}]}
        return config_map("a", "NetworkPolicy", spec=spec) | {"apiVersion": "networking.k8s.io/v1"}

    lines = files([policy()], [policy(namespaceSelector={"matchLabels": {}})])
    assert lines[1].endswith("namespaceSelector: added {}")


def test_one_change_in_a_secret_is_one_line_however_it_is_written(files):
    old = config_map("a", "Secret", data={"a": "aGVsbG8=", "b": "aGVsbG8="})
    new = config_map("a", "Secret", stringData={"a": "hello", "b": "other"})
    assert files([old], [new])[1:-1] == ["    stringData.b: changed (secret)  (replaces)"]


def test_a_whole_number_has_no_fraction(files):
    assert files([thing(a=2.0)], [thing(a=3.0)])[1] == "    spec.a: 2 -> 3"


@pytest.mark.parametrize(
    "path",
    [
        "helm.sh/chart",
        'metadata.labels["helm.sh/chart"]',
        '*.metadata.labels["helm.sh/chart"]',
        "labels.*",
    ],
)
def test_a_path_can_be_ignored_at_any_depth(files, path):
    def labelled(version, **spec):
        labels = {"labels": {"helm.sh/chart": version}}
        return [
            thing(template={"metadata": labels}, **spec) | {"metadata": {"name": "a", **labels}}
        ]

    assert files(labelled("1"), labelled("2"), "--ignore", path, status=0)[-1] == "no changes"
    assert files(labelled("1"), labelled("2", a=1), "--ignore", path)[1] == "    spec.a: added 1"


@settings(derandomize=True, max_examples=200, deadline=None)
@given(*[st.lists(st.sampled_from("abcd"), max_size=30)] * 2, st.sampled_from([1, 20]))
def test_the_differing_parts_turn_one_list_into_the_other(old, new, times):
    old, new = old * times, new * times
    result = [*old]
    for gone, added in reversed([*differing_parts(old, new)]):
        result[gone.start : gone.stop] = new[added.start : added.stop]
    assert result == new


def test_a_long_text_shows_only_its_changed_lines(files):
    lines = [f"line {number}" for number in range(10_000)]
    changed = [line + "!" * (number in (5, 9_000)) for number, line in enumerate(lines)]
    assert files([thing(a="\n".join(lines))], [thing(a="\n".join(changed))])[2:-1] == [
        *('      - "line 5"', '      + "line 5!"'),
        *('      - "line 9000"', '      + "line 9000!"'),
    ]


def test_markdown_stays_one_table_that_a_comment_can_hold(files):
    odd = thing() | {"kind": "A\n# b | c"}
    assert files([thing()], [thing(), odd], "--format", "markdown")[2:4] == [
        '| create | A&#92;n# b &#124; c "a" |  |',
        "",
    ]
    many = [thing(f"{'a' * 200}{number}") for number in range(400)]
    lines = files([thing()], [thing(), *many], "--format", "markdown")
    assert len("\n".join(lines)) < 65_536 and lines[-1] == "400 to create"


def test_a_linked_folder_is_named_in_the_summary(diff, tmp_path):
    write(tmp_path / "real" / "a.yaml", json.dumps(thing()))
    write(tmp_path / "side" / "b.yaml", json.dumps(thing("b")))
    (tmp_path / "side" / "linked").symlink_to(tmp_path / "real")
    assert "the rest is the same; not compared: side/linked\n" in diff("side", "side", status=2)


@pytest.mark.parametrize("variable", ["", "  vars: {{.A}}: b: c\n"])
def test_a_task_file_with_a_manifest_in_a_command_is_skipped(diff, tmp_path, variable):
    command = "kubectl apply -f - <<EOF\napiVersion: v1\nkind: Namespace\nEOF\n"
    task = yaml.safe_dump({"tasks": {"a": {"cmds": [command]}}}, default_style="|")
    write(tmp_path / "Taskfile.yml", task + variable)
    write(tmp_path / "a.yaml", json.dumps(config_map()))
    assert main(["check", "."]) == 0
