"""`diff` against `pulumi preview`, for seeded changes to the examples."""

import ast
import json
import random
import re
import shutil
from collections import Counter

import pytest

from pulumi_k8s_dsl._tools.commands import diff, main
from pulumi_k8s_dsl._tools.output.table import Table

from ..charts.support import path_with_helm
from ..support import EXAMPLES, write
from .engine import Stack
from .server import running_cluster
from .test_examples import install_what_pulumi_would

pytestmark = pytest.mark.cluster

NAMES = sorted(file.parent.name for file in EXAMPLES.glob("*/Pulumi.yaml"))
COUNTS = dict.fromkeys(NAMES, 10) | {"shop": 25, "web_app": 15}
FLAGS = (
    "exact_names=False",
    "restart_on_change=True",
    "labels={'a': 'b'}",
    "namespace='kube-public'",
)


@pytest.fixture(scope="module")
def cluster():
    with running_cluster() as server:
        install_what_pulumi_would(server, "shop")
        yield server


def changed(source, rng):
    """With another constant, a statement less, one more object, or a scope around it all."""
    tree = ast.parse(source)
    nodes = list(ast.walk(tree))
    how = rng.choices(["constant", "name", "less", "more", "scope"], [6, 2, 3, 1, 1])[0]
    if how in ("constant", "name"):
        firsts = [n.args[0] for n in nodes if isinstance(n, ast.Call) and n.args]
        constants = [n for n in (firsts if how == "name" else nodes) if isinstance(n, ast.Constant)]
        node = rng.choice(constants or [ast.Constant(0)])
        ways = {str: lambda v: f"{v}x", int: lambda v: v + 1, bool: lambda v: not v}
        node.value = ways.get(type(node.value), lambda v: v)(node.value)
    elif how == "less":
        body = rng.choice([n.body for n in nodes if isinstance(n, ast.With | ast.Module)])
        body[rng.randrange(len(body))] = ast.Pass()
    elif how == "more":
        tree.body += ast.parse("import pulumi_k8s_dsl as k; k.config_map('more').create()").body
    else:
        scope = ast.parse(f"import pulumi_k8s_dsl as k\nwith k.scope({rng.choice(FLAGS)}): pass")
        scope.body[1].body, tree = tree.body, scope
    return ast.unparse(tree)


def short(urn):
    """The name of a chart's object has its namespace, which may have a random suffix."""
    return re.sub(r"-\w{8}/", "-suffix/", urn.split("::", 2)[2])


def previewed(stack):
    """None if the API server refuses the change, as one to a field that is immutable."""
    output = stack.pulumi("preview", "--json", fails=None)
    if stack.has_failed:
        assert "the Kubernetes API server" in output, output
        return None
    plan = json.loads(output[output.index("{") :])
    return {
        (step["op"], short(step["urn"]))
        for step in plan["steps"]
        if step["op"] in ("create", "update", "replace", "delete")
        if (step.get("newState") or step["oldState"])["custom"]
        if "::pulumi:providers:" not in step["urn"]
    }


def comparable(steps):
    """The test provider previews a replacement under another name, or with the old UID. So it
    shows updates of what refers to that object which do not come, and misses some that do."""
    has_replacement = any(action == "replace" for action, _ in steps)
    return {step for step in steps if not (has_replacement and step[0] == "update")}


@pytest.fixture
def diffed(monkeypatch, capfd):
    """What the command puts in its table, in the words of `pulumi preview`."""
    tables = []
    monkeypatch.setenv("PATH", path_with_helm("3"))
    monkeypatch.setattr(diff, "Table", lambda found, **_: tables.append(found) or Table(found))

    def run(old, new):
        tables.clear()
        main(["diff", str(old), str(new), "--stack", "dev"]), capfd.readouterr()
        if not tables:
            return None
        steps = set()
        for change in tables[-1]:
            before, after = (urn and short(urn) for urn in change.urns)
            if ":Release::" in (after or before) and not change.title.startswith("Release "):
                continue  # Pulumi knows only the release, and not its objects
            if not (after or before) or "pulumi:providers:" in (after or before):
                continue  # the exports, or a provider
            if change.action == "update" and not any(field.path for field in change.fields):
                continue  # a preview has no step for an option
            if change.action == "rename":
                steps |= {("delete", before), ("create", after)}
            else:
                steps.add((change.action, after or before))
        return steps

    return run


