"""Mistakes that the API server takes, and the spellings that people try first."""

import pulumi
import pytest

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl._tools.commands import main
from pulumi_k8s_dsl.testing import render

from ..charts.support import path_with_helm
from ..support import write


def web(change=lambda c: None, **spec):
    with k.deployment("web", spec=spec) as d, d.pod(labels={"app": "web"}) as pod:
        change(pod.containers(name="app", image="web"))
    return d


def container(change):
    return render(lambda: web(change))["Deployment", "web"]["spec"]["template"]["spec"][
        "containers"
    ][0]


def calls(text, **metadata):
    k.service("model", metadata=metadata, spec={"ports": [{"port": 80}]}).create()
    web(lambda c: c.env_vars(MODEL_HOST=text))


def mounts(mode, **spec):
    size = {"requests": {"storage": "1Gi"}}
    claim = k.persistent_volume_claim("a", spec={"access_modes": [mode], "resources": size})
    web(lambda c: c.mount("a", "/a", claim=claim.create()), **spec)


def scaled(change):
    with k.horizontal_pod_autoscaler("a") as hpa:
        spec = hpa.spec(scale_target_ref=web(change), max_replicas=2)
        spec.metrics().resource(name="cpu").target(average_utilization=50)


def from_elsewhere():
    service = k.service("model", spec={"ports": [{"port": 80}]}).create()
    with k.scope(namespace="other"):
        web(lambda c: c.env_vars(A=service.url()))


def annotated(**annotations):
    keys = {f"pulumi.com/{name}": text for name, text in annotations.items()}
    k.lease("a", metadata={"annotations": keys}).create()


def role(verbs):
    k.role("a", rules={"api_groups": [""], "resources": ["pods"], "verbs": [verbs]}).create()


@pytest.mark.parametrize(
    ("program", "rule", "advice"),
    [
        (lambda: calls("http://model"), "name-will-differ", ".url()"),
        (lambda: calls("pg://u:p@model.default.svc:80/a"), "name-will-differ", ".url()"),
        (lambda: calls("model:80"), "name-will-differ", ".url()"),
        (lambda: calls("model"), "name-will-differ", ".host()"),
        (from_elsewhere, "wrong-namespace", "set its namespace"),
        (lambda: mounts("ReadWriteOnce"), "rollout-hangs", '"Recreate"'),
        (lambda: mounts("ReadWriteOncePod"), "rollout-hangs", "only one pod"),
        (lambda: scaled(lambda c: None), "no-request", "requests no cpu"),
        (lambda: role("get,list"), "grants-nothing", '"get", "list"'),
        (lambda: web(lambda c: c.command("python train.py")), "command-line", "each word"),
        (lambda: web(lambda c: c.image("https://Registry.example/Web:")), "image-name", "scheme"),
        (lambda: web(lambda c: c.env_vars(A="$(B)", B="b")), "variable-order", "put it first"),
        (lambda: annotated(waitfor="condition=A"), "provider-annotation", "pulumi.com/waitFor"),
        (lambda: annotated(timeoutSeconds="5m"), "provider-annotation", "number of seconds"),
        (
            lambda: k.namespace("a", metadata={"name": "kube-system"}).create(),
            "already-exists",
            "every cluster has this",
        ),
    ],
)
def test_what_never_works_is_a_finding(program, rule, advice):
    (finding,) = render(program).findings
    assert finding.rule == rule and advice in finding.message


@pytest.mark.parametrize(
    "program",
    [
        lambda: calls("http://model", name="model"),
        lambda: calls("https://model.example.com/model:80"),
        lambda: mounts("ReadWriteMany"),
        lambda: mounts("ReadWriteOnce", strategy={"type": "Recreate"}),
        lambda: scaled(lambda c: c.resources().limits(cpu=1)),
        lambda: web(lambda c: c.command("sh", "-c", "python train.py")),
        lambda: web(lambda c: c.image(f"Registry.example:5000/a_b/web:V1@sha256:{'a' * 64}")),
        lambda: web(lambda c: c.env_vars(A="$$(B) $(A) $(C)", B="b")),
        lambda: annotated(waitFor='["jsonpath={.a[?(@.b==1)].c}=d", "condition=A"]'),
        lambda: k.namespace("kube-system").create(),
    ],
)
def test_what_works_is_none(program):
    assert render(program).findings == []


def test_a_wait_that_the_provider_refuses_is_an_error():
    with pytest.raises(k.InvalidResource, match=r"k\.wait_for"):
        render(lambda: annotated(waitFor="Ready"))


