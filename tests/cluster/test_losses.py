"""Ordinary changes to a program lose nothing. Each test looks at what the cluster holds after."""

import json
import os

import pytest

from ..charts.support import path_with_helm
from ..support import cli, write

pytestmark = pytest.mark.cluster

HEAD = """
import os, pulumi, pulumi_k8s_dsl as k
SIZE = dict(storage="1Gi")
def was(name=..., **more):
    return pulumi.ResourceOptions(aliases=[pulumi.Alias(name=name, **more)])
def claim(name, mode="ReadWriteOnce", opts=None, metadata=None, **more):
    spec = dict(access_modes=[mode], resources=dict(requests=SIZE), **more)
    return k.persistent_volume_claim(name, spec=spec, metadata=metadata, opts=opts).create()
"""
CLAIM_IN_A_CHART = """
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: "{{ .Release.Name }}-data"}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
"""


def up(stack, program, **options):
    return stack.program(HEAD + program).up(**options)


def uids(stack, kinds="pvc"):
    found = stack.cluster.uids(stack.namespace, kinds)
    assert found
    return found


def live(stack, name):
    return stack.live(stack.namespace, name.partition("/")[0])[name]


def diff_status(stack, old, new):
    """That of `diff` between two programs in the stack's folder."""
    files = [write(stack.folder / f"side{n}.py", HEAD + text) for n, text in enumerate([old, new])]
    done = cli("diff", *files, cwd=stack.folder, env={"PATH": path_with_helm("3")})
    assert not done.stderr
    return done.returncode


def test_a_rename_keeps_a_claim_under_a_provider_that_overwrites(placed):
    """The test provider always overwrites, as newer ones do only with this setting."""
    placed.pulumi("config", "set", "kubernetes:upsertExistingObjects", "true")
    program = "claim({!r}, metadata=dict(name='data'), opts=pulumi.ResourceOptions({}))"
    assert "[upsert-deletes]" in up(placed, program.format("old", ""), fails=True)
    up(placed, program.format("old", "retain_on_delete=True"))
    before = uids(placed)
    up(placed, program.format("new", "retain_on_delete=True"))
    assert uids(placed) == before


def test_a_rename_keeps_an_object_that_is_still_marked_as_imported(placed):
    placed.cluster.kubectl("create", "configmap", "old", "-n", placed.namespace)
    before = uids(placed, "configmaps")
    program = """
with k.config_map({!r}, metadata=dict(name="old", namespace=os.environ["NAMESPACE"])) as c:
    c.opts(import_=os.environ["NAMESPACE"] + "/old", {})
"""
    up(placed, program.format("old", ""))
    said = up(placed, program.format("new", ""), fails=None)
    assert uids(placed, "configmaps") == before
    up(placed, program.format("new", said.partition("add opts(")[2].partition(")")[0]))
    assert uids(placed, "configmaps") == before


@pytest.mark.any_sdk
def test_an_alias_keeps_a_claim_or_says_what_to_add(placed):
    exact = "with k.scope(exact_names=True): "
    up(placed, exact + "claim('old')")
    before = uids(placed)
    said = up(placed, exact + "claim('new', opts=was('old'))", fails=None)
    assert uids(placed) == before and 'add metadata(name="old")' in said, said

    for change, says in {
        "metadata=dict(name='new')": 'metadata.name: was "old"',
        "metadata=dict(name='old'), mode='ReadWriteMany'": "accessModes: has changed",
    }.items():
        placed.program(HEAD + f"claim('new', opts=was('old'), {change})")
        said = placed.up_with_no_preview(fails=True)
        assert says in said and "Traceback" not in said and uids(placed) == before, said

    up(placed, exact + "claim('new', opts=was('old'), metadata=dict(name='old'))")
    assert uids(placed) == before


