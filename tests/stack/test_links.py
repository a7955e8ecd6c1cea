import difflib
import pickle

import pulumi
import pulumi_kubernetes as k8s
import pytest

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl._checks.formats.spelling import Spellings
from pulumi_k8s_dsl.testing import render

from ..support import here, render_despite_errors
from .support import findings, reads_key, rules, workload

DATA = {"password": "hunter2"}


def exact(program):
    return k.scope(exact_names=True)(program)


def unknown():
    return k.service("assigned", spec={"ports": [{"port": 1}]}).create().resource.spec.cluster_ip


def test_a_name_typed_as_text_will_differ_from_a_generated_one():
    lines = []

    def program():
        k.config_map("settings").create()
        deployment, _, container = workload()
        container.env_from().config_map_ref(name="settings")
        lines.extend([here(-3), here(-1)])
        deployment.create()

    (found,) = findings(program)
    assert (found.rule, found.resource) == ("name-will-differ", 'Deployment "web"')
    assert found.path == "spec.template.spec.containers[0].envFrom[0].configMapRef.name"
    assert found.related.endswith(lines[0]) and found.location.endswith(lines[1])
    assert "pass the object" in found.message and found.related in found.message
    assert rules(exact(program)) == []
    assert rules(program, config={"pulumi:autonaming": {"mode": "verbatim"}}) == []


@pytest.mark.parametrize("name_of", [lambda db: db, lambda db: db.resource.metadata.name])
def test_a_name_that_comes_from_the_object_is_right(name_of):
    assert rules(lambda: reads_key(name_of(k.secret("db", string_data=DATA).create()))) == []


def test_a_generated_namespace_cannot_be_typed_either():
    def program():
        k.namespace("shop").create()
        k.config_map("a", metadata={"namespace": "shop"}).create()

    assert [(f.rule, f.path) for f in findings(program)] == [
        ("name-will-differ", "metadata.namespace")
    ]


@pytest.mark.parametrize("by_reference", [False, True])
def test_a_target_in_another_namespace_is_reported_with_both_lines(by_reference):
    @exact
    def program():
        db = k.secret("db", metadata={"namespace": "data"}, string_data=DATA).create()
        with k.scope(namespace="web"):
            reads_key(db if by_reference else "db")

    (found,) = findings(program)
    assert found.rule == "wrong-namespace"
    assert found.related.endswith(here(-6)) and "support.py" in found.location
    assert 'is in namespace "data", and this looks for it in "web"' in found.message


@pytest.mark.parametrize("value", ["hunter2", lambda: pulumi.Output.secret("hunter2"), unknown])
def test_a_missing_key_is_reported_unless_it_is_optional(value):
    def program(**fields):
        data = {"password": value() if callable(value) else value}
        reads_key(k.secret("db", string_data=data).create(), "pasword", **fields)

    (found,) = findings(program, secrets="reveal")
    assert (found.rule, found.path.rpartition(".")[2]) == ("missing-key", "key")
    assert found.message.endswith('has no key "pasword"; did you mean "password"?')
    assert rules(lambda: program(optional=True)) == []


def test_each_item_of_a_volume_needs_its_key():
    def program():
        config = k.config_map("a", data={"a": ""}, binary_data={"b": ""}).create()
        deployment, pod, _ = workload()
        items = [{"key": key, "path": key} for key in "abc"]
        pod.volumes(name="a").projected().sources().config_map(name=config, items=items)
        deployment.create()

    assert [f.path.partition("configMap.")[2] for f in findings(program)] == ["items[2].key"]


def _patched():
    k.secret("db", string_data={"user": "a"}).create()
    k.secret_patch("more", metadata={"name": "db"}, string_data={"other": "a"}).create()


def _in_another_cluster():
    other = k.provider("other").create()
    with k.scope(provider=other):
        k.secret("db", string_data={"user": "a"}).create()
        k.secret("dbb", string_data=DATA).create()


def _beside_a_near_miss(make):
    return lambda: (k.secret("dbs", string_data=DATA).create(), make())


