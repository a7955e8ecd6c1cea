"""Charts under the real CLI."""

import json
import re

import pytest

from pulumi_k8s_dsl.testing import render

from ..charts.support import CRD, NEEDED, WEB, path_with_helm, public_charts
from ..support import cli, write
from .engine import Stack, as_stored, warnings_in
from .server import running_cluster

pytestmark = pytest.mark.cluster

THREE = """
import pulumi
import pulumi_k8s_dsl as k

with k.scope(exact_names=True):
    ns = k.namespace("watch").create()
with k.scope(namespace=ns):
    extra = k.secret("extra", string_data={"token": "example"}).create()
    with k.helm_chart("am", chart="%(alertmanager)s", values={"replicaCount": 1}) as am:
        with am.edit(k.stateful_set) as s:
            s.pod().containers("alertmanager").resources().limits(memory="256Mi")
            with s.pod().containers(name="reloader", image="example/reloader:1") as c:
                c.env_vars(A=k.secret_key(extra, "token"), B=pulumi.Output.secret("hunter2"))
    with k.helm_chart("probe", chart="%(prometheus-blackbox-exporter)s") as probe:
        probe.drop(k.service)
    with k.helm_chart("push", chart="%(prometheus-pushgateway)s") as push:
        push.values(podAnnotations={"team": "a"})
    with k.ingress("push") as i:
        i.spec().route(push.find(k.service), "http", path="/", path_type="Prefix")
    with k.pod_disruption_budget("am") as budget:
        budget.spec(selector=am.find(k.stateful_set), max_unavailable=1)
"""


@pytest.fixture(scope="module")
def cluster():
    """A server of its own, since charts have objects of the whole cluster."""
    with running_cluster() as server:
        yield server


def steps(printed):
    """What an update did to which objects."""
    found = re.findall(r"kubernetes:\S+:(\w+) \S+ (created|updated|deleted|replaced)", printed)
    return sorted({*found})


def in_order(manifests):
    return sorted(manifests, key=lambda m: (m["kind"], json.dumps(m["metadata"], sort_keys=True)))


def test_three_charts_are_deployed_changed_and_destroyed(stack):
    text = THREE % public_charts()
    assert warnings_in(stack.program(text).up()) == []
    live = stack.live("watch", "statefulsets,services,ingresses,pdb")
    own, added = live["StatefulSet/am-alertmanager"]["spec"]["template"]["spec"]["containers"]
    assert (own["resources"], added["name"]) == ({"limits": {"memory": "256Mi"}}, "reloader")
    assert not [name for name in live if name.startswith("Service/probe")]
    (ingress,), (budget,) = ([v for n, v in live.items() if n[0] == c] for c in "IP")
    assert '"name": "push-prometheus-pushgateway"' in json.dumps(ingress["spec"])
    assert budget["spec"]["selector"] == live["StatefulSet/am-alertmanager"]["spec"]["selector"]
    assert "hunter2" not in stack.pulumi("stack", "export")
    stack.expect_no_changes()

    text = text.replace('"team": "a"', '"team": "b"')
    assert steps(stack.program(text).up()) == [("Deployment", "updated")]
    assert steps(stack.program(text.replace("256Mi", "1Gi")).up()) == [("StatefulSet", "updated")]
    stack.destroy()
    assert stack.live("watch", "all,secrets,ingresses") == {}


GENERATED = """
import pulumi
import pulumi_k8s_dsl as k
from charts import alertmanager

ns = k.namespace("typed", metadata={"name": "typed"}).create()
with alertmanager("am", name="am", namespace=ns) as am, am.values(replica_count=2) as v:
    v.persistence(size=pulumi.Output.from_input("5Gi"))
    v.resources().limits(memory="256Mi")
    v.tolerations(key="monitoring", operator="Exists")
"""


@pytest.mark.whole
def test_a_generated_chart_is_deployed(stack):
    source = str(public_charts()["alertmanager"])
    assert cli("generate", source, "-o", "charts", cwd=stack.folder).returncode == 0
    stack.program(GENERATED).up()
    spec = stack.live("typed", "statefulsets")["StatefulSet/am-alertmanager"]["spec"]
    (claim,), pod = spec["volumeClaimTemplates"], spec["template"]["spec"]
    assert (spec["replicas"], claim["spec"]["resources"]) == (2, {"requests": {"storage": "5Gi"}})
    assert pod["containers"][0]["resources"] == {"limits": {"memory": "256Mi"}}
    assert pod["tolerations"] == [{"key": "monitoring", "operator": "Exists"}]
    stack.expect_no_changes()
    stack.destroy()


SMALL = """
import pulumi
import pulumi_k8s_dsl as k

ns = k.namespace("small", metadata={"name": "small"}).create()
with k.helm_chart("a", chart="./chart", namespace=ns) as chart:
    %s
"""


