"""Ordinary mistakes, as a user writes them, and what the user is told."""

import inspect
import re
import subprocess
import sys
from datetime import datetime, timedelta, timezone

import pytest

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl._model.base.errors import DslError, DslWarning, InvalidResource


def web(name="web"):
    deployment = k.deployment(name)
    pod = deployment.pod(labels={"app": "web"})
    return deployment, pod, pod.containers(name="web", image="nginx")


def problems(builder):
    with pytest.raises(InvalidResource) as caught:
        builder.create()
    return [f"{problem.path}: {problem.message}" for problem in caught.value.problems]


# Each takes a valid Deployment, its pod and its container, and makes its mistake on one line.
ORDINARY_MISTAKES = {
    'no field "replica"; did you mean "replicas"?': lambda d, p, c: d.spec(replica=2),
    "it belongs on a container": lambda d, p, c: p.image_pull_policy("Always"),
    'got str "80"; did you mean 80?': lambda d, p, c: c.ports(container_port="80"),
    "did you mean 0o755?": lambda d, p, c: c.mount("m", "/m", secret="a", default_mode="0755"),
    "containers[1].image: is required": lambda d, p, c: p.containers(name="log"),
    '"always" is not allowed; did you mean "Always"?': lambda d, p, c: p.restart_policy("always"),
    'not a quantity; did you mean "512Mi"?': lambda d, p, c: c.resources().limits(memory="512mb"),
    'got int 5432; did you mean "5432"?': lambda d, p, c: c.env(name="PORT", value=5432),
    'whose label "app" is "web"': lambda d, p, c: d.spec().selector().match_labels(app="api"),
    'no volume "a"; the pod has none': lambda d, p, c: c.volume_mounts(name="a", mount_path="/a"),
    'did you mean "web-app"?': lambda d, p, c: d.metadata(name="Web_App"),
    'containers[1].name: "web" is used twice': lambda d, p, c: p.containers(name="web", image="a"),
    "metadata.name: is required": lambda d, p, c: k.deployment_patch("web").create(),
}


@pytest.mark.parametrize("told", ORDINARY_MISTAKES)
def test_ordinary_mistake_is_reported_at_its_line(told):
    mistake = ORDINARY_MISTAKES[told]
    deployment, pod, container = web()
    with pytest.raises(DslError) as caught:
        mistake(deployment, pod, container)
        deployment.create()
    assert told in str(caught.value)
    assert f"test_messages.py:{mistake.__code__.co_firstlineno} " in str(caught.value)


def test_all_problems_come_at_once_in_the_order_of_their_lines():
    deployment, pod, container = web()
    line = inspect.currentframe().f_lineno
    container.volume_mounts(name="data", mount_path="/data")
    container.resources().limits(memory="512mb")
    pod.volumes(name="logs").empty_dir()
    with pytest.raises(InvalidResource) as caught:
        deployment.create()
    title, first, second, way_out = str(caught.value).splitlines()
    at = "spec.template.spec.containers[0]"
    assert title == 'Deployment "web" has 2 problems'
    assert first.endswith(
        f':{line + 1}  {at}.volumeMounts[0].name: no volume "data"; the pod has "logs"'
    )
    assert f":{line + 2}  {at}.resources.limits.memory: " in second
    assert "unchecked(...)" in way_out and 'silence=["quantity", "unknown-volume"]' in way_out


def test_name_rules_differ_by_kind_and_cover_the_logical_name():
    service = k.service("Shop_Front")
    service.spec().ports(port=80)
    [problem] = problems(service)
    assert problem.startswith('metadata.name: "Shop_Front" is not valid')
    assert problem.endswith('did you mean "shop-front"?')
    k.cluster_role("shop:reader").create()
    k.lease("Any_Name", metadata={"name": "a"}).create()


def test_custom_resource_name_is_a_dns_subdomain():
    [problem] = problems(k.custom_resource("Big_Kiln", "demo.example/v1", "Kiln"))
    assert problem.endswith('did you mean "big-kiln"?')


def test_dict_key_at_the_wrong_level_says_where_it_belongs():
    with pytest.raises(DslError, match="it belongs on a container"):
        k.pod("a", spec={"image_pull_policy": "Always"})


def test_missing_field_is_named_and_nothing_is_created():
    job = k.cron_job("sweep")
    job.pod().restart_policy("Never").containers(name="a", image="a")
    assert problems(job) == ["spec.schedule: is required; set it with schedule(...)"]
    with pytest.raises(DslError, match="was not created"):
        _ = job.resource


def test_patch_needs_only_its_target_but_its_values_are_checked():
    with k.stateful_set_patch("restart", metadata={"name": "db"}) as patch:
        patch.spec().template().metadata().annotations(restarted="now")
    wrong = k.stateful_set_patch("scale", metadata={"name": "db"}, spec={"replicas": -1})
    assert problems(wrong) == ["spec.replicas: must be 0 or more, got -1"]