def deployed(tmp_path, pulumi_env, cluster, example):
    shutil.copytree(example, old := tmp_path / "old")
    stack = Stack(tmp_path / "new", pulumi_env, cluster, "dev", example)
    stack.up()
    return old, stack


@pytest.mark.whole
@pytest.mark.parametrize(("name", "count"), COUNTS.items())
def test_diff_agrees_with_preview(name, count, tmp_path, pulumi_env, cluster, diffed):
    old, stack = deployed(tmp_path, pulumi_env, cluster, EXAMPLES / name)
    rng, tried, seen = random.Random(name), set(), Counter()
    files = sorted(file.name for file in old.glob("*.py"))
    while seen["changes"] < count:
        source = (old / (file := rng.choice(files))).read_text()
        text = changed(source, rng)
        assert seen["refused by diff"] < 20 * count
        if text in tried or text == ast.unparse(ast.parse(source)):
            continue
        tried.add(text)
        (stack.folder / file).write_text(text)
        ours = diffed(old, stack.folder)
        if ours is None:  # so it is no longer a program that runs
            seen["refused by diff"] += 1
        elif (theirs := previewed(stack)) is None:
            seen["refused by the server"] += 1
        else:
            assert comparable(ours) == comparable(theirs), text
            seen["differ in updates"] += ours != theirs
            seen.update(["changes", *({action for action, _ in ours} or ["same"])])
        (stack.folder / file).write_text(source)
    stack.destroy()
    print(f"{name}: {dict(seen)}")


HEAD = "import pulumi, pulumi_k8s_dsl as k\n"
BASE = """
parent = pulumi.ComponentResource("a:b:C", "app")
with k.scope(parent=parent, restart_on_change=True):
    named = k.config_map("app-named", metadata={"name": "named"}, data={"a": "one"}).create()
    suffixed = k.secret("app-suffixed", string_data={"a": "two"}).create()
    fixed = k.secret("app-fixed", metadata={"name": "fixed"}, string_data={"a": "three"}).create()
    with k.deployment("app-web") as web, web.pod(labels={"app": "web"}) as pod:
        c = pod.containers(name="app", image="web")
        c.env_from().config_map_ref(name=named.resource.metadata.name)
    with k.deployment("app-rolls") as rolls, rolls.pod(labels={"app": "rolls"}) as pod:
        pod.containers(name="app", image="web").env_from().secret_ref(name=fixed)
    with k.job("app-job") as job, job.pod(restart_policy="Never") as pod:
        pod.containers(name="app", image="job").env_from().secret_ref(name=suffixed)
"""
MOVED = 'pulumi.ResourceOptions(aliases=[pulumi.Alias(name="app")]))'
EDITS = {
    "deleted first": ({'"one"': '"other"'}, {"replace"}),
    "a new suffix": ({'"two"': '"other"'}, {"replace"}),
    "a new UID": ({'"three"': '"other"'}, {"replace", "update"}),
    "renamed with its parent": ({'"app")': f'"new", None, {MOVED}', '("app-': '("new-'}, set()),
    "out of its parent": ({"parent=parent, ": ""}, {"create", "delete"}),
}


@pytest.mark.whole
def test_what_one_change_does_to_other_objects(tmp_path, pulumi_env, cluster, diffed):
    write(tmp_path / "base" / "Pulumi.yaml", "name: app\nruntime: python")
    write(tmp_path / "base" / "__main__.py", HEAD + BASE)
    old, stack = deployed(tmp_path, pulumi_env, cluster, tmp_path / "base")
    for name, (edits, actions) in EDITS.items():
        text = BASE
        for before, after in edits.items():
            text = text.replace(before, after)
        theirs, ours = previewed(stack.program(HEAD + text)), diffed(old, stack.folder)
        assert {action for action, _ in ours} == actions, name
        assert comparable(ours) == comparable(theirs), name
    stack.destroy()