@pytest.mark.parametrize(
    "others",
    [
        lambda: None,
        lambda: k.secret("registry", string_data=DATA).create(),
        lambda: k.secret("db-2", string_data=DATA).create(),
        lambda: k.config_map("db", data={"a": "b"}).create(),
        lambda: k.secret("db").create(),
        lambda: k.secret(
            "db", string_data={"a": "b"}, opts=pulumi.ResourceOptions(ignore_changes=["data"])
        ).create(),
        _patched,
        _in_another_cluster,
        _beside_a_near_miss(lambda: k.secret.get("read", "default/db")),
        _beside_a_near_miss(lambda: k.secret("a", metadata={"name": unknown()}).create()),
        _beside_a_near_miss(lambda: k.secret("db", metadata={"namespace": unknown()}).create()),
        _beside_a_near_miss(
            lambda: k.custom_resource(
                "a", "a.example/v1", "Cert", spec={"secretName": "db"}
            ).create()
        ),
    ],
)
def test_there_is_no_finding_without_evidence(others):
    assert rules(exact(lambda: (others(), reads_key("db")))) == []


@pytest.mark.parametrize(
    ("typed", "is_near"),
    [
        *((text, True) for text in ["web-confg", "web-cnofig", "web-configs", "web-conmig"]),
        *((text, True) for text in ["webconfig", "web.config", "Web_Config", "zone-aa"]),
        *((text, False) for text in ["web-config2", "web", "api-config", "zone-b", "redis-2"]),
    ],
)
def test_a_near_miss_is_one_slip_and_never_another_number_or_letter(typed, is_near):
    assert bool(Spellings(["web-config", "zone-a", "redis-1"]).near(typed)) == is_near


@pytest.mark.parametrize(
    ("make", "use"),
    [
        (k.config_map, lambda pod, n: pod.volumes(name="a").config_map(name=n)),
        (k.secret, lambda pod, n: pod.volumes(name="a").secret(secret_name=n)),
        (k.secret, lambda pod, n: pod.image_pull_secrets(name=n)),
        (k.service_account, lambda pod, n: pod.service_account_name(n)),
        (k.priority_class, lambda pod, n: pod.priority_class_name(n)),
        (
            k.scope(validate=False)(k.persistent_volume_claim),
            lambda pod, n: pod.volumes(name="a").persistent_volume_claim(claim_name=n),
        ),
    ],
)
def test_a_misspelt_name_is_reported_with_the_right_one(make, use):
    @exact
    def program():
        make("ledger").create()
        deployment, pod, _ = workload()
        use(pod, "legder")
        deployment.create()

    (found,) = findings(program)
    assert found.rule == "misspelt-name" and 'did you mean "ledger"' in found.message


def test_a_logical_name_is_not_the_name_in_the_cluster():
    def program():
        k.secret("db", metadata={"name": "postgres"}, string_data=DATA).create()
        reads_key("db")

    assert 'the cluster knows it as "postgres"' in findings(program)[0].message


def test_a_binding_is_checked_for_its_role_and_its_accounts():
    @k.scope(namespace="shop", exact_names=True)
    def program():
        k.role("reader").create()
        k.service_account("robot").create()
        with k.role_binding("a") as binding:
            binding.role_ref(
                api_group="rbac.authorization.k8s.io", kind="ClusterRole", name="reader"
            )
            binding.subjects(kind="ServiceAccount", name="robot", namespace="default")
            binding.subjects(kind="ServiceAccount", name="robot")
            binding.subjects(kind="User", name="robots")

    assert [(f.rule, f.path) for f in findings(program)] == [
        ("wrong-kind", "roleRef.name"),
        ("wrong-namespace", "subjects[0].name"),
    ]


@pytest.mark.parametrize(
    ("port", "expected"),
    [
        ({"number": 80}, []),
        ({"name": "http"}, []),
        ({"number": 8080}, ["missing-port"]),
        ({"name": "web"}, ["missing-port"]),
    ],
)
def test_an_ingress_needs_a_port_of_its_service(port, expected):
    def program():
        ports = [{"name": "http", "port": 80, "targetPort": 8080}]
        service = k.service("a", spec={"ports": ports}).create()
        with k.ingress("a") as ingress:
            ingress.spec().default_backend().service(name=service, port=port)

    assert rules(program) == expected


