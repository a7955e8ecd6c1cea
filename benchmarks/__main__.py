"""Prints ratios of whole-process CPU time and peak memory.

Arguments pick rows by a word, and --quick picks the three that every program pays for.
"""

import compileall
import functools
import io
import json
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import yaml

from tests.charts.support import NEEDED, path_with_helm, public_charts
from tests.support import EXAMPLES, PROGRAMS, ROOT, monitor

WORKLOADS = Path(__file__).with_name("workloads")
EDITS = WORKLOADS / "many_edits.py"
CLI = [sys.executable, "-m", "pulumi_k8s_dsl"]
ROUNDS = {
    "register 1,000": 9,
    "one Lease": 21,
    "a policy on 1,000 SDK Args": 5,
    "render 1,000": 7,
    "1,000 linked": 7,
    "expand ten charts": 7,
    "generate a chart": 7,
    "check a chart": 11,
}  # the rest get 3
PEERS = ("cdk8s", "cloudcoil")
WORDS = sys.argv[1:]
if WORDS == ["--quick"]:
    ROUNDS = {"register 1,000": 3, "one Lease": 21, "render 1,000": 5}
    PEERS, WORDS = ("cloudcoil",), list(ROUNDS)


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: object
    wall: float = 0


def run(*command, status=0, cwd=None, **env):
    with tempfile.NamedTemporaryFile("r") as report:
        start = time.perf_counter()
        done = subprocess.run(
            [sys.executable, "-IS", Path(__file__).with_name("measure.py"), report.name, *command],
            capture_output=True,
            text=True,
            cwd=cwd,
            env={**os.environ, **env},
        )
        assert done.returncode == status, done.stdout[-2000:] + done.stderr[-2000:]
        seconds, kilobytes = map(float, report.read().split())
    return Run(seconds, kilobytes / 1024, done.stdout, time.perf_counter() - start)


def register(program, count=1):
    """The engine runs in this process, so only the program is measured."""
    sent = io.StringIO()
    with monitor.serve(monitor.Monitor(sent, preview=False), monitor.Engine()) as address:
        host = [sys.executable, monitor.__file__, "--connect", address]
        result = run(*host, WORKLOADS / program, COUNT=str(count))
    inputs = {r["urn"]: r["inputs"] for r in map(json.loads, sent.getvalue().splitlines())}
    return result._replace(output=inputs)


def manifests(*command, count):
    result = run(*command, COUNT=str(count))
    return result._replace(output=list(yaml.load_all(result.output, yaml.CSafeLoader)))


def render(count):
    return manifests(*CLI, "render", WORKLOADS / "with_dsl.py", count=count)


def linked(count, without_checks):
    command = [sys.executable, WORKLOADS / "timed_stack_checks.py", "render"]
    whole = run(*command, WORKLOADS / "linked.py", COUNT=str(count))
    checks = float(whole.output.splitlines()[-1])
    without_checks.append(Run(whole.seconds - checks, whole.megabytes, None))
    return whole._replace(output=None)


def changed(objects=4, lines=0):
    """Every Deployment changes with its ConfigMap, and so does half of a text and of a list."""
    sides = [WORKLOADS / "changed.py"] * 2
    with tempfile.TemporaryDirectory() as folder:
        copies = [shutil.copy(file, Path(folder, f"{n}.py")) for n, file in enumerate(sides)]
        result = run(*CLI, "diff", *copies, status=1, COUNT=str(objects), LINES=str(lines))
    return result._replace(output=None)


