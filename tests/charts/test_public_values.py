"""The values of the charts in K8S_DSL_CHARTS: typos in them, and generated builders for them."""

import copy
import json
import random
import re
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pulumi
import pytest
import yaml

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl._checks.crds.python_names import snake_case
from pulumi_k8s_dsl._helm.sources import helm as our_helm
from pulumi_k8s_dsl._model.values.walking import walk
from pulumi_k8s_dsl._tools.commands import main

from ..support import render_despite_errors
from ..support.checkers import mypy, pyright
from .support import expanded, public_charts
from .test_public_charts import OPERATORS, declare_operators

SAMPLE_OR_ALL = [
    pytest.param(3, marks=pytest.mark.installed),
    pytest.param(None, marks=pytest.mark.whole),
]
FLAGS = [
    f"--api-versions={version}{kind}"
    for version, kinds in OPERATORS.items()
    for kind in ["", *(f"/{kind}" for kind in kinds)]
]


def ci_files(sample):
    found = [
        (one, file) for one in public_charts().values() for file in sorted(one.glob("ci/*.yaml"))
    ]
    return random.Random(19).sample(found, sample) if sample else found


def helm_template(folder, file):
    """The objects, or Helm's complaint."""
    command = ["helm", "template", "a", folder, "--namespace=shop", *FLAGS, "-f", file]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    objects = filter(None, yaml.load_all(done.stdout, yaml.CBaseLoader))
    return done.stderr if done.returncode else [*objects]


def leaves(objects):
    return {p: v for p, v in walk(objects) if not isinstance(v, dict | list) or not v}


class Output:
    """Of a chart with one file of values, apart from what is random."""

    def __init__(self, folder, file):
        self.own = leaves(helm_template(folder, file))
        self.random = set()
        self.random = self.changes(helm_template(folder, file))

    def changes(self, objects, before=None):
        old, new = before or self.own, leaves(objects)
        return {p for p in old.keys() | new.keys() if old.get(p) != new.get(p)} - self.random


def findings(folder, file):
    def program():
        declare_operators()
        files = [pulumi.FileAsset(file)]
        k.helm_release(
            "a", name="a", chart=str(folder), namespace="shop", value_yaml_files=files
        ).create()

    try:
        return [str(found) for found in render_despite_errors(program, expand=True).findings]
    except k.DslError as error:
        return str(error).splitlines()


def misspelt(key, rng):
    at = rng.randrange(len(key))
    typo = rng.choice(
        [
            key[:at] + key[at + 1 :],
            key[:at] + key[at] + key[at:],
            key[:at] + key[at + 1 : at + 2] + key[at] + key[at + 2 :],
            key[:-1] if key.endswith("s") else key + "s",
            snake_case(key),
            key.lower(),
            key[0].upper() + key[1:],
        ]
    )
    return misspelt(key, rng) if typo == key else typo


def with_key(values, path, name):
    """With that key under another name, or without it."""
    holder = result = copy.deepcopy(values)
    for step in path[:-1]:
        holder = holder[step]
    value = holder.pop(path[-1])
    holder |= {name: value} if name else {}
    return result


def saved(values, name):
    Path(name).write_text(json.dumps(values))
    return Path(name).absolute()


