"""A policy that reads everything and changes nothing leaves each input exactly as it was."""

import os
import random
from pathlib import Path

import pulumi
import pytest

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.api.core.v1 import ContainerArgs, ContainerArgsBuilder
from pulumi_k8s_dsl.api.meta.v1 import ObjectMetaArgsBuilder

from ..charts.support import path_with_helm
from ..charts.test_public_charts import run_helm_once, sets_of_values, with_edits
from ..cluster.corpus import objects_in
from ..support import EXAMPLES, ROOT, render_despite_errors, requests_of, write


def nothing(c: ContainerArgsBuilder) -> None:
    pass


def reads(m: ObjectMetaArgsBuilder) -> None:
    m.build()


def same_name(c: ContainerArgsBuilder) -> None:
    c.name(c.build().name)


def content(c: ContainerArgs) -> str | None:
    return None


def idle():
    return k.policy(defaults=[nothing], edits=[reads, same_name], rules=[content])


def sampled(some, marker):
    return pytest.mark.parametrize(
        "sample", [pytest.param(some, marks=marker), pytest.param(None, marks=pytest.mark.whole)]
    )


def some_of(items, sample):
    return random.Random(18).sample(items, sample) if sample else items


@sampled(1, pytest.mark.long)
def test_the_requests_of_the_examples(tmp_path, sample):
    for main in some_of(sorted(EXAMPLES.glob("*/__main__.py")), sample):
        program = f"""
            import contextlib, os, runpy, sys
            sys.path[:0] = {str(ROOT)!r}, {str(main.parent)!r}
            os.chdir(sys.path[1])
            from tests.policy.test_no_effect import idle
            with %s():
                runpy.run_path("__main__.py")
        """
        plain, ruled = (
            requests_of(write(tmp_path / "app.py", program % around))
            for around in ("contextlib.nullcontext", "idle")
        )
        for request in [*plain.values(), *ruled.values()]:
            if not request["options"].get("custom"):  # a chart gets the policy as a transform
                request["options"].pop("transforms", None)
        assert len(plain) > 2 and ruled == plain, main


@sampled(2, pytest.mark.installed)
def test_the_objects_of_public_charts(monkeypatch, sample):
    monkeypatch.setenv("PATH", path_with_helm("3"))
    run_helm_once(monkeypatch)
    runs, count = sets_of_values(), 0
    for folder, file in some_of(runs, sample):
        objects = with_edits(folder, file, (), None)
        assert objects and with_edits(folder, file, (), None, idle()) == objects, file
        count += len(objects)
    print(f"{len(runs)} sets of values, {count} objects")


def by_the_sdk(index, manifest):
    fields = {key: value for key, value in manifest.items() if key not in ("apiVersion", "kind")}
    version, kind = manifest["apiVersion"], manifest["kind"]
    token = f"kubernetes:{version if '/' in version else f'core/{version}'}:{kind}"
    pulumi.CustomResource(token, f"a{index}", {"apiVersion": version, "kind": kind} | fields)


@sampled(10, pytest.mark.corpus)
def test_the_objects_of_the_corpus(sample):
    if not (folder := os.environ.get("K8S_DSL_CORPUS")):
        pytest.skip("K8S_DSL_CORPUS does not name a folder of manifests")
    objects = some_of(objects_in(Path(folder)), sample)

    def program():
        for index, manifest in enumerate(objects):
            by_the_sdk(index, manifest)
            k.config_group(f"a{index}", objs=[k.unchecked(manifest)]).create()

    plain, ruled = (
        render_despite_errors(run, expand=True, secrets="reveal")
        for run in (program, idle()(program))
    )
    assert len(plain) >= 2 * len(objects) and ruled == plain
    print(f"{len(objects)} objects")
