"""`render` and `explain` as commands."""

import json
from resource import RLIMIT_FSIZE, setrlimit

import pytest

from pulumi_k8s_dsl._tools.commands import main

from ..support import EXAMPLES, PROGRAMS, cli, documents, write


def test_only_manifests_reach_stdout_and_the_rest_is_listed_on_stderr(tmp_path):
    program = """
        import os, pulumi, pulumi_k8s_dsl as k
        print("mine"); os.system("echo child")
        k.secret("db", string_data={"password": "hunter2"}).create()
        release = k.helm_release("cache", chart="valkey").create().resource
        k.config_map("x").data(a=release.status.name, b=pulumi.Config().require("b")).create()
    """
    env = {"KUBECONFIG": str(tmp_path / "missing")}
    done = cli("render", write(tmp_path / "app.py", program), "--config", "b=é=1", env=env)
    assert [m.get("data") or m["stringData"] for m in documents(done.stdout)] == [
        {"password": "[secret]"},
        {"a": "[unknown]", "b": "é=1"},
    ]
    for line in ("mine", "child", '"db" stringData.password', '"x" data.a', 'Release "cache"'):
        assert line in done.stderr


def test_json_stack_and_secrets():
    done = cli("render", EXAMPLES / "web_app", "--format=json", "--stack=prod", "--show-secrets")
    _, secret, deployment, *_ = json.loads(done.stdout)["items"]
    assert secret["stringData"] == {"key": "for-development-only"}
    assert deployment["spec"]["replicas"] == 5


def test_a_file_per_object_with_namespaces_first(tmp_path):
    done = cli("render", EXAMPLES / "leader_election", "-o", tmp_path / "out")
    assert (done.returncode, done.stdout) == (0, "")
    assert sorted(file.name for file in (tmp_path / "out").iterdir()) == [
        "0-namespace-scheduling.yaml",
        "lease-scheduling-scheduler.yaml",
        "lease-scheduling-scheduler_2.yaml",
        "role-scheduling-hold-lease.yaml",
        "rolebinding-scheduling-hold-lease.yaml",
        "serviceaccount-scheduling-scheduler.yaml",
    ]


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("k.lease('x').spek()", "UnknownField: app.py:3  "),
        ("{}['hunter' + '3']", "app.py:3  KeyError"),
        ("def hunter2(", "app.py:3  SyntaxError"),
        ("pulumi.Config().require('size')", "app.py:3  missing config project:size"),
        ("raise SystemExit(3)", "app.py:3  the program exited early"),
        (
            "pulumi.CustomResource('a:b:C', 'c', {'a': ['hunter2', b'']})",
            "unexpected input of type",
        ),
    ],
)
def test_a_failure_is_one_short_message_and_no_output(tmp_path, line, says):
    program = f"import pulumi, pulumi_k8s_dsl as k\nk.lease('fine').create()\n{line}"
    done = cli("render", write(tmp_path / "app.py", program), "-o", tmp_path / "out")
    assert (done.returncode, done.stdout, (tmp_path / "out").exists()) == (1, "", False)
    assert says in done.stderr
    assert len(done.stderr.splitlines()) == 1
    assert "hunter2" not in done.stderr


@pytest.mark.parametrize(
    ("project", "says"),
    [
        (None, "no __main__.py"),
        ("name: [a", "Pulumi.yaml:2: not valid YAML"),
        ("- a", "expected one"),
    ],
)
def test_a_folder_that_is_no_project_is_refused(tmp_path, capsys, project, says):
    if project:
        write(tmp_path / "Pulumi.yaml", project)
    assert main(["render", str(tmp_path)]) == 1
    assert says in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (
            ["deployment.spec.strategy"],
            ["DeploymentStrategy", "replace existing pods", '"Recreate"'],
        ),
        (["Pod.spec.containers.imagePullPolicy"], ["image_pull_policy", "pull policy"]),
        (["cron_job.spec"], ["schedule: string (required)"]),
        (["event.note", "--api-version", "events.k8s.io/v1beta1"], ["note: string"]),
        (["resource_class"], ["driver_name"]),
        (["helm_chart.values"], ["values: any"]),
    ],
)
def test_explain_gives_type_description_and_fields(capsys, arguments, says):
    assert main(["explain", *arguments]) == 0
    printed = capsys.readouterr().out
    assert [text for text in says if text not in printed] == []


@pytest.mark.parametrize(
    ("path", "says"),
    [
        ("deploymnet", 'did you mean "deployment"'),
        ("deployment.replicas", "belongs on a deployment spec"),
        ("deployment.spec.replicas.x", "has no fields"),
    ],
)
def test_explain_suggests_the_right_path(capsys, path, says):
    assert main(["explain", path]) == 1
    assert says in capsys.readouterr().err


@pytest.mark.parametrize("command", ["convert", "render", "generate"])
def test_a_write_that_fails_names_its_file_and_leaves_the_old_output_whole(tmp_path, command):
    source, output = {
        "convert": (PROGRAMS / "shop.yaml", tmp_path / "app.py"),
        "render": (EXAMPLES / "shop", tmp_path / "out"),
        "generate": (EXAMPLES / "custom_resources" / "kiln.yaml", tmp_path / "out"),
    }[command]

    def files():
        return {file: file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()}

    assert cli(command, source, "-o", output).returncode == 0
    for file, text in files().items():
        file.write_bytes(text + b"# from the last run\n")
    before = files()
    done = cli(
        command,
        source,
        "-o",
        output,
        *["--force"] * (command == "convert"),
        preexec_fn=lambda: setrlimit(RLIMIT_FSIZE, (900, 900)),
    )
    assert (done.returncode, files()) == (1, before)
    assert f"cannot write {output}" in done.stderr


def test_a_temporary_file_of_the_program_is_removed(tmp_path):
    program = """
        import tempfile
        file = tempfile.NamedTemporaryFile(dir=".")
        def keeps_the_globals_alive(): ...
    """
    write(tmp_path / "app.py", program)
    assert cli("render", "app.py", cwd=tmp_path).returncode == 0
    assert [path.name for path in tmp_path.iterdir()] == ["app.py"]
