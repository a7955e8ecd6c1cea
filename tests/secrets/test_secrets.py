"""What came from a secret is secret wherever it goes, and so is what lands in a Secret."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pulumi
import pytest

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.api.core.v1 import SecretArgs, SecretArgsBuilder, SecretResourceBuilder
from pulumi_k8s_dsl.testing import render

from ..charts.support import chart, expanded, path_with_helm
from ..notebook.conftest import stack  # noqa: F401
from ..notebook.support import deployed, exported
from ..support import cli, requests_of, write
from .planted import manifest

SECRET = "1b47061264138c4ac30d75fd1eb44270"
HEAD = "import pulumi, pulumi_k8s_dsl as k\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def helm(monkeypatch):
    monkeypatch.setenv("PATH", path_with_helm("3"))


def sent(program):
    requests = requests_of(write(Path("app.py"), HEAD + program)).values()
    return {request["name"]: request for request in requests}


@pytest.mark.any_sdk
def test_credentials_and_merged_values_are_sent_as_secrets():
    program = """
k.provider("p", kubeconfig="text").create()
file = pulumi.StringAsset("a: b")
k.helm_release("plain", chart="c", value_yaml_files=[pulumi.Output.from_input(file)]).create()
with k.helm_release("r", chart="c", value_yaml_files=[pulumi.Output.secret(file)]) as r:
    r.repository_opts(password="text")
"""
    requests = sent(program)
    inputs = requests["r"]["inputs"]
    marked = [requests["p"]["inputs"]["kubeconfig"], inputs["repositoryOpts"]["password"]]
    assert all(SECRET in value.values() for value in [*marked, inputs["values"]])
    assert "values" not in requests["plain"]["inputs"]


@pytest.mark.any_sdk
def test_metadata_is_a_secret_output_where_the_server_may_repeat_a_secret():
    program = """
k.config_map("keys", data=pulumi.Output.secret({"a": "b"})).create()
k.config_map("open", data=pulumi.Output.from_input({"a": "b"})).create()
k.config_map("value", data={"a": pulumi.Output.secret("b")}).create()
k.secret("new").create()
k.secret("adopted", opts=pulumi.ResourceOptions(import_="a/b")).create()
k.secret_patch("patched", metadata={"name": "a"}).create()
k.secret.get("read", "a/b")
"""
    options = {name: request["options"] for name, request in sent(program).items()}
    marked = [n for n, o in options.items() if "metadata" in o.get("additionalSecretOutputs", ())]
    assert sorted(marked) == ["adopted", "keys", "patched", "read"]


@pytest.mark.filterwarnings("ignore:.*secret-in-state")
@pytest.mark.parametrize("copy", ["hunter2", "was hunter2", "aHVudGVyMg==", "HUNTER2"])
def test_what_an_edit_copies_of_a_secret_stays_secret(copy):
    def copies(secret: SecretResourceBuilder) -> None:
        assert secret.build().string_data == {"a": "hunter2"}
        secret.metadata().annotations(copy=copy, other="plain").labels(
            copy=copy.strip("=").split()[-1]
        )

    program = k.policy(edits=[copies])(lambda: k.secret("a", string_data={"a": "hunter2"}).create())
    metadata = render(program)[0]["metadata"]
    assert metadata["annotations"] == {"copy": "[secret]", "other": "plain"}
    assert render(program, secrets="reveal")[0]["metadata"]["annotations"]["copy"] == copy


def test_so_does_what_it_copies_into_another_object():
    read = {}

    def reads(secret: SecretArgsBuilder) -> None:
        read.update(secret.build().string_data)

    def copies(config_map: k.api.core.v1.ConfigMapArgsBuilder) -> None:
        config_map.data(copy=read["a"])

    @k.policy(edits=[reads, copies])
    def program():
        k.secret("a", string_data={"a": "hunter2"}).create()
        k.config_map("b").create()

    assert render(program)[1]["data"] == {"copy": "[secret]"}


@pytest.mark.parametrize(("factory", "field"), [(k.secret, "string_data"), (k.config_map, "data")])
def test_the_keys_of_a_secret_map_are_secret(factory, field):
    def program():
        builder = factory("a", **{field: pulumi.Output.secret({"token-abc": "b"})}).create()
        assert "token-abc" not in builder.to_yaml(secrets="mask")

    assert "token-abc" not in render(program).to_yaml()
    assert "token-abc" in render(program, secrets="reveal").to_yaml()


FLAGS = """
apiVersion: v1
kind: ConfigMap
metadata: {name: a}
data:
  {{- range $key, $flag := .Values.flags }}
  {{ $key }}: {{ $flag | quote }}
  {{- end }}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: b}, data: {a: "{{ .Values.db.tls }}", b: plain}}
