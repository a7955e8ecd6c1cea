"""When a resource is created, and when it is not."""

import asyncio
import pickle

import pulumi
import pytest
from pulumi_kubernetes.coordination.v1 import Lease

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.testing import render

from ..support import PROGRAMS, here, is_newest_sdk, python, under_engine, write


def names(program):
    return [manifest["metadata"]["name"] for manifest in render(program)]


def raises(call):
    with pytest.raises(k.DslError):
        call()


def test_leaving_the_block_creates_the_sdks_resource_once():
    def program():
        with k.lease("outer") as outer:
            with k.lease("inner") as inner:
                inner.create()
            with pytest.raises(k.UsageError, match="has no resource"):
                _ = outer.resource
        assert type(outer.resource) is Lease
        assert outer.resource is outer.resource

    assert names(program) == ["inner", "outer"]


def test_block_that_raises_creates_nothing():
    def program():
        error = KeyError("mine")
        with pytest.raises(KeyError) as raised, k.lease("x"):
            raise error
        assert raised.value is error

    assert names(program) == []


@pytest.mark.parametrize("how", ["with", "apply"])
def test_nested_block_that_raised_fails_its_resource_even_when_caught(how):
    def program():
        with pytest.raises(k.UsageError, match="incomplete"), k.lease("x") as l:
            with pytest.raises(ZeroDivisionError):
                if how == "apply":
                    l.spec().apply(lambda spec: 1 / 0)
                with l.spec():
                    _ = 1 / 0

    assert names(program) == []


def test_invalid_resource_is_not_registered():
    def program():
        with pytest.raises(k.InvalidResource):
            k.cron_job("x").create()

    assert names(program) == []


def test_every_block_is_closed_afterwards():
    with k.lease("x") as l:
        spec, options = l.spec(), l.opts()
    late = [
        l.spec,
        l.create,
        l.opts,
        l.__enter__,
        lambda: spec.strategy("a"),
        lambda: spec.extra_fields({}),
        lambda: options.protect(True),
    ]
    for call in late:
        with pytest.raises(k.UsageError, match="already created"):
            call()


def test_call_from_an_apply_callback_fails_the_run():
    def program():
        with k.lease("x") as l:
            pulumi.Output.from_input("a").apply(lambda value: l.spec(holder_identity=value))

    with pytest.raises(k.UsageError, match="already created"):
        render(program)


def test_forgotten_with_fails_the_run_at_its_line():
    def program():
        k.lease("x").spec(strategy="s")
        with k.deployment("y").pod():
            pass

    with pytest.raises(k.UsageError) as raised:
        render(program)
    assert f'{here(-6)}  Lease "x" was never created' in str(raised.value)
    assert f'{here(-6)}  Deployment "y" was never created' in str(raised.value)


def test_forgotten_with_fails_under_a_real_engine(tmp_path):
    done = under_engine(write(tmp_path / "app.py", "import pulumi_k8s_dsl as k\nk.lease('x')"))
    assert done.returncode == 1
    assert 'app.py:2  Lease "x" was never created' in done.stderr


def test_builder_that_was_built_or_that_raised_is_not_forgotten():
    def program():
        k.lease("built").build()
        with pytest.raises(k.UnknownField):
            k.lease("raised").spec(typo=1)

    assert names(program) == []


def test_builder_may_wait_for_an_await_or_a_callback():
    async def program():
        awaited, called_back = k.lease("awaited"), k.lease("called-back")
        await asyncio.sleep(0.05)
        awaited.create()
        pulumi.Output.from_input(asyncio.sleep(0.05)).apply(lambda _: called_back.create())

    assert names(program) == ["awaited", "called-back"]


def test_programs_own_error_is_not_hidden_by_an_unfinished_builder():
    def program():
        k.lease("x")
        raise KeyError("mine")

    with pytest.raises(KeyError, match="mine"):
        render(program)


def test_without_an_engine_a_resource_is_a_draft():
    draft = k.lease("x").create()
    assert "not deployed" in repr(draft)
    with pytest.raises(k.UsageError, match="pulumi up"):
        _ = draft.resource
    with pytest.raises(k.UsageError, match="needs a Pulumi engine"):
        k.lease.get("x", "ns/x")