def test_an_alias_keeps_the_claims_of_a_chart_or_says_what_to_add(placed):
    up(placed.chart(CLAIM_IN_A_CHART), "k.helm_chart('old', chart='./chart').create()")
    before = uids(placed)
    renamed = "k.helm_chart('new', chart='./chart', opts=was('old'), {}).create()"
    said = up(placed, renamed.format(""), fails=None)
    assert uids(placed) == before and 'add name("old")' in said
    up(placed, renamed.format("name='old'"))
    assert uids(placed) == before


@pytest.mark.any_sdk
def test_a_chart_that_moves_into_a_component_keeps_its_objects(placed):
    write(placed.folder / "a.yaml", CLAIM_IN_A_CHART.replace("{{ .Release.Name }}", "file"))
    old = "k.helm_chart('db', chart='./chart').create(); k.config_file('a', file='a.yaml').create()"
    new = f"""
part = pulumi.ComponentResource("a:b:Part", "part")
with k.scope(parent=part, aliases=pulumi.Alias(parent=pulumi.ROOT_STACK_RESOURCE)):
    {old}
"""
    up(placed.chart(CLAIM_IN_A_CHART), old)
    before = uids(placed)
    up(placed, new)
    assert uids(placed) == before and diff_status(placed, old, new) == 0
    assert ["Part$" in one["urn"] for one in placed.objects()] == [True, True]


def test_a_moved_folder_deletes_nothing(placed):
    write(placed.folder / "k8s" / "a.yaml", CLAIM_IN_A_CHART.replace("{{ .Release.Name }}", "a"))
    up(placed, "k.config_group('all', files=['k8s/*.yaml']).create()")
    before = uids(placed)
    os.rename(placed.folder / "k8s", placed.folder / "manifests")
    said = placed.up(fails=None)
    assert uids(placed) == before
    assert '__main__.py:8  ConfigGroup "all" files[0]: no file matches "k8s/*.yaml"' in said


@pytest.mark.any_sdk
def test_an_edit_and_a_policy_keep_a_key_that_starts_with_two_underscores(placed):
    """The floor of the SDK is the fix."""
    template = "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {__init__.py: x}}"
    program = """
with k.policy(labels=dict(b="2")), k.helm_chart("a", chart="./chart") as chart:
    chart.edit(k.config_map).metadata().labels(a="1")
"""
    up(placed.chart(template), program)
    found = live(placed, "ConfigMap/a")
    assert found["data"] == {"__init__.py": "x"}
    assert found["metadata"]["labels"] == {"a": "1", "b": "2"}


WEB = """
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: {{ .Values.replicas | default 1 }}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: a, image: "{{ .Values.image | default `a` }}"}]}
"""


def test_the_options_of_a_scope_reach_the_objects_of_a_chart(placed):
    program = """
with k.scope(ignore_changes="spec.replicas", {}):
    k.helm_chart("a", chart="./chart", values={}).create()
"""
    first, second = (program.format("retain_on_delete=True", {"replicas": n}) for n in (1, 3))
    up(placed.chart(f"{WEB}\n    ---{CLAIM_IN_A_CHART}"), first)
    before = uids(placed, "pvc,deployments")
    up(placed, program.format("retain_on_delete=True", {"replicas": 3, "image": "b"}))
    spec = live(placed, "Deployment/web")["spec"]
    assert (spec["replicas"], spec["template"]["spec"]["containers"][0]["image"]) == (1, "b")
    assert diff_status(placed, first, second) == 0
    placed.destroy()
    assert uids(placed, "pvc,deployments") == before


def test_protect_reaches_them_too(placed):
    program = "with k.scope(protect=True): k.helm_chart('a', chart='./chart').create()"
    up(placed.chart(CLAIM_IN_A_CHART), program)
    before = uids(placed)
    placed.chart(CLAIM_IN_A_CHART.replace("ReadWriteOnce", "ReadWriteMany")).up(fails=None)
    assert uids(placed) == before


