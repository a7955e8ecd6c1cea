"""A real program runs as it is, and gets the values that it needs from files."""

import json
import textwrap

import pytest
import yaml

from pulumi_k8s_dsl._model.values import wire
from pulumi_k8s_dsl.testing import render

from ..support import cli, write

pytestmark = [pytest.mark.long, pytest.mark.any_sdk]

# As the SDK of a provider is generated.
CLOUD = """
    import pulumi

    _utilities = None

    @pulumi.output_type
    class GetIdentityResult:
        def __init__(__self__, account_id=None, zones=None):
            if account_id and not isinstance(account_id, str):
                raise TypeError("Expected argument 'account_id' to be a str")
            pulumi.set(__self__, "account_id", account_id)
            if zones and not isinstance(zones, list):
                raise TypeError("Expected argument 'zones' to be a list")
            pulumi.set(__self__, "zones", zones)

        @property
        @pulumi.getter(name="accountId")
        def account_id(self) -> str:
            return pulumi.get(self, "account_id")

        @property
        @pulumi.getter
        def zones(self) -> list[str]:
            return pulumi.get(self, "zones")

    def get_identity():
        __ret__ = pulumi.runtime.invoke("cloud:index:getIdentity", {}, typ=GetIdentityResult).value
        return GetIdentityResult(pulumi.get(__ret__, "account_id"), pulumi.get(__ret__, "zones"))
"""
HEAD = "import json, cloud, pulumi, pulumi_k8s_dsl as k; config = pulumi.Config()\n"
REFERENCE = 'ref = pulumi.StackReference("network", stack_name="acme/network/prod")\n'
ZONES = "for zone in cloud.get_identity().zones: k.lease(zone).create()"
VPC = REFERENCE + 'k.config_map("a", data={"a": ref.get_output("vpc")}).create()'


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "cloud.py", CLOUD)
    write(tmp_path / "Pulumi.yaml", "name: app\nruntime: python")
    write(tmp_path / "Pulumi.dev.yaml", "config: {app:s: {secure: 'v1:a'}}")

    def run(program, *flags, given=None, command="render", status=0):
        (tmp_path / "__main__.py").write_text(HEAD + textwrap.dedent(program))
        if given is not None:
            text = given if isinstance(given, str) else json.dumps(given)
            (tmp_path / "given.yaml").write_bytes(text.encode())
            flags = (*flags, "--stand-ins", "given.yaml")
        paths = [".", "."] if command == "diff" else ["."]
        done = cli(command, *paths, "--stack", "dev", *flags)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stderr if status else done.stdout

    return run


def data(printed):
    return yaml.safe_load(printed)["data"]


def holding(value):
    return f'k.config_map("a", data={{"a": {value}}}).create()'


def export(project, stack, *resources, outputs=None):
    prefix = f"urn:pulumi:{stack}::{project}"
    root = {"urn": f"{prefix}::pulumi:pulumi:Stack::{project}-{stack}", "outputs": outputs}
    others = [{**r, "urn": f"{prefix}::{r['urn']}", "custom": True} for r in resources]
    return json.dumps({"version": 3, "deployment": {"resources": [root, *others]}}, indent=4)


def secret(**fields):
    return {wire.SIGNATURE_KEY: wire.SECRET_SIGNATURE, **fields}


@pytest.mark.parametrize("command", ["render", "check", "diff"])
def test_a_plain_invoke_gives_an_unknown(run, command):
    printed = run(holding('f"arn:{cloud.get_identity().account_id}:role"'), command=command)
    assert command != "render" or data(printed) == {"a": "arn:[unknown]:role"}


def test_an_eager_read_of_a_reference_gives_an_unknown(run):
    program = "from pulumi.runtime.sync_await import _sync_await as wait\n" + REFERENCE
    program += holding('wait(ref.get_output_details("vpc")).value["id"]')
    assert data(run(program)) == {"a": "[unknown]"}
    assert data(run(program, given={"StackReference/network": {"vpc": {"id": "v1"}}})) == {
        "a": "v1"
    }


@pytest.mark.parametrize("command", ["render", "check", "diff"])
def test_a_value_that_is_needed_gives_one_message_with_its_stand_in(run, command):
    message = run(ZONES, command=command, status=1 if command == "render" else 2)
    assert "__main__.py:2  this needs a real value" in message and "Traceback" not in message
    stand_in = textwrap.dedent("".join(x for x in message.splitlines(True) if x.startswith("    ")))
    assert yaml.safe_load(stand_in) == {"cloud:index:getIdentity": {"zones": "VALUE"}}
    run(ZONES, given=stand_in.replace("VALUE", "[north]"), command=command)


@pytest.mark.parametrize(
    "value",
    [
        'config.require_secret_int("s").apply(str)',
        'config.require_secret_object("s")["user"]',
        'config.require_secret("s").apply(json.loads)["user"]',
        'pulumi.Output.json_loads(config.require_secret("s"))["user"]',
    ],
)
def test_secret_config_is_unknown_in_any_form(run, value):
    assert data(run(holding(value))) == {"a": "[secret]"}


