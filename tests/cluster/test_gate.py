"""`diff` as the gate of a pull request, against `pulumi preview` and against a real cluster."""

import json
import random
import re
import subprocess
from collections import Counter

import pytest
import yaml

from pulumi_k8s_dsl._model.records.record import Record
from pulumi_k8s_dsl._model.values.identity import name_of
from pulumi_k8s_dsl._model.values.secrets import with_secret_data
from pulumi_k8s_dsl._tools.commands import main
from pulumi_k8s_dsl._tools.sides.comparison import compare
from pulumi_k8s_dsl._tools.sides.live import is_live
from pulumi_k8s_dsl._tools.sides.side import Side

from ..charts.support import path_with_helm
from ..support import write
from .corpus import objects_in
from .test_diff import changed

pytestmark = pytest.mark.cluster

PROGRAM = """
import base64, os, pulumi, acme, pulumi_k8s_dsl as k

config = pulumi.Config()
where = {"kubeconfig": os.environ["KUBECONFIG"], "namespace": os.environ["NAMESPACE"]}
second = k.provider("second", **where).create()
third = k.provider("third", **where).create()
password = config.require_secret("password")
with k.config_map("settings", data={"greeting": config.require("greeting")}) as settings:
    settings.opts(retain_on_delete=False)
with k.secret("db", string_data={"plain": password, "upper": password.apply(str.upper)}) as db:
    db.opts(delete_before_replace=False)
with k.deployment("web") as web, web.pod(labels=acme.labels("web")) as pod:
    web.opts(protect=False)
    web.spec(replicas=config.require_int("replicas"))
    c = pod.containers(name="app", image=acme.IMAGE)
    c.resources(limits={"cpu": "500m", "memory": "1Gi"})
    c.env_from().config_map_ref(name=settings)
    c.env_from().secret_ref(name=db)
with k.service("web") as service:
    service.spec(selector=web).ports(port=acme.PORT)
with k.lease("moved", spec={"holder_identity": "one"}) as lease:
    lease.opts(provider=second)
k.config_map("address", data={"ip": service.resource.spec.cluster_ip}).create()
here = os.path.dirname(os.path.abspath(__file__))
k.helm_chart(
    "shop", chart=here + "/chart", values={"mode": "fast", "token": config.require_secret("token")}
).create()
k.helm_release(
    "cache", chart="./cache", name="cache", values={"size": 1},
    value_yaml_files=[pulumi.FileAsset("cache.yaml")],
).create()
pulumi.export("service", service.resource.metadata.name)
"""
TEMPLATE = """
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-main
  labels: {helm.sh/chart: "chart-{{ .Chart.Version }}"}
data: {mode: {{ .Values.mode | quote }}, size: {{ .Values.size | quote }}, fixed: one}
{{- if eq (toString .Values.token) "enabled" }}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: {{ .Release.Name }}-extra, labels: {fixed: one}}
{{- end }}
"""
FILES = {
    "__main__.py": PROGRAM,
    "src/acme/__init__.py": """
        IMAGE, PORT, UNUSED = "web:1", 80, 1

        def labels(name):
            return {"app": name}
    """,
    "cache.yaml": "mode: small # one",
    **{
        f"{chart}/{name}": text
        for chart in ("chart", "cache")
        for name, text in {
            "Chart.yaml": "apiVersion: v2\nname: chart\nversion: 1.0.0\ndescription: one",
            "values.yaml": "{mode: slow, size: 5, unused: one}",
            "templates/all.yaml": TEMPLATE,
        }.items()
    },
}
MAIN, LIBRARY, STACK = "__main__.py", "src/acme/__init__.py", "Pulumi.dev.yaml"
# A file, a text in it, and what takes its place. N is a random number.
EDITS = {
    "library": [
        *((LIBRARY, old, new) for old, new in [("web:1", "web:N"), ("80", "N"), (", 1", ", N")]),
        (LIBRARY, '{"app": name}', '{"app": name, "tier": "tN"}'),
        (LIBRARY, "def labels", "# N\ndef labels"),
    ],
    "config": [
        (STACK, "hello", "helloN"),
        (STACK, 'app:replicas: "1"', 'app:replicas: "N"'),
        (STACK, "config:", "config:\n  app:unused: uN"),
        (STACK, "config:", "config:\n  kubernetes:enableConfigMapMutable: 'true' # N"),
        (STACK, "config:", "config:\n  kubernetes:context: other # N"),
        (STACK, "kubernetes:namespace: ", "kubernetes:namespace: default # N"),
    ],
    "options": [
        (MAIN, "protect=False", "protect=True"),
        (MAIN, "retain_on_delete=False", "retain_on_delete=True"),
        (MAIN, "delete_before_replace=False", "delete_before_replace=True"),
        (MAIN, "protect=False", "ignore_changes='spec.replicas'"),
        (MAIN, "protect=False", "custom_timeouts=pulumi.CustomTimeouts(create='Ns')"),
        (MAIN, "provider=second", "provider=second, depends_on=web"),
        (MAIN, '"moved", ', '"mN", opts=pulumi.ResourceOptions(aliases=[pulumi.Alias("moved")]), '),
    ],
    "providers": [
        (MAIN, "provider=second", "provider=third"),
        (MAIN, "provider=second", ""),
        (MAIN, 'provider("second", ', 'provider("second", context="other", '),
        (MAIN, 'provider("second", ', 'provider("second", context="twin", '),
        (MAIN, 'provider("second", ', 'provider("second", cluster_identifier="cN", '),
        (MAIN, 'provider("second", ', 'provider("sN", '),
        (MAIN, 'provider("third", ', 'provider("third", suppress_deprecation_warnings=True, '),
    ],
    "chart values": [
        (MAIN, '"fast"', '"mN"'),
        (MAIN, '"mode": "fast"', '"mode": "fast", "size": 5'),
        (MAIN, '"mode": "fast"', '"mode": "fast", "size": N'),
        (MAIN, '{"size": 1}', '{"size": N}'),
        (MAIN, 'values={"size": 1},', ""),
        ("cache.yaml", "small", "sN"),
        ("cache.yaml", "one", "N"),
    ],
    "chart files": [
        (f"{chart}/{name}", old, new)
        for chart in ("chart", "cache")
        for name, old, new in [
            ("Chart.yaml", "1.0.0", "1.0.N"),
            ("Chart.yaml", "one", "dN"),
            ("values.yaml", "5", "N"),
            ("values.yaml", "one", "uN"),
            ("templates/all.yaml", ", fixed: one", ", fixed: fN"),
            ("templates/all.yaml", "{fixed: one", "{fixed: fN"),
        ]
    ],
    "spellings": [
        (MAIN, '"500m"', '"0.5"'),
        (MAIN, '"1Gi"', '"1024Mi"'),
        (MAIN, 'name="app", ', 'name="app", tty=False, args=[], '),
        (MAIN, '"moved", ', '"moved", metadata={"labels": {}}, '),
    ],
}
SECRETS = {"password": "hunter2", "token": "enabled"}