"""


@pytest.mark.installed
def test_the_keys_and_the_booleans_in_a_secret_do_not_show_in_a_chart(helm):
    def program():
        values = {"flags": {"token-abc": True}, "db": {"tls": False, "token-def": 1}}
        values = {key: pulumi.Output.secret(value) for key, value in values.items()}
        k.helm_chart("a", chart=chart(FLAGS), values=values).create()

    manifests = expanded(program)
    assert [m["data"] for m in manifests] == ["[secret]", {"a": "[secret]", "b": "plain"}]
    assert "token" not in str([manifests.findings, manifests.secrets, manifests.unknowns])


def test_a_notebook_keeps_a_secret_map_whole(stack):  # noqa: F811
    values = {"flags": pulumi.Output.secret({"token-abc": True})}
    file = pulumi.Output.secret(pulumi.StringAsset("a: hunter2"))
    k.helm_release("a", chart="c", values=values, value_yaml_files=[file]).create()
    k.config_group("b", yaml=json.dumps(manifest("Secret", "b", "hunter3"))).create()
    code, manifests = exported(stack)
    assert not any(text in code for text in ("token-abc", "True", "hunter2", "hunter3"))
    assert manifests.skipped == deployed(stack).skipped


@pytest.mark.parametrize("flags", [[], ["--adopt"]])
def test_convert_writes_no_value_of_a_secret(flags):
    secret = manifest("Secret", "db", "hunter2")
    secret["metadata"]["annotations"] = {"kapp.k14s.io/original": json.dumps(secret)}
    inner = {"apiVersion": "a.example/v1", "kind": "A", "metadata": {"name": "a"}}
    inner["spec"] = {"objects": [manifest("Secret", "inner", "hunter3")]}
    done = cli("convert", "-", *flags, input=json.dumps(secret) + json.dumps(inner))
    assert "hunter" not in done.stdout + done.stderr
    config = {"db-a": "1", "db-kapp-k14s-io-original": "2", "a-a": "3"}
    first, second = render(write(Path("app.py"), done.stdout), config=config, secrets="reveal")
    assert (
        first["stringData"] == {"a": "1"} and second["spec"]["objects"][0]["stringData"]["a"] == "3"
    )


def test_diff_hides_the_copy_of_a_secret_in_its_annotation():
    for name, value in {"old.json": "pin", "new.json": "hunter2"}.items():
        secret = manifest("Secret", "db", value)
        secret["metadata"]["annotations"] = {"kapp.k14s.io/original": json.dumps(secret)}
        write(Path(name), json.dumps(secret))
    done = cli("diff", "old.json", "new.json")
    assert done.stdout.count("changed (secret)") == 2
    assert "pin" not in done.stdout and "hunter2" not in done.stdout


IN_A_SECRET = (
    "{apiVersion: v1, kind: Secret, metadata: {name: a}, data: {a: {{ b64enc .Values.pw }} }}"
)


@pytest.mark.installed
def test_diff_hides_a_plain_value_of_a_release_that_lands_in_a_secret(helm):
    program = HEAD + f"k.helm_release('a', chart={chart(IN_A_SECRET)!r}, values=%r).create()"
    write(Path("old.py"), program % {"pw": "swordfish", "size": 1})
    write(Path("new.py"), program % {"pw": "hunter2", "size": 2})
    done = cli("diff", "old.py", "new.py")
    assert "values.pw: changed (secret)" in done.stdout and "values.size: 1 -> 2" in done.stdout


@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
def test_nothing_is_left_when_render_is_told_to_end(tmp_path):
    write(Path("bin/helm"), f"#!/bin/sh\ntouch {tmp_path}/started\nexec sleep 20").chmod(0o755)
    program = f"""
file = pulumi.Output.secret(pulumi.StringAsset("pw: hunter2"))
k.helm_chart("a", chart={chart(IN_A_SECRET)!r}, value_yaml_files=[file]).create()
"""
    write(Path("app.py"), HEAD + program)
    (scratch := tmp_path / "scratch").mkdir()
    env = os.environ | {"TMPDIR": str(scratch), "PATH": f"{tmp_path}/bin:{os.environ['PATH']}"}
    command = [sys.executable, "-m", "pulumi_k8s_dsl", "render", "app.py", "--expand"]
    with subprocess.Popen([*command, "--show-secrets"], env=env, start_new_session=True) as run:
        while not Path("started").exists() and run.poll() is None:
            time.sleep(0.05)
        assert [path for path in scratch.rglob("*") if path.is_file()] == []
        os.killpg(run.pid, signal.SIGTERM)
    assert (run.returncode, [*scratch.iterdir()]) == (-signal.SIGTERM, [])


def wrong_type(secret: SecretArgsBuilder) -> None:
    secret.metadata().annotations(secret.build().string_data["url"])


def quotes_a_part(secret: SecretArgs) -> str | None:
    return f"{secret.string_data['url'].split(':')[1]} is too short"


@pytest.mark.parametrize("policy", [{"edits": [wrong_type]}, {"rules": [quotes_a_part]}])
def test_no_function_of_a_policy_shows_a_part_of_a_secret(policy):
    with pytest.raises(k.DslError, match=r"wrong_type|quotes_a_part") as raised, k.policy(**policy):
        k.secret("a", string_data={"url": "app:hunter2:db"}).create()
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    ("value", "says"),
    [
        ("require_secret_int('pw')", "project:pw is not a valid int"),
        ("require_secret('pw').apply(lambda text: str(int(text)))", "in the apply of a secret"),
    ],
)
def test_a_command_leaves_out_an_error_that_quotes_a_secret(value, says):
    write(
        Path("app.py"), HEAD + f"k.config_map('a', data={{'a': pulumi.Config().{value}}}).create()"
    )
    done = cli("render", "app.py", "--config", "pw=hunter2")
    assert says in done.stderr and "hunter2" not in done.stderr


def test_it_shows_the_error_of_any_other_apply():
    value = "pulumi.Output.from_input('text').apply(lambda text: str(int(text)))"
    write(Path("app.py"), HEAD + f"k.config_map('a', data={{'a': {value}}}).create()")
    assert "invalid literal for int()" in cli("render", "app.py").stderr


def test_a_secret_name_gets_a_warning():
    with pytest.warns(k.DslWarning, match="secret-in-state"):
        render(lambda: k.config_map("a", metadata={"name": pulumi.Output.secret("b")}).create())
