"""`edits=`: what such a function sees, and what it may change."""

import pulumi
import pytest
from pulumi_kubernetes.core import v1 as core

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.api.apps.v1 import DeploymentResourceBuilder
from pulumi_k8s_dsl.api.core.v1 import ContainerArgsBuilder, PodSpecArgsBuilder
from pulumi_k8s_dsl.testing import render

from ..support import here
from .support import by_builder, by_dicts, by_group, container_of, mirrored, requests

each_maker = pytest.mark.parametrize("make", [by_builder, by_dicts, by_group])
each_caller = pytest.mark.parametrize("make", [by_builder, by_dicts])


def edited(make, edit, **container):
    def program():
        with k.policy(edits=[edit], defaults=[requests]):
            make(**{key: v() if callable(v) else v for key, v in container.items()})

    return render(program, expand=True, secrets="reveal")


def test_a_scope_has_edits_too_and_a_draft_shows_them():
    with k.scope(edits=mirrored):
        pod = k.pod("a", spec={"containers": [{"name": "a", "image": "a:1"}]}).create()
    assert pod.to_dict()["spec"]["containers"] == [{"name": "a", "image": "mirror.example/a:1"}]


@each_maker
def test_an_edit_reads_own_values_and_defaults_and_wins(make):
    def capped(c: ContainerArgsBuilder) -> None:
        now = c.build()
        c.resources().limits(memory=now.resources.requests["memory"])
        c.working_dir(None).args("--b").env_vars(A="edit")
        c.env(name="B", value=now.name)

    own = {"workingDir": "/", "args": ["--a"], "env": [{"name": "A", "value": "own"}]}
    (one,) = edited(make, capped, **own, resources={"limits": {"memory": "1Gi"}})
    assert container_of(one) == {
        "name": "app",
        "image": "app:1",
        "args": ["--a", "--b"],
        "env": [{"name": "A", "value": "edit"}, {"name": "B", "value": "app"}],
        "resources": {"limits": {"memory": "64Mi"}, "requests": {"cpu": "100m", "memory": "64Mi"}},
    }


@each_maker
def test_an_edit_of_a_whole_object_has_its_shortcuts(make):
    def with_proxy(d: DeploymentResourceBuilder) -> None:
        d.pod().containers(name="proxy", image="proxy:1")
        d.pod().containers("app").working_dir("/")

    (one,) = edited(make, with_proxy)
    app, proxy = one["spec"]["template"]["spec"]["containers"]
    assert (app["workingDir"], proxy["image"]) == ("/", "proxy:1")


@each_maker
def test_a_reference_in_an_edit_orders_the_two(make):
    def program():
        login = k.secret("login", string_data={"a": "b"}).create()

        def pulls(p: PodSpecArgsBuilder) -> None:
            p.image_pull_secrets(name=login)

        with k.policy(edits=[pulls]):
            make()

    manifests = render(program, expand=True)
    assert manifests.get("Deployment")["spec"]["template"]["spec"]["imagePullSecrets"] == [
        {"name": "login"}
    ]
    waits = ("ConfigGroup" if make is by_group else "Deployment", "web")
    assert manifests.options(*waits).depends_on == ["Secret/login"]


@each_maker
def test_a_wrong_value_is_reported_at_the_edits_line(make):
    def wrong(c: ContainerArgsBuilder) -> None:
        c.resources().limits(memory="1gb")

    line = here(-2)
    with pytest.raises(k.InvalidResource) as raised:
        edited(k.policy(strict=True)(make), wrong)
    (problem,) = raised.value.problems
    assert problem.location.endswith(line) and problem.rule == "quantity"


def from_a_secret_resource():
    name = core.ConfigMap("tags").metadata.name
    return pulumi.Output.secret(name.apply(lambda name: f"{name}:1"))


def added(c: ContainerArgsBuilder) -> None:
    c.image("mirror.example/" + c.build().image)


def applied(c: ContainerArgsBuilder) -> None:
    c.image(c.build().image.apply("mirror.example/{}".format))