def test_a_bundle_of_every_namespace_is_not_absent(tmp_path):
    program = """
        import pulumi_k8s_dsl as k
        with k.pod("a") as pod, pod.spec().containers(name="a", image="a") as c:
            c.mount("a", "/a", config_map="openshift-service-ca.crt")
    """
    assert main(["check", "--complete", str(write(tmp_path / "app.py", program))]) == 0


def test_replicas_may_be_ignored_in_any_spelling():
    def program():
        with k.scope(ignore_changes='spec["replicas"]'):
            workload = web(lambda c: c.resources().requests(cpu=1), replicas=2)
        k.horizontal_pod_autoscaler(
            "a", spec={"scale_target_ref": workload, "max_replicas": 3}
        ).create()

    assert render(program).findings == []


@pytest.mark.parametrize(
    "url", ["pg://$(PW)@db", lambda: pulumi.Output.from_input("pg://$(PW)@db")]
)
def test_a_variable_goes_before_the_one_that_uses_it(url):
    def change(c):
        c.env_vars(URL="a", LAST="$(URL)").env_vars(PW="b", URL=url() if callable(url) else url)

    assert [variable["name"] for variable in container(change)["env"]] == ["PW", "URL", "LAST"]


def test_three_short_spellings():
    def change(c):
        c.env_from(k.config_map("a").create()).env_from(k.secret("b").create())
        c.env_vars(
            POD=k.pod_field("metadata.name"), IP={"field_ref": {"field_path": "status.podIP"}}
        )

    found = container(change)
    assert found["envFrom"] == [{"configMapRef": {"name": "a"}}, {"secretRef": {"name": "b"}}]
    assert [variable["valueFrom"]["fieldRef"] for variable in found["env"]] == [
        *({"fieldPath": "metadata.name"}, {"fieldPath": "status.podIP"})
    ]


def test_a_patch_opens_an_item_of_its_object():
    patch = k.deployment_patch("a")
    patch.pod().containers("x").image("b")
    containers = patch.to_dict()["spec"]["template"]["spec"]["containers"]
    assert containers == [{"name": "x", "image": "b"}]


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        (lambda: k.network_policy("a").spec().ingress().from_(web()), r"as pod_selector=\.\.\."),
        (lambda: web(lambda c: c.env(MODE="x")), r"write env_vars\(MODE=\.\.\.\)"),
        (
            lambda: pulumi.CustomResource(
                "kubernetes:a:B", "a", {}, pulumi.ResourceOptions(provider=k.provider("p").create())
            ),
            r"give the SDK its \.resource",
        ),
    ],
)
def test_a_hint_leads_to_what_works(mistake, advice):
    with pytest.raises(k.DslError, match=advice):
        render(mistake)


TEMPLATE = """
    apiVersion: v1
    kind: Pod
    metadata: {name: a}
    spec:
      nodeSelector: {{ toJson .Values.nodeSelector }}
      activeDeadlineSeconds: {{ .Values.seconds }}
      containers: [{name: a, image: "a:{{ .Values.tag }}", env: [{name: URL, value: a}]}]
"""


@pytest.fixture
def chart(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", path_with_helm("3"))
    write(tmp_path / "Chart.yaml", "apiVersion: v2\nname: a\nversion: 1.0.0")
    write(tmp_path / "values.yaml", "{tag: a, seconds: 1, nodeSelector: {os: linux}}")
    write(tmp_path / "templates" / "a.yaml", TEMPLATE)
    return str(tmp_path)


@pytest.mark.installed
def test_values_that_helm_bends_are_findings(chart):
    values = {"tag": 20240131, "nodeSelector": {}, "seconds": 2_000_000}
    found = render(lambda: k.helm_chart("a", chart=chart, values=values).create(), expand=True)
    assert {(f.rule, f.path) for f in found.findings} >= {
        *(("number-as-text", "values.tag"), ("default-stays", "values.nodeSelector"))
    }
    assert "values.seconds" not in [finding.path for finding in found.findings]


@pytest.mark.installed
def test_an_edit_of_a_chart_orders_its_variables_and_can_wait(chart):
    def program():
        with k.helm_chart("a", chart=chart) as c, c.edit(k.pod) as pod:
            pod.spec().containers("a").env_vars(PW=k.secret_key("db", "pw"), URL="pg://$(PW)@db")
            k.wait_for(pod, condition="Ready")

    (pod,) = render(program, expand=True)
    assert [variable["name"] for variable in pod["spec"]["containers"][0]["env"]] == ["PW", "URL"]
    assert pod["metadata"]["annotations"] == {"pulumi.com/waitFor": "condition=Ready"}