@pytest.mark.parametrize(
    ("fields", "path"),
    [
        ({"data": {"password": "hunter2"}}, "data.password"),
        ({"string_data": {"pass word": "hunter2"}}, 'stringData["pass word"]'),
        ({"string_data": {"password": "hunter2", "pin": 4711}}, "stringData.pin"),
        (
            {"type": "kubernetes.io/dockercfg", "string_data": {".dockercfg": "hunter2"}},
            'stringData[".dockercfg"]',
        ),
    ],
)
def test_error_about_a_secret_gives_the_path_and_no_value(fields, path):
    with pytest.raises(DslError) as caught:
        k.secret("db", **fields).create()
    assert path in str(caught.value)
    assert "hunter2" not in repr(caught.value) and "4711" not in repr(caught.value)


def test_integer_that_pulumi_would_round_is_refused():
    _, pod, _ = web()
    pod.termination_grace_period_seconds(2**53)
    with pytest.raises(DslError, match="would round"):
        pod.termination_grace_period_seconds(2**53 + 1)


def test_micro_time_is_repaired_in_the_message_and_formatted_from_a_datetime():
    [problem] = problems(k.lease("a", spec={"acquire_time": "2026-01-01T00:00:00Z"}))
    assert problem.endswith('six decimals; did you mean "2026-01-01T00:00:00.000000Z"?')
    moment = datetime(2026, 1, 1, 1, tzinfo=timezone(timedelta(hours=1)))
    lease = k.lease("a", spec={"acquire_time": moment}).create()
    assert lease.to_dict()["spec"] == {"acquireTime": "2026-01-01T00:00:00.000000Z"}


@pytest.mark.parametrize(
    ("given", "meant"),
    [("1GB", "1Gi"), ("2 Gi", "2Gi"), ("1gi", "1Gi"), ("500millicores", "500m"), ("0,5", "0.5")],
)
def test_quantity_is_repaired_in_the_message(given, meant):
    [problem] = problems(k.resource_quota("a", spec={"hard": {"cpu": given}}))
    assert problem.endswith(f'did you mean "{meant}"?')


def test_unknown_enum_value_warns_at_its_line_and_is_sent():
    with pytest.warns(DslWarning, match='"Politely" is not a known value') as caught:
        sent = k.priority_class("a", preemption_policy="Politely").create().to_dict()
    assert caught[0].filename == __file__
    assert sent["preemptionPolicy"] == "Politely"


def test_checks_can_be_switched_off_for_a_value_or_a_region():
    k.priority_class("a", value=k.unchecked(2_000_000_000)).create()
    with k.scope(validate=False):
        k.priority_class("A", value=2_000_000_000).create()


def test_field_of_a_newer_cluster_may_be_the_one_that_is_needed():
    deployment, _, container = web()
    container.liveness_probe().extra_fields({"quic": {"port": 443}})
    deployment.create()


def test_pod_built_alone_may_mount_what_a_stateful_set_will_provide():
    from pulumi_k8s_dsl.api.core.v1 import PodSpecArgsBuilder

    pod = PodSpecArgsBuilder()
    pod.containers(name="db", image="postgres").volume_mounts(name="data", mount_path="/data")
    pod.build()


def test_one_lease_loads_no_other_subject():
    program = (
        "import sys, pulumi_k8s_dsl as k; k.lease('a', spec={'lease_transitions': 1}).create();"
        "print(*(name.rpartition('.')[2] for name in sys.modules if '_checks' in name))"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert "leases" in loaded
    assert not loaded & {"pod_specs", "containers", "services", "devices", "crd_schema"}


def test_a_mistake_in_a_function_names_the_calls_that_led_to_it():
    def route(host):
        with k.ingress("x") as ingress:
            ingress.spec().rules(host=host)

    def component(host):
        route(host)

    line = inspect.currentframe().f_lineno
    for host in ("Not a host", 1):
        with pytest.raises(DslError) as caught:
            component(host)
        lines = [int(n) - line for n in re.findall(r"test_messages\.py:(\d+)", str(caught.value))]
        assert lines == [-5, -2, 3]


def test_the_message_for_hundreds_of_problems_can_be_read():
    deployment, pod, container = web()
    for n in range(500):
        pod.volumes(name=f"volume-{n}").empty_dir()
        container.volume_mounts(name=f"wrong-{n}", mount_path=f"/{n}")
    with pytest.raises(InvalidResource, match=r"has 500 problems(?s:.*)and 480 more") as caught:
        deployment.create()
    assert len(caught.value.problems) == 500
    assert len(str(caught.value)) < 6000