@each_caller
@pytest.mark.parametrize("edit", [mirrored, added, applied])
def test_an_output_stays_an_output_with_its_secrecy_and_dependencies(make, edit):
    def program():
        with k.policy(edits=[edit]):
            make(image=from_a_secret_resource())

    shown, masked = render(program, secrets="reveal"), render(program)
    assert container_of(shown.get("Deployment"))["image"] == "mirror.example/tags:1"
    assert masked.secrets == ['Deployment "web" spec.template.spec.containers[0].image']
    assert masked.options("Deployment").depends_on == ["ConfigMap/tags"]


def test_a_secret_in_a_charts_object_stays_one():
    def program():
        with k.policy(edits=[mirrored]):
            by_group(image=pulumi.Output.secret("hunter2:1"))

    assert "hunter2" not in render(program, expand=True).to_yaml()
    (one,) = render(program, expand=True, secrets="reveal")
    assert container_of(one)["image"] == "mirror.example/hunter2:1"


@each_caller
@pytest.mark.parametrize(
    "asks",
    [
        lambda image: image.startswith("a"),
        lambda image: "/" in image,
        lambda image: image == "a",
        lambda image: "".join(["a", image]),
        lambda image: str(image).replace("a", "b"),
        lambda image: f"{image}".split(":"),
        lambda image: str(image) == "a",
    ],
)
def test_an_edit_that_needs_an_outputs_value_is_an_error(make, asks):
    def curious(c: ContainerArgsBuilder) -> None:
        asks(c.build().image)
        c.image("other:1")

    with pytest.raises(k.InvalidResource) as raised:
        edited(make, curious, image=lambda: pulumi.Output.from_input("app:1"))
    assert [(f.rule, f.path) for f in raised.value.problems] == [
        ("not-reached", "spec.template.spec.containers[0]")
    ]


@each_caller
def test_text_that_was_made_of_an_output_and_is_lost_is_an_error(make):
    def cut(c: ContainerArgsBuilder) -> None:
        c.image(f"other:1{c.build().image}"[:7])

    with pytest.raises(k.UsageError, match="the edit cut made text of an Output"):
        edited(make, cut, image=lambda: pulumi.Output.from_input("app:1"))


@each_caller
def test_an_output_goes_into_a_field_through_str_and_never_through_repr(make):
    def copies(c: ContainerArgsBuilder) -> None:
        c.env_vars(A=str(c.build().image)).working_dir(f"{c.build().image}")

    def shows(c: ContainerArgsBuilder) -> None:
        c.env_vars(A=f"{c.build().image!r}")

    one = container_of(edited(make, copies, image=lambda: pulumi.Output.from_input("app:1"))[0])
    assert (one["env"], one["workingDir"]) == ([{"name": "A", "value": "app:1"}], "app:1")
    with pytest.raises(k.DslError, match="Output"):
        edited(make, shows, image=lambda: pulumi.Output.from_input("app:1"))


def test_an_edit_that_would_never_run_is_refused():
    async def later(c: ContainerArgsBuilder): ...

    def steps(c: ContainerArgsBuilder):
        yield

    for edit in (later, steps):
        with pytest.raises(k.WrongType, match="must be a plain function"):
            k.policy(edits=[edit])


def test_an_edit_sets_no_options_and_cannot_be_kept():
    kept = []

    def protects(d: DeploymentResourceBuilder) -> None:
        kept.append(d)
        d.opts(protect=True)

    with pytest.raises(k.UsageError, match="sets options"):
        edited(by_dicts, protects)
    with pytest.raises(k.UsageError, match="the edit protects has ended"):
        kept[0].spec(replicas=2)


def test_an_edit_that_raises_beside_a_secret_does_not_show_it():
    def failing(s: k.api.core.v1.SecretArgsBuilder) -> None:
        int(s.build().string_data["pin"])

    with pytest.raises(k.InvalidValue, match=r"the edit failing .* raised ValueError") as raised:
        render(
            k.policy(edits=[failing])(
                lambda: k.secret("a", string_data={"pin": "hunter2"}).create()
            )
        )
    assert "hunter2" not in str(raised.value) and raised.value.__suppress_context__