def test_unset_config_does_not_open_a_selector(placed):
    program = """
with k.network_policy("a", metadata=dict(name="a")) as policy:
    peer = policy.spec(pod_selector={}).ingress().from_()
    peer.namespace_selector().match_labels(team=os.environ.get("TEAM"))
"""
    up(placed, program, TEAM="edge")
    said = placed.up(fails=None)
    (rule,) = live(placed, "NetworkPolicy/a")["spec"]["ingress"]
    assert rule["from"] == [{"namespaceSelector": {"matchLabels": {"team": "edge"}}}]
    assert "[emptied-selector]" in said


@pytest.mark.parametrize("form", ["yaml", "json"])
@pytest.mark.whole
def test_the_cluster_refuses_a_rendered_placeholder(tmp_path, cluster, namespace, form):
    program = """
        import pulumi, pulumi_k8s_dsl as k
        k.secret("db", string_data=dict(password="hunter2")).create()
        k.config_map("secret", data=dict(a=pulumi.Output.secret("hunter2"))).create()
        k.config_map("unknown", data=dict(a=k.lease("plain").create().resource.id)).create()
        k.secret_patch("label", metadata=dict(name="db", labels=dict(a="b"))).create()
    """
    app, out = write(tmp_path / "app.py", program), tmp_path / "out"
    for kind, name in [("secret generic", "db"), ("configmap", "secret"), ("configmap", "unknown")]:
        literal = "--from-literal=password=real" if name == "db" else "--from-literal=a=real"
        cluster.kubectl("create", *kind.split(), name, literal, "-n", namespace)
    before = cluster.live(namespace, "secrets,configmaps")
    assert cli("render", app, "-o", out, "--format", form).returncode == 0
    printed = cli("render", app, "--format", form).stdout
    for source in (out, "-"):
        for how in (["apply"], ["apply", "--server-side", "--force-conflicts"], ["replace"]):
            command = [*how, "--validate=false", "-n", namespace, "-f", source]
            done = cluster.kubectl(*command, input=printed, check=False)
            assert cluster.live(namespace, "secrets,configmaps") == before
            assert done.stderr.count("has placeholders") >= 3
    assert [*cluster.live(namespace, "leases")] == ["Lease/plain"]
    assert "do not apply" not in cli("check", out).stdout


AUTOSCALER = """
    apiVersion: autoscaling/%s
    kind: HorizontalPodAutoscaler
    metadata: {name: web}
    spec: {maxReplicas: 3, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
    ---
    {apiVersion: versions.example/%s, kind: Database, metadata: {name: db}}
"""


@pytest.mark.whole
def test_an_object_of_a_chart_is_kept_when_its_version_changes(placed):
    schema = {"openAPIV3Schema": {"type": "object"}}
    versions = [
        {"name": name, "served": True, "storage": name == "v1", "schema": schema}
        for name in ("v1beta1", "v1")
    ]
    names = {"kind": "Database", "plural": "databases"}
    spec = {"group": "versions.example", "scope": "Namespaced", "names": names}
    placed.cluster.install(
        [
            {
                "apiVersion": "apiextensions.k8s.io/v1",
                "kind": "CustomResourceDefinition",
                "metadata": {"name": "databases.versions.example"},
                "spec": spec | {"versions": versions},
            }
        ]
    )
    program = "k.helm_chart('a', chart='./chart').create()"
    up(placed.chart(AUTOSCALER % ("v1", "v1beta1")), program)
    before = uids(placed, "hpa,databases")
    placed.chart(AUTOSCALER % ("v2", "v1")).up()
    assert placed.cluster.uids(placed.namespace, "hpa,databases") == before


SERVING = """
with k.deployment("web") as web, web.pod(labels=dict(app=os.environ["APP"])) as pod:
    web.metadata().annotations({"pulumi.com/timeoutSeconds": "5"})
    pod.node_selector({"kubernetes.io/os": os.environ["SYSTEM"]}).containers(name="a", image="a")
with k.service("web", metadata=dict(name="web")) as service:
    service.spec(selector=web).ports(port=80)
    service.metadata().annotations({"pulumi.com/skipAwait": "true"})
"""