def test_list_is_created_with_a_warning():
    with pytest.warns(k.DslWarning, match="cannot deploy a List"):
        manifests = render(lambda: k.lease_list("x", items=[]).create())
    assert manifests == [{"apiVersion": "coordination.k8s.io/v1", "kind": "LeaseList", "items": []}]


def test_field_that_only_the_sdk_demands_may_be_left_out():
    def program():
        assert k.priority_class("zero").create().resource
        k.priority_class("too", metadata={"name": pulumi.Output.from_input("too")}).create()

    assert [sorted(manifest) for manifest in render(program)] == [
        ["apiVersion", "kind", "metadata"]
    ] * 2


@pytest.mark.parametrize("program", ["with_mocks.py", "inline_programs.py"])
def test_other_ways_to_run(program):
    done = python(PROGRAMS / program, cwd=PROGRAMS.parent.parent)
    assert (done.returncode, done.stdout) == (0, "ok\n"), done.stderr


def test_building_a_lease_loads_no_other_group(tmp_path):
    program = """
        import re, sys
        from pulumi_k8s_dsl import lease
        lease("x", metadata={"name": "x"}, spec={"holder_identity": "a"}).create()
        loaded = [name for name in sys.modules if name.startswith("pulumi_k")]
        versions = [n.split(".") for n in loaded if re.search(r"api[.].*[.]v|v1.*[.]_inputs", n)]
        print(sorted({parts[2 if parts[1] == "api" else 1] for parts in versions}))
    """
    done = under_engine(write(tmp_path / "app.py", program))
    # Another release of the SDK is asked which fields it has, also in the metadata.
    assert str(["coordination"] if is_newest_sdk() else ["coordination", "meta"]) in done.stderr


def test_logical_name_is_not_judged_where_a_transformation_may_replace_it():
    def rename(args):
        return pulumi.ResourceTransformationResult(
            {**args.props, "metadata": {"name": "web-app"}}, args.opts
        )

    def program():
        pulumi.runtime.register_stack_transformation(rename)
        k.lease("Web_App").create()

    assert names(program) == ["web-app"]


def test_resource_of_an_ended_render_is_gone():
    created = []
    render(lambda: created.append(k.lease("x").create()))
    with pytest.raises(k.UsageError, match="render that has ended"):
        _ = created[0].resource


@pytest.mark.parametrize(
    "use",
    [
        lambda l: hasattr(l, "pod"),
        lambda l: getattr(l.spec(), "typo", None),
        lambda l: raises(lambda: l.resource),
        lambda l: raises(lambda: l.spec(typo=1)) or l.spec(strategy="a"),
    ],
)
def test_looking_at_a_builder_does_not_excuse_forgetting_it(use):
    with pytest.raises(k.UsageError, match=f'{here(1)}  Lease "x" was never created'):
        render(lambda: use(k.lease("x")))


@pytest.mark.parametrize(
    ("chain", "spelling"),
    [
        (
            lambda: k.secret("a").opts(protect=True),
            '`with secret("a") as r: r.opts(...)`, which creates it, '
            'or `secret("a", opts=pulumi.ResourceOptions(...)).create()`',
        ),
        (lambda: k.pod("a").spec().containers(name="a"), '`with pod("a") as r: r.spec(...)`'),
        (lambda: k.job("a").pod(), '`with job("a") as r: r.spec(...)`'),
    ],
)
def test_create_on_a_block_shows_the_spelling_that_works(chain, spelling):
    with pytest.raises(k.UnknownField) as raised:
        chain().create()
    assert spelling in str(raised.value)


def test_a_problem_is_frozen():
    with pytest.raises(k.InvalidResource) as raised:
        k.lease("A").create()
    problem = pickle.loads(pickle.dumps(raised.value.problems[0]))
    assert problem == raised.value.problems[0] and problem.path == "metadata.name"
    assert (problem.rule, problem.resource, problem.related) == ("dns-subdomain", "", None)
    for name in ("rule", "path", "other"):
        with pytest.raises(AttributeError):
            setattr(problem, name, "a")
