import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pulumi
import pytest
from pulumi_kubernetes.core.v1 import ConfigMap

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.testing import render

from ..support import here


def metadata(builder):
    return builder.to_dict()["metadata"]


def namespace_now():
    return metadata(k.lease("x").apply(lambda lease: lease.build())).get("namespace")


def test_scopes_nest_and_what_a_resource_sets_wins():
    with k.scope(namespace="outer", labels={"a": "1", "b": "1", "c": "1"}, annotations={"n": "1"}):
        with k.scope(namespace="inner", labels={"b": "2"}):
            nested = k.lease("x", metadata={"labels": {"c": "3"}})
            own = k.lease("x", metadata={"namespace": "own"})
    assert metadata(nested) == {
        "name": "x",
        "namespace": "inner",
        "labels": {"a": "1", "b": "2", "c": "3"},
        "annotations": {"n": "1"},
    }
    assert metadata(own)["namespace"] == "own"


def test_namespace_skips_cluster_scoped_kinds():
    with k.scope(namespace="a"):
        builders = [
            k.priority_class("x"),
            k.custom_resource("x", "a.io/v1", "A", namespaced=False),
            k.custom_resource("x", "a.io/v1", "A"),
        ]
    assert [metadata(builder).get("namespace") for builder in builders] == [None, None, "a"]


def test_labels_never_touch_selectors_or_templates():
    with k.scope(labels={"team": "a"}):
        web = k.deployment("web").apply(lambda d: d.pod(labels={"app": "web"}))
    assert web.to_dict()["spec"] == {
        "selector": {"matchLabels": {"app": "web"}},
        "template": {"metadata": {"labels": {"app": "web"}}, "spec": {}},
    }


def test_patches_and_charts_take_only_the_namespace():
    with k.scope(namespace="a", labels={"b": "c"}, exact_names=True):
        assert metadata(k.lease_patch("x")) == {"namespace": "a"}
        assert (
            k.helm_release("x").to_dict()
            == k.kustomize_directory("x").to_dict()
            == {"namespace": "a"}
        )
        assert k.provider("x").to_dict() == k.config_group("x").to_dict() == {}


def test_exact_names_invents_no_name_beside_generate_name():
    def program():
        with k.scope(exact_names=True):
            k.lease("x", metadata={"generate_name": "sweep-"}).create()

    with pytest.warns(k.DslWarning, match="server-side apply"):
        assert render(program)[0]["metadata"] == {"generateName": "sweep-"}


def test_defaults_go_under_outputs():
    def program():
        late = pulumi.Output.from_input
        with k.scope(namespace="a", labels=late({"x": "scope", "y": "scope"}), exact_names=True):
            k.lease("labels", metadata={"labels": {"x": "own"}}).create()
            k.lease("whole", metadata=late({"name": "own", "labels": {"x": "own"}})).create()

    common = {"namespace": "a", "labels": {"x": "own", "y": "scope"}}
    assert [m["metadata"] for m in render(program)] == [
        {"name": n, **common} for n in ("labels", "own")
    ]


def test_plain_sdk_resources_are_unaffected():
    def program():
        with k.scope(namespace="a"):
            ConfigMap("x")

    assert render(program)[0]["metadata"] == {"name": "x"}


def test_a_bad_default_is_reported_at_the_scopes_line():
    with pytest.raises(k.WrongType, match=here()), k.scope(labels={"a": 1}):
        pass
    with pytest.raises(k.InvalidResource, match=here()), k.scope(labels={"a": "not valid!"}):
        k.lease("x").create()


def test_a_scope_can_be_entered_again_and_one_that_never_is_warns():
    shared = k.scope(namespace="a")
    with shared, k.scope(namespace="b"), shared:
        assert namespace_now() == "a"
    assert (shared(namespace_now)(), namespace_now()) == ("a", None)
    with pytest.warns(k.DslWarning, match="never entered"):
        k.scope(namespace="a")


def test_scope_ends_with_an_exception():
    with pytest.raises(KeyError), k.scope(namespace="a", validate=False):
        raise KeyError
    assert namespace_now() is None
    with pytest.raises(k.WrongType):
        k.lease("x").spec(strategy=1)


def test_scopes_do_not_leak_between_threads():
    together = threading.Barrier(2, timeout=10)

    def inside(namespace):
        with k.scope(namespace=namespace):
            together.wait()
            seen = namespace_now()
            together.wait()
        return seen, namespace_now()

    with k.scope(namespace="main"), ThreadPoolExecutor(2) as threads:
        assert list(threads.map(inside, "ab")) == [("a", None), ("b", None)]


def test_scopes_do_not_leak_between_tasks():
    seen = []

    async def inside(namespace):
        with k.scope(namespace=namespace):
            await asyncio.sleep(0)
            seen.append(namespace_now())

    async def program():
        await asyncio.gather(inside("a"), inside("b"))
        seen.append(namespace_now())

    render(program)
    assert seen == ["a", "b", None]


def test_a_decorated_coroutine_is_in_its_scope_while_it_runs():
    @k.scope(namespace="n")
    async def inside():
        await asyncio.sleep(0)
        return namespace_now()

    async def program():
        assert (await inside(), namespace_now()) == ("n", None)

    render(program)


def test_a_decorated_generator_keeps_its_scopes_to_itself():
    @k.scope(namespace="n")
    def inside():
        with k.scope(namespace=(yield namespace_now())):
            try:
                yield namespace_now()
            except KeyError:
                yield namespace_now()
        return namespace_now()

    items = inside()
    seen = [
        next(items),
        namespace_now(),
        items.send("inner"),
        namespace_now(),
        items.throw(KeyError),
    ]
    with pytest.raises(StopIteration) as end:
        next(items)
    assert [*seen, end.value.value] == ["n", None, "inner", None, "inner", "n"]


def test_a_decorated_async_generator_does_too():
    @k.scope(namespace="n")
    async def inside():
        for _ in range(2):
            await asyncio.sleep(0)
            yield namespace_now()

    async def program():
        assert [(found, namespace_now()) async for found in inside()] == [("n", None)] * 2

    render(program)