@pytest.mark.parametrize(
    ("replicas", "ignored", "kind", "expected"),
    [
        (None, None, "Deployment", []),
        (2, None, "Deployment", ["fixed-replicas"]),
        (2, "spec.replicas", "Deployment", []),
        (None, None, "StatefulSet", ["wrong-kind"]),
    ],
)
def test_an_autoscaler_needs_its_target_and_has_the_say_on_replicas(
    replicas, ignored, kind, expected
):
    @exact
    def program():
        deployment, _, container = workload()
        container.resources().requests(cpu="1")
        deployment.spec(replicas=replicas)
        deployment.opts(ignore_changes=ignored)
        deployment.create()
        with k.horizontal_pod_autoscaler("a") as autoscaler:
            autoscaler.spec(max_replicas=3).scale_target_ref(
                api_version="apps/v1", kind=kind, name="web"
            )

    assert rules(program) == expected


def test_two_resources_are_one_object_only_under_one_provider():
    def program(provider):
        k.config_map("a", metadata={"name": "same"}).create()
        with k.scope(provider=provider and k.provider(provider).create()):
            k.config_map("b", metadata={"name": "same", "namespace": "default"}).create()
        k.config_map("c", metadata={"name": "same", "namespace": "other"}).create()
        k.config_map("same").create()

    assert [(f.rule, f.resource) for f in findings(lambda: program(None))] == [
        ("duplicate-object", 'ConfigMap "b"')
    ]
    assert rules(lambda: program("second")) == []


def test_the_plain_sdk_is_checked_as_a_source_and_as_a_target():
    def program():
        settings = k8s.core.v1.ConfigMap("settings", data={"a": "b"})
        for index, name in enumerate(["settings", settings.metadata.name]):
            source = k8s.core.v1.ConfigMapVolumeSourceArgs(name=name)
            volume = k8s.core.v1.VolumeArgs(name="a", config_map=source)
            spec = {"containers": [{"name": "a", "image": "a"}], "volumes": [volume]}
            k8s.core.v1.Pod(f"pod-{index}", spec=spec)

    (found,) = findings(program)
    assert (found.rule, found.resource) == ("name-will-differ", 'Pod "pod-0"')
    assert found.location.endswith(here(-4))


def test_a_transformation_is_applied_before_the_checks():
    def move(args):
        props = {**args.props, "metadata": {"name": args.name, "namespace": "data"}}
        return pulumi.ResourceTransformationResult(props, args.opts)

    def program():
        with k.secret("db", string_data=DATA) as db:
            db.opts(transformations=move)
        with k.scope(namespace="data"):
            reads_key("db")

    assert rules(program) == []


def _broken(**metadata):
    reads_key(k.secret("db", string_data=DATA, metadata=metadata).create(), "user")


def test_a_finding_is_silenced_by_its_id_for_a_scope_or_a_resource():
    assert rules(k.scope(silence="missing-port")(_broken)) == ["missing-key"]
    assert rules(k.scope(silence=["missing-port", "missing-key"])(_broken)) == []
    assert rules(lambda: _broken(annotations={"pulumi-k8s-dsl/silence": "a, missing-key"})) == []
    assert rules(k.scope(validate=False)(_broken)) == []
    assert (
        rules(lambda: reads_key(k.secret("db", string_data=DATA).create(), k.unchecked("a"))) == []
    )


def test_a_strict_scope_raises_its_findings():
    with pytest.raises(k.InvalidResource, match=r"has no key .*\[missing-key\]") as raised:
        render(k.scope(strict=True)(_broken))
    assert [problem.rule for problem in raised.value.problems] == ["missing-key"]
    assert len(render(k.scope(strict=True, silence="missing-key")(_broken))) == 2


def test_advice_is_a_finding_in_a_render_and_a_warning_in_a_draft(recwarn):
    def program():
        workload(resources={"limits": {"memory": "512m"}})[0].create()

    assert findings(program)[0].message.endswith('did you mean "512Mi"?')
    assert not recwarn.list
    with pytest.warns(k.DslWarning, match=r"512Mi.*\[byte-amount\]"):
        program()
    with pytest.raises(k.InvalidResource, match="512Mi"):
        k.scope(strict=True)(program)()