def test_a_real_value_of_secret_config_is_still_judged(run):
    program = holding('config.require_secret_int("s").apply(str)')
    assert "is not a valid int" in run(program, given={"config": {"s": "x"}}, status=1)
    assert data(run(program, "--show-secrets", given={"config": {"s": 5}})) == {"a": "5"}


@pytest.mark.parametrize("name", ["account_id", "accountId"])
def test_a_field_has_its_python_name_or_the_one_that_is_sent(run, name):
    given = {"cloud:index:getIdentity": {name: "1"}}
    assert data(run(holding("cloud.get_identity().account_id"), given=given)) == {"a": "1"}


@pytest.mark.parametrize("given", [{"vpc": "v1"}, {"outputs": {"vpc": "v1"}}])
def test_a_reference_takes_its_outputs(run, given):
    text = "\ufeff# saved on Windows\r\n" + yaml.safe_dump({"StackReference/network": given})
    assert data(run(VPC, given=text.replace("\n", "\r\n"))) == {"a": "v1"}


@pytest.mark.parametrize(
    ("program", "given", "message"),
    [
        (ZONES, {"cloud:index:getIdentity": {"zones": "a"}}, "zones: expected a list"),
        (ZONES, {"cloud:index:getIdentity": {"zone": []}}, 'did you mean "zones"'),
        (VPC, {"StackReference/netwrk": {"vpc": "v1"}}, 'did you mean "StackReference/network"'),
        (VPC, {"StackReference/network": {"vpcs": "v1"}}, "the program reads no such output"),
        (VPC, {"StackReference/network": "v1"}, "expected a map of its outputs"),
        (VPC, {"StackReference/network": {"vpc": ["v1"]}}, "a list or a map where"),
        (VPC, {"config": {"absent": "x"}}, "has such a secret setting"),
        (VPC, export("other", "dev"), "does not refer to it"),
    ],
)
def test_a_stand_in_that_is_wrong_or_not_used_is_an_error(run, program, given, message):
    printed = run(program, given=given, status=1)
    assert message in printed and "given.yaml" in printed


def test_a_skeleton_has_all_that_was_asked_for_and_works_as_it_is(run, tmp_path):
    program = f"{VPC}\n{ZONES}"
    run(program, "--write-stand-ins", "skeleton.yaml")
    text = (tmp_path / "skeleton.yaml").read_text()
    assert yaml.safe_load(text) == {
        "StackReference/network": {"outputs": {"vpc": None}},
        "cloud:index:getIdentity": {"zones": None},
    }
    assert "# zones is needed at __main__.py:4" in text
    assert "name: north" in run(program, given=text.replace("zones: null", "zones: [north]"))
    assert "exists" in run(program, "--write-stand-ins", "skeleton.yaml", status=1)


def test_the_export_of_another_stack_answers_a_reference(run):
    assert data(run(VPC, given=export("network", "prod", outputs={"vpc": "v1"}))) == {"a": "v1"}


@pytest.mark.parametrize("form", [{"plaintext": '"hunter2"'}, {"ciphertext": "v1:hunter2"}])
def test_a_secret_in_an_export_stays_secret(run, form):
    printed = run(VPC, given=export("network", "prod", outputs={"vpc": secret(**form)}))
    assert data(printed) == {"a": "[secret]"} and "hunter2" not in printed


def test_the_export_of_its_own_stack_gives_what_providers_computed(run):
    program = 'b = pulumi.CustomResource("cloud:index:Bucket", "b", {"url": None})\n'
    bucket = {"urn": "cloud:index:Bucket::b", "id": "1", "outputs": {"url": "s3://b"}}
    printed = run(program + holding("b.url"), given=export("app", "dev", bucket))
    assert data(printed) == {"a": "s3://b"}


def test_a_function_that_could_do_harm_is_not_run_with_a_placeholder(run, tmp_path):
    program = REFERENCE + 'ref.get_output("vpc").apply(lambda v: open("ran", "w").write(v))'
    assert "an apply is not checked" in run(program, command="check", status=2)
    assert not (tmp_path / "ran").exists()


def test_an_input_that_comes_back_in_another_form_is_unknown(run):
    program = """
        class Role(pulumi.CustomResource):
            policy: pulumi.Output[str]
        role = Role("cloud:index:Role", "r", {"policy": {"allow": "all"}})
        k.config_map("a", data={"a": role.policy}).create()
    """
    assert data(run(program)) == {"a": "[unknown]"}


def test_the_types_of_outputs_are_loaded_in_the_programs_thread(tmp_path):
    """An SDK's lazy module is empty for any other thread while it loads."""
    program = """
        import threading, pulumi

        def loaded_type():
            assert threading.current_thread() is OWN or LOADED
            LOADED.append(True)
            return str

        OWN, LOADED = threading.current_thread(), []

        class Group(pulumi.CustomResource):
            def __init__(self):
                super().__init__("cloud:index:Group", "a", {"arn": None})

            @property
            @pulumi.getter
            def arn(self) -> "pulumi.Output[loaded_type()]": ...

        Group()
        assert LOADED
    """
    assert render(write(tmp_path / "app.py", program)) == []