def migrated(lines):
    """One file, with the resources of the shop over and over."""
    head, start, rest = (PROGRAMS / "shop_args.py").read_text().partition("\nlabels = ")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "shop.py")
        file.write_text(head + (start + rest) * (lines // rest.count("\n")))
        return run(*CLI, "migrate", file, "--write")._replace(output=None)


def peer(name):
    return manifests(sys.executable, WORKLOADS / f"with_{name}.py", count=1000)


def type_check(checker, program, typo, package=None):
    """Cold: mypy gets no cache, and pyright has none. `package` is a copy of ours to use."""
    with tempfile.TemporaryDirectory() as folder:
        text = program.read_text()
        Path(folder, "shop.py").write_text(text.replace("container_port=", "container_prt=", typo))
        if package:
            shutil.copytree(package, Path(folder, package.name))
        flags = (
            [f"--cache-dir={folder}/cache"]
            if checker == "mypy"
            else ["--pythonpath", sys.executable]
        )
        command = [sys.executable, "-m", checker, *flags, "shop.py"]
        return run(*command, status=typo, cwd=folder)._replace(output=None)


def with_and_without_descriptions(scratch):
    """Two copies of the package: with the stubs of a wheel, and with those of the source."""
    copies = [Path(scratch, name, "pulumi_k8s_dsl") for name in ("described", "bare")]
    for copy in copies:
        shutil.copytree(ROOT / "pulumi_k8s_dsl", copy)
    run(sys.executable, "-m", "maintenance.hover", copies[0] / "api", cwd=ROOT)
    return copies


def on_corpus(*command):
    folder = Path(os.environ["K8S_DSL_CORPUS"], "kube-prometheus").resolve()
    with tempfile.TemporaryDirectory() as scratch:
        return run(*command, folder, cwd=scratch)._replace(output=None)


def routes(cel):
    with tempfile.TemporaryDirectory() as folder:
        crds = Path(os.environ["K8S_DSL_CORPUS"], "gateway-api")
        run(*CLI, "generate", crds, "-o", Path(folder, "gateway_crds"))
        compileall.compile_dir(folder, quiet=1)
        return run(*CLI, "render", WORKLOADS / "routes.py", CEL=cel, PYTHONPATH=folder)


def expand_charts():
    return run(*CLI, "render", "--expand", WORKLOADS / "charts.py")._replace(output=None)


def one_chart(*command):
    """The largest, with its subcharts. One of its roles has a finding."""
    folder = public_charts()["prometheus"].resolve()
    given = [folder, "-o", "charts"] if "generate" in command else [WORKLOADS / "one_chart.py"]
    with tempfile.TemporaryDirectory() as scratch:
        return run(*CLI, *command, *given, cwd=scratch, CHART=str(folder))._replace(output=None)


def helm_in_turn():
    runs = [run(*CLI, "render", WORKLOADS / "charts.py")]
    for name, folder in public_charts().items():
        values = [f"--set-json={key}={json.dumps(v)}" for key, v in NEEDED.get(name, {}).items()]
        runs.append(run(shutil.which("helm"), "template", name, folder, "--include-crds", *values))
    return Run(
        sum(r.seconds for r in runs),
        max(r.megabytes for r in runs),
        None,
        sum(r.wall for r in runs),
    )


def rows(scratch):
    """Each row: the work, our side, the sides to compare with, and the CPU and memory targets."""
    sdk = {"SDK Args": lambda: register("with_sdk.py", 1000)}
    yield "register 1,000", lambda: register("with_dsl.py", 1000), sdk, 1.05, 1.1
    sdk = {"SDK Args": lambda: register("lease_with_sdk.py")}
    yield "one Lease", lambda: register("lease_with_dsl.py"), sdk, 1.1, 1.1
    ruled, bare = (
        lambda program=program: register(program, 1000)._replace(output=None)
        for program in ("with_policy.py", "with_sdk.py")
    )
    yield "a policy on 1,000 SDK Args", ruled, {"no policy": bare}, 1.4, None
    peers = {name: lambda name=name: peer(name) for name in PEERS}
    yield "render 1,000", lambda: render(1000), peers, 0.5, None
    fewer = {"render 1,000": lambda: render(1000)._replace(output=None)}
    yield "render 10,000", lambda: render(10_000)._replace(output=None), fewer, 11, 11
    last = []
    bare = {"the same run, less its stack checks": last.pop}
    yield "1,000 linked", lambda: linked(1000, last), bare, 1.1, None
    fewer = {"1,000 linked": lambda: linked(1000, [])}
    yield "10,000 linked", lambda: linked(10_000, []), fewer, 11, None
    yield "diff 5,000", lambda: changed(5000), {"diff 500": lambda: changed(500)}, 11, 11
    fewer = {"1,000 lines": lambda: changed(lines=1000)}
    yield "diff 10,000 lines", lambda: changed(lines=10_000), fewer, 11, 11
    fewer = {"5,000 lines": lambda: migrated(5000)}
    yield "migrate 50,000 lines", lambda: migrated(50_000), fewer, 11, 11
    many, few = (lambda n=n: run(sys.executable, EDITS, COUNT=n) for n in ("20000", "2000"))
    yield "20,000 edits", many, {"2,000 edits": few}, 11, None
    for checker in ("mypy", "pyright"):
        for typo in (0, 1):
            ours, theirs = (
                lambda c=checker, p=program, t=typo: type_check(c, p, t)
                for program in (EXAMPLES / "shop" / "__main__.py", PROGRAMS / "shop_args.py")
            )
            yield f"{checker}, shop{' with a typo' * typo}", ours, {"SDK Args": theirs}, 1.5, None
    copies = functools.cache(lambda: with_and_without_descriptions(scratch))
    for checker in ("mypy", "pyright"):
        described, bare = (
            lambda c=checker, i=index: type_check(
                c, EXAMPLES / "shop" / "__main__.py", 0, copies()[i]
            )
            for index in (0, 1)
        )
        yield f"{checker}, shop with hover text", described, {"no hover text": bare}, 1.15, None
    if "K8S_DSL_CHARTS" in os.environ:
        os.environ["PATH"] = path_with_helm("3")
        helm = {"helm template, and our start-up": helm_in_turn}
        yield "expand ten charts", expand_charts, helm, 1.3, None
        expand = {"render --expand": lambda: one_chart("render", "--expand")}
        yield "generate a chart", lambda: one_chart("generate"), expand, 5, None
        yield (
            "check a chart",
            lambda: one_chart("check", "--silence=grants-nothing"),
            expand,
            1.2,
            None,
        )
    if "K8S_DSL_CORPUS" not in os.environ:
        print(
            "the rows that read a corpus are left out: K8S_DSL_CORPUS is not set", file=sys.stderr
        )
        return
    yield "1,000 HTTPRoutes", lambda: routes("on"), {"no CEL": lambda: routes("off")}, 2, None
    parse = {"libyaml": lambda: on_corpus(sys.executable, WORKLOADS / "parse_yaml.py")}
    yield "convert kube-prometheus", lambda: on_corpus(*CLI, "convert"), parse, 5, None
    yield (
        "generate kube-prometheus",
        lambda: on_corpus(*CLI, "generate", "-o", "crds"),
        parse,
        5,
        None,
    )


def in_turns(count, sides):
    """The runs of each side. Neighbouring runs meet the same load on the machine."""
    rounds = [[side() for side in sides] for _ in range(count)]
    assert all(r.output == runs[0].output for runs in rounds for r in runs), "outputs differ"
    return list(zip(*rounds, strict=True))


def ratio(ours, theirs, field, unit, target):
    """The median of the paired ratios."""
    ours, theirs = ([getattr(one, field) for one in runs] for runs in (ours, theirs))
    middle = statistics.median(a / b for a, b in zip(ours, theirs, strict=True))
    verdict = (
        f", target {target}x{'' if round(middle, 2) <= target else ' MISSED'}" if target else ""
    )
    a, b = (f"{statistics.median(runs):.{2 if unit == 's' else 0}f}" for runs in (ours, theirs))
    return f"**{middle:.2f}x** ({a} / {b} {unit}{verdict})"


def main(scratch):
    compileall.compile_dir(ROOT / "pulumi_k8s_dsl", quiet=1)  # as pip does for every other side
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| Work | Against | CPU | Peak memory |\n|---|---|---|---|")
    for work, our_side, other_sides, cpu, memory in rows(scratch):
        if all(word not in work for word in WORDS or [""]):
            continue
        ours, *others = in_turns(ROUNDS.get(work, 3), [our_side, *other_sides.values()])
        for name, theirs in zip(other_sides, others, strict=True):
            took = ratio(ours, theirs, "seconds", "s", cpu)
            if "ten charts" in work:  # which run side by side
                took += f"; by the clock {ratio(ours, theirs, 'wall', 's', cpu)}"
            space = ratio(ours, theirs, "megabytes", "MB", memory)
            print(f"| {work} | {name} | {took} | {space} |", flush=True)


with tempfile.TemporaryDirectory() as scratch:
    main(scratch)