@pytest.fixture
def gate(placed, tmp_path, monkeypatch, capfd):
    """The deployed stack, whose `diff` gives the status and the text."""
    kubeconfig = yaml.safe_load(open(placed.env["KUBECONFIG"]).read())  # noqa: SIM115
    cluster, context = kubeconfig["clusters"][0], kubeconfig["contexts"][0]
    # Another cluster to the provider, although it is the same server.
    other = cluster["cluster"] | {"disable-compression": True}
    kubeconfig["clusters"].append({"name": "other", "cluster": other})
    kubeconfig["contexts"] += [
        {"name": "other", "context": context["context"] | {"cluster": "other"}},
        context | {"name": "twin"},
    ]
    file = write(tmp_path / "kubeconfig", json.dumps(kubeconfig))
    own = {"KUBECONFIG": str(file), "NAMESPACE": placed.namespace}
    placed.env |= own | {"PYTHONPATH": str(placed.folder / "src"), "PYTHONDONTWRITEBYTECODE": "1"}
    for name, value in (
        own | {"PATH": path_with_helm("3"), "PYTHONDONTWRITEBYTECODE": "1"}
    ).items():
        monkeypatch.setenv(name, value)
    monkeypatch.syspath_prepend(placed.folder / "src")
    monkeypatch.chdir(placed.folder)
    for name, text in FILES.items():
        write(placed.folder / name, text)
    plain = {"greeting": "hello", "replicas": 1, "kubernetes:kubeconfig": file}
    settings = [f"--plaintext={key}={value}" for key, value in plain.items()]
    placed.pulumi(
        "config", "set-all", *settings, *(f"--secret={k}={v}" for k, v in SECRETS.items())
    )
    placed.up_with_no_preview()
    git("init"), git("add", "."), git("commit", "-m", "deployed")

    def diff(*arguments):
        status = main(["diff", *map(str, arguments)])
        printed = "".join(capfd.readouterr())
        assert "hunter2" not in printed.lower()
        return status, printed

    placed.diff = diff
    placed.export = write(
        tmp_path / "export.json", placed.pulumi("stack", "export", "--show-secrets")
    )
    placed.secrets = tmp_path / "secrets.json"
    write(placed.secrets, json.dumps({"config": SECRETS}))
    yield placed
    git("checkout", ".")
    placed.destroy()