def test_a_result_with_findings_can_be_pickled():
    assert (
        pickle.loads(pickle.dumps(render_despite_errors(_broken))).findings[0].rule == "missing-key"
    )


def test_a_config_map_is_not_a_secret_and_a_sub_path_is_a_key():
    @exact
    def program():
        k.config_map("db", data={"password": "a", "nginx.conf": ""}).create()
        deployment, pod, container = workload()
        container.env(name="A").value_from().secret_key_ref(name="db", key="password")
        container.env_from().secret_ref(name="db")
        container.volume_mounts(name="a", mount_path="/a", sub_path="ngnix.conf")
        pod.volumes(name="a").config_map(name="db")
        deployment.create()

    assert rules(program) == ["wrong-kind", "missing-key"]


@pytest.mark.parametrize(
    ("name", "found"), [("queue", []), ("qeueu-x", []), ("qeue", ["misspelt-name"])]
)
def test_a_patch_names_an_object(name, found):
    def program():
        k.config_map("a", metadata={"name": "queue"}).create()
        k.config_map_patch("b", metadata={"name": name}, data={"a": "b"}).create()

    assert rules(program) == found


@pytest.mark.parametrize(("name", "typed"), [("mssql", "mysql"), ("mssql-login", "mysql-login")])
def test_one_letter_makes_another_word_of_a_short_name(name, typed):
    assert rules(exact(lambda: (k.secret(name, string_data=DATA).create(), reads_key(typed)))) == []


@pytest.mark.parametrize("name", ["redirect", "redirekt"])
def test_an_ingress_may_name_an_action_in_place_of_a_service(name):
    @exact
    def program():
        k.service("redirect", spec={"ports": [{"port": 80}]}).create()
        with k.ingress("a") as ingress:
            ingress.spec().route(name, "use-annotation", path="/", path_type="Prefix")

    assert rules(program) == []


@pytest.mark.parametrize(
    ("path", "expected"),
    [*((p, []) for p in ("./a.conf", "a.conf/", ".", "..data/a.conf")), ("./b", ["missing-key"])],
)
def test_a_sub_path_is_a_path(path, expected):
    def program():
        deployment, _, container = workload()
        config = k.config_map("a", data={"a.conf": ""}).create()
        container.mount("a", "/a", config_map=config, sub_path=path)
        deployment.create()

    assert rules(program) == expected


def test_a_variable_cannot_read_binary_data():
    def program():
        config = k.config_map("a", data={"text": ""}, binary_data={"bytes": ""}).create()
        deployment, _, container = workload()
        container.env_vars({key: k.config_map_key(config, key) for key in ("text", "bytes")})
        deployment.create()

    (found,) = findings(program)
    assert found.rule == "missing-key" and "env[1]" in found.path and "binaryData" in found.message


@pytest.mark.parametrize(
    ("served", "asked", "expected"),
    [(443, None, []), (9443, None, ["missing-port"]), (9443, 9443, [])],
)
def test_a_webhook_with_no_port_calls_443(served, asked, expected):
    def program():
        service = k.service("a", metadata={"namespace": "a"}, spec={"ports": [{"port": served}]})
        service.create()
        with k.validating_webhook_configuration("a") as hooks:
            hook = hooks.webhooks(name="a.b.c", side_effects="None", admission_review_versions="v1")
            hook.client_config().service(name=service, namespace="a", port=asked)

    assert rules(program) == expected


def test_among_many_keys_only_a_single_slip_is_looked_for(monkeypatch):
    compared = []
    monkeypatch.setattr(
        difflib, "get_close_matches", lambda _, all, **__: compared.extend(all) or [*all]
    )

    def program():
        secret = k.secret("db", string_data={f"setting-{n}": "" for n in range(900)}).create()
        reads_key(secret, "seting-77")

    assert findings(program)[0].message.endswith('did you mean "setting-77"?')
    assert compared == ["setting-77"]