@pytest.mark.whole
def test_a_service_stays_with_the_old_pods_until_the_new_ones_run(placed):
    up(placed, SERVING, APP="old", SYSTEM="linux")
    assert "timed out" in placed.up(APP="new", SYSTEM="none", fails=True)
    assert live(placed, "Service/web")["spec"]["selector"] == {"app": "old"}
    (subset,) = live(placed, "Endpoints/web")["subsets"]
    assert len(subset["addresses"]) == 1


def test_a_stateful_set_and_its_service_deploy(placed):
    program = """
with k.scope(exact_names=True):
    with k.stateful_set("db") as db, db.pod(labels=dict(app="db")) as pod:
        db.spec(service_name="db")
        pod.containers(name="a", image="a")
    with k.service("db") as service:
        service.spec(selector=db, cluster_ip="None").ports(port=80)
"""
    up(placed, program)
    assert live(placed, "StatefulSet/db")["status"]["readyReplicas"] == 1


PATCHED = """
chart = k.helm_chart("a", chart="./chart", values=dict(a=os.environ["DATA"])).create()
with k.scope(exact_names=True):
    own = k.config_map("own", data=dict(a=os.environ["DATA"])).create()
for logical, name, waits in [
    ("found", chart.find(k.config_map, "found").name, []),
    ("named", "named", [chart]),
    ("own", "own", [own]),
]:
    with k.config_map_patch(logical, metadata=dict(name=name), data=dict(b="patched")) as patch:
        patch.opts(depends_on=waits)
"""


@pytest.mark.whole
def test_a_patch_is_applied_again_when_its_object_is_replaced(placed):
    one = "{apiVersion: v1, kind: ConfigMap, metadata: {name: %s}, data: {a: '{{ .Values.a }}'}}"
    up(placed.chart(f"{one % 'found'}\n---\n{one % 'named'}"), PATCHED, DATA="1")
    placed.up(DATA="2")
    found = [one["data"] for one in placed.live(placed.namespace, "configmaps").values()]
    assert found == [{"a": "2", "b": "patched"}] * 3


def test_a_value_of_a_patch_arrives_or_is_refused(placed):
    placed.cluster.kubectl("create", "deployment", "web", "--image=a", "-n", placed.namespace)
    change = ["-n", placed.namespace, "-p", '{"spec": {"minReadySeconds": 1}}']
    placed.cluster.kubectl("patch", "deployment", "web", *change)
    program = """
with k.scope(silence=os.environ.get("SILENCE")), k.deployment_patch("web") as patch:
    patch.metadata(name="web").annotations({"pulumi.com/patchForce": "true"})
    patch.spec(min_ready_seconds=0, revision_history_limit=0)
"""
    assert "spec.minReadySeconds: the provider drops 0" in up(placed, program, fails=True)
    placed.up(SILENCE="not-sent")  # which shows that the refusal is right, and only of that field
    spec = live(placed, "Deployment/web")["spec"]
    assert (spec["minReadySeconds"], spec["revisionHistoryLimit"]) == (1, 0)


def test_a_field_that_the_provider_does_not_know_is_refused(placed):
    program = """
with k.scope(silence=os.environ.get("SILENCE")), k.lease("a") as l:
    l.spec(holder_identity="a").extra_fields({"new": 1})
"""
    assert "[not-sent]" in up(placed, program, fails=True)
    placed.up(SILENCE="not-sent")
    assert placed.objects()[0]["inputs"]["spec"] == {"holderIdentity": "a"}


SCALED = """
with k.scope(exact_names=True):
    with k.deployment("web") as web, web.pod(labels=dict(app="web")) as pod:
        pod.containers(name="a", image=os.environ["IMAGE"])
        web.spec(replicas=5)
        %s
    k.horizontal_pod_autoscaler("web", spec=dict(scale_target_ref=web, max_replicas=9)).create()
"""