def git(*arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    subprocess.run(["git", *identity, *arguments], check=True, capture_output=True)


def make_a_change(stack, sort, rng):
    """Its description, and the values of the secrets after it."""
    if sort == "secrets":
        key = rng.choice([*SECRETS])
        value = rng.choice([SECRETS[key], *[f"other{rng.randrange(1000)}"] * 3])
        stack.pulumi("config", "set", "--secret", key, value)
        return f"{key}={value}", SECRETS | {key: value}
    if sort == "code":
        text = changed(PROGRAM, rng)
        (stack.folder / MAIN).write_text(text)
        return text, SECRETS
    name, old, new = rng.choice(EDITS[sort])
    new, text = (
        re.sub(r"N(?![A-Z])", str(rng.randrange(2, 999)), new),
        (stack.folder / name).read_text(),
    )
    assert old in text
    (stack.folder / name).write_text(text.replace(old, new, 1))
    return f"{name}: {new or 'without ' + old}", SECRETS


def previewed(stack):
    """The steps that change a Kubernetes object, or None if the preview fails."""
    output = stack.pulumi("preview", "--json", fails=None)
    if stack.has_failed:
        return None
    steps = json.loads(output[output.index("{") :])["steps"]
    kinds = ((step["op"], step["urn"].split("::")[2].rpartition("$")[2]) for step in steps)
    return {(op, kind) for op, kind in kinds if op != "same" and kind.startswith("kubernetes:")}


def changes_an_object(printed):
    """And not only an option, a provider or an export, for which there is no such step."""
    parts = re.split(r"(?m)^(?=\S)", printed)
    own = (p for p in parts if re.match(r"[-+~!] (?!\w+ Provider|update the exports)", p))
    return any(not re.fullmatch(r"~ .*\n(    \(.*\n)+|~ \d+ objects  \(.*\n", p) for p in own)


@pytest.mark.parametrize(
    ("seed", "count"), [(0, 4), *(pytest.param(n, 153, marks=pytest.mark.whole) for n in (1, 2))]
)
def test_diff_never_says_0_where_the_preview_has_a_change(gate, seed, count):
    rng, seen, sorts = random.Random(seed), Counter(), ["code", "secrets", *EDITS]
    assert gate.diff(".", "--against", "HEAD") == (0, "no changes\n")
    assert gate.diff(gate.export, ".", "--stand-ins", gate.secrets) == (0, "no changes\n")
    lines, missed = [], []
    while seen["changes"] < count:
        git("checkout", ".")
        sort = sorts[seen["changes"] % len(sorts)]
        what, secrets = make_a_change(gate, sort, rng)
        write(gate.secrets, json.dumps({"config": secrets}))
        results = {"revision": gate.diff(".", "--against", "HEAD")}
        if results["revision"][1].startswith("error: new: ") and sort == "code":
            seen["no longer a program"] += 1
            continue
        if rng.random() < 0.3:
            results["export"] = gate.diff(gate.export, ".", "--stand-ins", gate.secrets)
        steps = previewed(gate)
        seen["changes"] += 1
        seen["preview: " + ("fails" if steps is None else "change" if steps else "same")] += 1
        for side, (status, printed) in results.items():
            seen[f"{side}: status {status}"] += 1
            is_false = steps == set() and changes_an_object(printed)
            seen[f"{side}: a change that the preview lacks"] += is_false
            replaces = steps and any(op == "replace" for op, _ in steps)
            is_other = steps and bool(replaces) != (
                "! replace" in re.sub("! replace Provider", "", printed)
            )
            seen[f"{side}: differs on a replacement"] += bool(is_other)
            if status == 2 or is_false or is_other:
                lines.append(f"--- {side}, {sort}, {what[-150:]}\n{steps}\n{printed}")
            if status == 0 and steps != set():
                missed.append(f"{side}, {sort}, {what}\n{steps}")
    print(*lines, dict(sorted(seen.items())), sep="\n")
    assert missed == []


@pytest.mark.whole
def test_live_objects_show_only_drift(gate, tmp_path):
    def drift():
        kinds = "configmap,secret,deployment,replicaset,pod,service,lease,serviceaccount"
        live = gate.cluster.kubectl("get", kinds, "-n", gate.namespace, "-o", "yaml")
        return gate.diff(write(tmp_path / "live.yaml", live), ".", "--stand-ins", gate.secrets)

    assert drift() == (0, "no changes\n")
    name = next(o["id"] for o in gate.objects() if o["type"].endswith(":Deployment")).split("/")[1]
    gate.cluster.kubectl("set", "env", "-n", gate.namespace, f"deployment/{name}", "DEBUG=1")
    assert drift()[1].splitlines()[1:] == [
        '    spec.template.spec.containers[name="app"].env[name="DEBUG"]: removed '
        '{"name": "DEBUG", "value": "1"}',
        "1 to update",
    ]
    write(gate.folder / MAIN, PROGRAM.replace('"greeting": c', '"other": c'))
    encrypted = write(tmp_path / "encrypted.json", gate.pulumi("stack", "export"))
    status, printed = gate.diff(".", "--against", encrypted)
    assert status == 2 and '/db" is not compared: the value of stringData.plain' in printed
    assert re.search(r'configMapRef.name: "settings-\w{8}" -> "settings-\[new suffix\]"', printed)


@pytest.mark.corpus
@pytest.mark.parametrize("step", [10, pytest.param(1, marks=pytest.mark.whole)])
def test_what_the_server_adds_to_public_manifests_is_no_drift(server, corpus, step):
    drift, count = Counter(), 0
    for manifest in objects_in(corpus)[::step]:
        is_from_a_cluster = is_live(manifest) or "autoscaling.alpha" in json.dumps(manifest)
        if is_from_a_cluster or not (server.serves(manifest) and name_of(manifest)):
            continue
        if (answer := server.dry_run(manifest)).code < 300 and is_live(answer.body):
            count += 1
            bodies = (with_secret_data(body) for body in (answer.body, manifest))
            live, wanted = (Side("files", [Record(body=body)]) for body in bodies)
            for change in compare(live, wanted, []).changes:
                drift.update([f"{change.title} {f.place} {f.old} {f.new}" for f in change.fields])
                drift.update([] if change.fields else [change.title])
    print(f"{count} objects")
    assert count > 20 and not drift, "\n".join(drift)
