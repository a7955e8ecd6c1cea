import pulumi
import pytest
from pulumi import Output
from pulumi_kubernetes.core.v1 import Secret, SecretList

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.api.core.v1 import ContainerArgsBuilder, EnvVarArgsBuilder
from pulumi_k8s_dsl.testing import render

PASSWORD = "hunter2"


def in_a_program(test):
    """Outputs need an event loop."""

    def run():
        render(test)

    return run


@in_a_program
def test_to_dict_raises_on_a_secret_unless_told():
    env = EnvVarArgsBuilder(value=Output.secret(PASSWORD))
    with pytest.raises(k.InvalidValue, match="value: is a secret"):
        env.to_yaml()
    assert env.to_dict(secrets="mask") == {"value": "[secret]"}
    assert env.to_dict(secrets="reveal") == {"value": PASSWORD}
    with pytest.raises(k.InvalidValue, match="takes one of"):
        env.to_dict(secrets=True)


def test_any_value_in_a_secrets_data_is_a_secret():
    secret = k.secret("x", string_data={"a": PASSWORD})
    with pytest.raises(k.InvalidValue, match=r"stringData\.a: is a secret"):
        secret.to_dict()
    assert secret.to_dict(secrets="mask")["stringData"] == {"a": "[secret]"}


@in_a_program
def test_no_repr_or_display_shows_a_secret():
    data = {"string_data": {"a": PASSWORD}}
    builders = [
        k.secret("x", **data),
        k.secret_patch("x", string_data=k.unchecked({"a": PASSWORD})),
        k.secret_list("x", items=[data]),
        k.config_group("x", objs=[k.secret("y", **data).build()]),
        k.custom_resource("x", "v1", "Secret").extra_fields({"stringData": {"a": PASSWORD}}),
        k.config_group("x", objs=[{"apiVersion": "v1", "kind": "Secret", "data": {"a": PASSWORD}}]),
        EnvVarArgsBuilder(name="A", value=Output.secret(PASSWORD)),
        ContainerArgsBuilder(
            name="a", image="a", args=Output.from_input([Output.secret(PASSWORD)])
        ),
    ]
    for shown in [*builders, *(builder.build() for builder in builders)]:
        assert PASSWORD not in repr(shown) + shown._repr_html_() + shown.to_yaml(secrets="mask")
        assert PASSWORD in shown.to_yaml(secrets="reveal")


@pytest.mark.parametrize("value", [{"pin": 271828}, 271828, {"a": PASSWORD, "b": [PASSWORD]}])
def test_an_error_beside_a_secret_gives_the_path_and_no_value(value):
    for mistake in (k.secret("x").string_data, k.secret_list("x").items().string_data):
        with pytest.raises(k.WrongType, match="stringData") as raised:
            mistake(value)
        assert "271828" not in str(raised.value)
        assert PASSWORD not in str(raised.value)


@in_a_program
def test_an_unresolved_output_raises_in_a_manifest_and_shows_as_a_placeholder():
    never, resolve = pulumi.deferred_output()
    env = EnvVarArgsBuilder(value=never)
    with pytest.raises(k.InvalidValue, match=r"value: .*testing\.render"):
        env.to_dict()
    assert "[unknown]" in env._repr_html_()
    resolve(Output.from_input(""))


@in_a_program
def test_a_lone_output_is_the_list_or_one_item():
    late = Output.from_input
    c = ContainerArgsBuilder().args("a").args(late("b")).command("x").command(late(["y"]))
    c.env(late([{"name": "A"}])).env(name="B").value("1")
    assert c.ports([late({"container_port": 1})]).to_dict() == {
        "args": ["a", "b"],
        "command": ["y"],
        "env": [{"name": "A"}, {"name": "B", "value": "1"}],
        "ports": [{"containerPort": 1}],
    }


@in_a_program
def test_an_object_set_from_an_output_cannot_be_reopened():
    with pytest.raises(k.UsageError, match="resources: was set from an Output"):
        ContainerArgsBuilder(resources=Output.from_input({})).resources()


def test_one_secret_does_not_cover_its_neighbours():
    def program():
        k.config_map("x").data(plain="a", hidden=Output.secret(PASSWORD)).create()

    manifests = render(program)
    assert manifests[0]["data"] == {"plain": "a", "hidden": "[secret]"}
    assert manifests.secrets == ['ConfigMap "x" data.hidden']


def test_credentials_of_a_provider_or_a_chart_are_masked():
    login = {"repo": "https://charts.example.com", "password": PASSWORD}
    builders = [
        k.provider("x", kubeconfig=PASSWORD),
        k.helm_release("x", chart="a", repository_opts=login),
        k.helm_chart("x", chart="a", repository_opts=login),
    ]
    for shown in [*builders, *(builder.build() for builder in builders)]:
        assert PASSWORD not in repr(shown) + shown._repr_html_()
        assert PASSWORD in shown.to_yaml(secrets="reveal")


@pytest.mark.filterwarnings("ignore:.*cannot deploy a List")
@pytest.mark.parametrize("plain", [False, True])
def test_a_value_that_is_read_from_a_secret_list_stays_masked(plain):
    def program():
        items = [{"string_data": {"a": PASSWORD}}]
        found = (
            SecretList("x", items=items)
            if plain
            else k.secret_list("x", items=items).create().resource
        )
        k.config_map("x", data={"a": found.items[0].string_data["a"]}).create()

    manifests = render(program)
    assert manifests.get("ConfigMap")["data"] == {"a": "[secret]"}
    assert manifests[0]["items"][0]["stringData"] == {"a": "[secret]"}


@pytest.mark.parametrize("plain", [False, True])
def test_a_secret_keeps_its_keys_beside_an_unknown_value(plain):
    def program():
        generated = pulumi.CustomResource("random:index:Password", "p", {"result": None}).result
        data = {"a": "1", "b": generated}
        Secret("x", string_data=data) if plain else k.secret("x", string_data=data).create()

    assert render(program)[0]["stringData"] == {"a": "[secret]", "b": "[secret]"}
    assert render(program, secrets="reveal")[0]["stringData"] == {"a": "1", "b": "[unknown]"}


def test_a_key_that_may_hold_its_value_is_not_shown():
    with pytest.raises(k.InvalidResource, match="key 2") as raised:
        k.secret("x", string_data={"a": "1", f"p={PASSWORD}": ""}).create()
    assert PASSWORD not in str(raised.value)