def scale(stack, count):
    """As an autoscaler does it."""
    path = f"/apis/apps/v1/namespaces/{stack.namespace}/deployments/web/scale?fieldManager=scaler"
    body = {"spec": {"replicas": count}}
    assert stack.cluster.request("PATCH", path, body, "application/merge-patch+json").accepted


def test_the_advice_on_replicas_keeps_the_count(placed):
    said = up(placed, SCALED % "", IMAGE="a")
    advice = said.partition("would undo that; ")[2].partition(" [fixed-replicas]")[0]
    line = "web.spec(replicas=None)" if "remove" in advice else advice.replace("add ", "web.")
    assert "fixed-replicas" not in up(placed, SCALED % line, IMAGE="b")
    assert live(placed, "Deployment/web")["spec"]["replicas"] == 5
    scale(placed, 7)
    placed.up(IMAGE="c")
    assert live(placed, "Deployment/web")["spec"]["replicas"] == 7


def test_an_adopted_workload_keeps_the_count_of_its_autoscaler(placed):
    def kubectl(*args, **options):
        return placed.cluster.kubectl(*args, "-n", placed.namespace, **options)

    kubectl("create", "deployment", "web", "--image=a", "--replicas=2")
    target = {"apiVersion": "apps/v1", "kind": "Deployment", "name": "web"}
    autoscaler = {"apiVersion": "autoscaling/v2", "kind": "HorizontalPodAutoscaler"}
    autoscaler |= {
        "metadata": {"name": "web"},
        "spec": {"scaleTargetRef": target, "maxReplicas": 9},
    }
    kubectl("create", "-f", "-", input=json.dumps(autoscaler))
    program = cli(
        "convert", "-", "--adopt", input=kubectl("get", "deploy,hpa", "-o", "yaml")
    ).stdout
    scale(placed, 5)
    assert "2 imported" in placed.program(program).up()
    scale(placed, 7)
    placed.pulumi("refresh", "--yes")
    placed.expect_no_changes()
    placed.up()
    assert live(placed, "Deployment/web")["spec"]["replicas"] == 7


RESERVED = """
name, mode = os.environ["NAMESPACE"] + os.environ.get("VOLUME", ""), os.environ["MODE"]
where = dict(name=os.environ.get("CLAIM", "data"), namespace=os.environ["NAMESPACE"])
def volume(**more):
    with k.persistent_volume("disk", metadata=dict(name=name)) as v:
        v.spec(access_modes=["ReadWriteOnce", "ReadWriteMany"], capacity=SIZE, **more)
        v.spec(persistent_volume_reclaim_policy="Retain").host_path(path="/a")
    return v
%s
with k.deployment("db", metadata=dict(name="db")) as db, db.pod(labels=dict(app="a")) as pod:
    pod.containers(name="a", image="a").mount("data", "/data", claim=data)
"""
BINDINGS = {
    "claim_ref": "volume(claim_ref=(data := claim('a', mode, None, where, storage_class_name='')))",
    "volume_name": "data = claim('a', mode, None, where, volume_name=volume())",
}


@pytest.mark.parametrize("how", BINDINGS)
def test_a_claim_is_not_replaced_if_its_volume_would_never_bind_again(placed, how):
    up(placed, RESERVED % BINDINGS[how], MODE="ReadWriteOnce")
    before = uids(placed, "pvc,deployments")
    said = placed.up_with_no_preview(MODE="ReadWriteMany", fails=True)
    assert uids(placed, "pvc,deployments") == before
    assert "spec.accessModes: " in said and "[volume-released]" in said and "Traceback" not in said
    assert "[volume-released]" in placed.up(MODE="ReadWriteOnce", CLAIM="other", fails=True)

    placed.up_with_no_preview(MODE="ReadWriteMany", VOLUME="-2")  # as the message says
    claim = live(placed, "PersistentVolumeClaim/data")
    assert (claim["status"]["phase"], claim["spec"]["accessModes"]) == ("Bound", ["ReadWriteMany"])
    assert live(placed, "Deployment/db")["status"]["availableReplicas"] == 1