@pytest.fixture
def small(stack):
    write(stack.folder / "chart" / "Chart.yaml", "apiVersion: v2\nname: chart\nversion: 1.0.0")
    write(stack.folder / "chart" / "templates" / "all.yaml", WEB.replace("fromTheFuture", "#"))
    return stack


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("chart.edit(k.config_map)", r'edit: 2 objects match ConfigMap.*\s+ConfigMap "one", "two"'),
        ('chart.drop(k.service, "w")', r'drop: there is no Service "w".*Service "web"'),
        ("chart.edit(k.deployment).spec(replicas=-1)", "spec.replicas: "),
    ],
)
def test_a_mistake_fails_the_preview_at_its_line(small, line, says):
    printed = small.program(SMALL % line).pulumi("preview", fails=True)
    assert re.search(f"__main__.py:6  .*{says}", printed, re.DOTALL), printed
    assert "drop" in line or "Traceback" not in printed, printed


def test_with_no_preview_a_wrong_edit_is_not_sent(small):
    wrong_port = SMALL % "chart.edit(k.service).spec().ports(name='a', port=0)"
    printed = small.program(wrong_port).up_with_no_preview(fails=True)
    assert "__main__.py:6  spec.ports[1].port" in printed and small.live("small", "services") == {}
    printed = small.program(SMALL % "chart.edit(k.service, 'wbe')").up_with_no_preview(fails=True)
    assert 'there is no Service "wbe"' in printed and small.live("small", "services") == {}
    small.destroy()


def test_a_preview_says_what_it_could_not_check(small):
    lines = "chart.values(a=k.lease('l').create().resource.id).edit(k.job)\nchart.find(k.job)"
    printed = small.program(SMALL % lines).pulumi("preview")
    assert all(f'Chart "a" {call} is not checked' in printed for call in ("edit", "find"))


OTHERS = """
import pulumi
import pulumi_k8s_dsl as k

ns = k.namespace("others", metadata={"name": "others"}).create()
with k.scope(namespace=ns):
    release = k.helm_release("r", chart="./chart").create()
    with k.kustomize_directory("d", directory="./folder") as folder:
        folder.edit(k.config_map).data(a="edited")
    with k.config_group("g", files=["kiln.yaml"], objs=[KILN]) as group:
        group.opts(depends_on=ns)
        group.edit(k.custom_resource, **KIND).metadata().labels(a="edited")
    with k.config_map("found", metadata={"name": "found"}) as found:
        found.data(release=release.find(k.service).name, folder=folder.find(k.config_map).name)
        found.data(kiln=group.find(k.custom_resource, **KIND).name)
"""


def test_a_release_a_folder_and_files_are_edited_and_found_as_far_as_they_can_be(small):
    kiln = {"apiVersion": "a.example/v1", "kind": "A"}
    kiln["metadata"] = {"name": "hot", "namespace": "others"}
    write(small.folder / "kiln.yaml", json.dumps(CRD))
    generator = "configMapGenerator: [{name: made, literals: [a=b]}]"
    write(small.folder / "folder" / "kustomization.yaml", generator)
    start = f"KILN, KIND = {kiln}, dict(api_version='a.example/v1', kind='A')"
    printed = small.program(start + OTHERS).up()
    assert "is not checked" not in printed
    live = small.live("others", "configmaps,as.a.example")
    found = live["ConfigMap/found"]["data"]
    assert (found["release"], found["kiln"]) == ("web", "hot")
    assert live[f"ConfigMap/{found['folder']}"]["data"] == {"a": "edited"}
    assert live["A/hot"]["metadata"]["labels"] == {"a": "edited"}
    small.expect_no_changes()
    small.destroy()


@pytest.mark.parametrize("names", [["alertmanager"], pytest.param(None, marks=pytest.mark.whole)])
def test_the_deployed_inputs_are_what_render_prints(tmp_path, pulumi_env, monkeypatch, names):
    charts = {name: one for name, one in public_charts().items() if name in (names or [name])}
    lines = ["import pulumi_k8s_dsl as k", "with k.scope(exact_names=True, silence='hook-lost'):"]
    for index, (name, folder) in enumerate(charts.items()):
        # Two of the charts want the same port of the one node.
        fields = f"chart={str(folder)!r}, values={NEEDED.get(name, {})}, skip_await=True"
        lines += [f"    ns = k.namespace('n{index}').create()"]
        lines += [f"    k.helm_chart('c{index}', namespace=ns, {fields}).create()"]
    with running_cluster() as server:
        stack = Stack(tmp_path / "app", pulumi_env, server).program("\n".join(lines))
        stack.up()
        deployed = stack.objects()
    monkeypatch.setenv("PATH", path_with_helm("3"))
    rendered = render(stack.folder, stack="dev", secrets="reveal", expand=True)
    inputs = [one["inputs"] for one in deployed]
    assert in_order(map(as_stored, inputs)) == in_order(map(as_stored, rendered))
    urns = {options.urn for manifest, options in rendered._options if manifest}
    assert {one["urn"] for one in deployed} == urns
    print(f"{len(charts)} charts, {len(rendered)} objects")