@pytest.mark.parametrize("sample", SAMPLE_OR_ALL)
def test_typos_that_change_the_output_are_found(helm, sample):
    """Where any key gives an output of its own, as that of a label does, it is counted apart."""
    rng, count, missed = random.Random(19), Counter(), []
    for folder, file in ci_files(sample):
        values, output = yaml.safe_load(file.read_bytes()) or {}, Output(folder, file)
        before = findings(folder, saved(values, "typo.json"))
        paths = [p for p, _ in walk(values) if p and type(p[-1]) is str and len(p[-1]) > 2]
        for path in rng.sample(paths, min(len(paths), 8)):
            name = misspelt(path[-1], rng)
            typo = saved(with_key(values, path, name), "typo.json")
            result = helm_template(folder, typo)
            if not output.changes(result):
                continue
            word = rf"(?<![\w-]){re.escape(name)}(?![\w-])"
            other = helm_template(folder, saved(with_key(values, path, f"{name}zz"), "other.json"))
            is_copied = type(result) is list and output.changes(other, leaves(result))
            lines = [line for line in findings(folder, typo) if line not in before]
            is_found = any(re.search(word, line) for line in lines)
            count["copied" if is_copied else "typos", is_found] += 1
            count["suggested"] += not is_copied and any(
                re.search(f"{word}.*did you mean .*{re.escape(path[-1])}", line) for line in lines
            )
            missed += [] if is_found or is_copied else [(file.name, path, name)]
    print(dict(count), *missed, sep="\n")
    total = count["typos", True] + count["typos", False]
    assert total >= (5 if sample else 300) and count["typos", True] >= 0.97 * total


@pytest.mark.parametrize("sample", SAMPLE_OR_ALL)
def test_a_value_that_is_called_unused_has_no_effect(helm, sample):
    runs = ci_files(sample)
    for folder, file in runs:
        values = yaml.safe_load(file.read_bytes()) or {}
        for line in findings(folder, file):
            if found := re.search(r'Release "a" (\S+): the chart never reads', line):
                steps = re.findall(r"\[(\d+)\]|([^.\[]+)", found[1])
                path = [int(index) if index else key for index, key in steps]
                without = saved(with_key(values, path, None), "without.json")
                assert not Output(folder, file).changes(helm_template(folder, without)), line
                print(folder.name, file.name, found[1], line.partition(";")[2])
    print(len(runs), "files")


def as_deployed(objects):
    """Less hooks, and less what the provider adds or leaves out."""
    own = [o for o in objects if "helm.sh/hook" not in (o["metadata"].get("annotations") or {})]
    own.sort(key=lambda one: (one["kind"], one["metadata"]["name"]))
    found = leaves(own).items()
    return {p: v for p, v in found if p[1:] != ("metadata", "namespace") and v not in (None, {})}


@pytest.mark.parametrize("sample", SAMPLE_OR_ALL)
def test_converted_values_give_what_helm_gives(helm, monkeypatch, tmp_path, sample):
    runs, package = ci_files(sample), f"public_{sample}"
    charts = {folder for folder, _ in runs} if sample else public_charts().values()
    assert main(["generate", *map(str, charts), "-o", package]) == 0
    monkeypatch.syspath_prepend(tmp_path)
    commands, run_tool, programs = [], our_helm.run_tool, []
    monkeypatch.setattr(our_helm, "run_tool", lambda c, *a: commands.append(c) or run_tool(c, *a))
    for index, (folder, file) in enumerate(runs):
        programs.append(name := f"program_{index}.py")
        assert main(["convert", str(file), f"--chart={package}.{folder.name}", "-o", name]) == 0
        code = Path(name).read_text().replace(f'("{folder.name}")', '("a")', 1)
        program = k.scope(namespace="shop", silence="hook-lost")(
            lambda code=code: (declare_operators(), exec(code, {}))
        )
        ours = expanded(program, secrets="reveal")[sum(map(len, OPERATORS.values())) :]
        flags = [flag for flag in commands[-1] if re.match("--(api|kube)-version", flag)]
        command = ["helm", "template", "a", folder, "-n=shop", "--include-crds", *flags, "-f", file]
        first, second = (
            as_deployed(
                [*filter(None, yaml.load_all(subprocess.check_output(command), yaml.CSafeLoader))]
            )
            for _ in range(2)
        )
        for path in (path for path in first if first[path] != second[path]):  # it is random
            first[path] = as_deployed(ours)[path]
        assert as_deployed(ours) == first, file
    if not sample:
        with ThreadPoolExecutor() as both:
            errors = both.map(lambda check: check(tmp_path, package, *programs), (mypy, pyright))
        assert [*errors] == [{}, {}]
    print(f"{len(charts)} charts, {len(runs)} files")
