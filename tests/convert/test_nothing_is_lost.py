import json

import pytest

from pulumi_k8s_dsl._model.base.errors import InvalidValue

from .support import converted, manifest, pod, rendered

KILN = manifest("Kiln", "big", "demo.example/v1", spec={"heat": 900})


def round_trip(source):
    result = converted(source)
    assert rendered(result.code, result.config) == [source]
    return result


def test_an_unknown_kind_becomes_a_custom_resource():
    result = converted(manifest("Namespace"), KILN)
    assert 'k.custom_resource("big", "demo.example/v1", "Kiln"' in result.code
    assert rendered(result.code, result.config) == [manifest("Namespace"), KILN]
    (warning,) = result.warnings
    assert warning.startswith('in.yaml:1  Kiln "big": no types for it')


def test_a_kind_in_the_wrong_case_is_pointed_out():
    (warning,) = round_trip(manifest("configmap")).warnings
    assert warning.endswith("did you mean ConfigMap?")


def test_fields_beside_spec_stay_at_the_top():
    round_trip(KILN | {"fuel": "gas", "api_version": "own", "status": "own"})


def test_a_string_is_not_escaped_twice():
    text = "a\n${X} \\n \\ {y} {{z}} \"\"\" '''\n"
    round_trip(manifest("ConfigMap", data={"short": text, "long": text * 5, "end": text * 5 + '"'}))


def test_a_string_that_holds_a_template_converts():
    text = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: x}\ndata:\n  a: |\n    {{ .Name }}\n"
    assert rendered(converted(text).code) == [manifest("ConfigMap", data={"a": "{{ .Name }}\n"})]


def test_an_unknown_field_is_kept_and_never_renamed():
    result = round_trip(pod(image_pull_policy="Always", newField={"a": None}))
    assert ".extra_fields(" in result.code
    assert result.warnings[0] == (
        'in.yaml:1  Pod "x" spec.containers[0].image_pull_policy: '
        "is not a field of Container; kept with extra_fields"
    )


@pytest.mark.parametrize(
    ("fields", "path"),
    [
        ({"imagePullPolicy": "Sometimes"}, "imagePullPolicy"),
        ({"env": [{"name": "A", "value": 4}]}, "env[0].value"),
        ({"env": [{"value": "no name"}]}, "env[0].name"),
        ({"env": {"name": "A"}}, "env"),
        ({"env": [None, ["A"], "B"]}, "env[0]"),
        ({"args": "-v"}, "args"),
        ({"args": [["-v"]]}, "args[0]"),
        ({"args": None}, "args"),
        ({"resources": None}, "resources"),
        ({"resources": []}, "resources"),
        ({"resources": {"limits": {"cpu": None}}}, "resources.limits.cpu"),
        ({"resources": {"limits": {"memory": "512mb"}}}, "resources.limits.memory"),
        ({"ports": [{"containerPort": 70000}]}, "ports[0].containerPort"),
        ({"volumeMounts": [{"name": "none", "mountPath": "/a"}]}, "volumeMounts[0].name"),
    ],
)
def test_a_refused_value_is_kept_with_unchecked_and_a_warning(fields, path):
    result = round_trip(pod(**fields))
    assert "k.unchecked(" in result.code
    assert "validate=False" not in result.code
    assert f"spec.containers[0].{path}: " in result.warnings[0]


def test_a_quantity_is_written_as_the_string_that_is_sent():
    code = converted(pod(resources={"limits": {"cpu": 0.5}})).code
    assert rendered(code) == [pod(resources={"limits": {"cpu": "0.5"}})]


def test_a_missing_top_level_field_turns_off_checks_for_that_object_alone():
    sources = [manifest("RoleBinding", "x", "rbac.authorization.k8s.io/v1"), manifest("ConfigMap")]
    result = converted(*sources)
    assert (
        '    with k.scope(validate=False):\n        k.role_binding("x").create()\n\n' in result.code
    )
    assert "roleRef: is required" in result.warnings[0]
    assert rendered(result.code, result.config) == sources


@pytest.mark.parametrize(
    "metadata",
    [
        {"name": "Not_Valid"},
        {"name": 7},
        {"generateName": "sweep-"},
        {"name": "x", "generateName": "sweep-"},
        {"name": "x", "namespace": ""},
        {"name": "x", "labels": {"not a key": "a", "b": "not a value"}},
        {"name": "x", "labels": {}, "finalizers": []},
    ],
)
def test_metadata_arrives_as_written(metadata):
    round_trip(manifest("ConfigMap") | {"metadata": metadata})


def test_a_scope_gives_no_namespace_to_an_object_that_had_none():
    inside = [manifest("ConfigMap", name, metadata={"namespace": "a"}) for name in "pqrs"]
    role = manifest("ClusterRole", "x", "rbac.authorization.k8s.io/v1", {"namespace": "a"})
    sources = [*inside[:2], role, manifest("ConfigMap"), KILN, *inside[2:]]
    assert rendered(converted(*sources).code) == sources


def test_an_old_version_comes_from_its_own_module():
    result = round_trip(manifest("PodDisruptionBudget", "x", "policy/v1beta1"))
    assert "from pulumi_k8s_dsl.api.policy import v1beta1 as policy_v1beta1\n" in result.code


def test_an_export_loses_only_what_the_cluster_added():
    applied = {"kubectl.kubernetes.io/last-applied-configuration": "{}", "own": "1"}
    metadata = {"uid": "1", "resourceVersion": "2", "managedFields": [], "annotations": applied}
    result = converted(manifest("Namespace", metadata=metadata, status={"phase": "Active"}))
    assert rendered(result.code, result.config) == [
        manifest("Namespace", metadata={"annotations": {"own": "1"}})
    ]
    assert result.dropped == [
        'metadata.annotations["kubectl.kubernetes.io/last-applied-configuration"]',
        "metadata.managedFields",
        "metadata.resourceVersion",
        "metadata.uid",
        "status",
    ]


def test_what_pulumi_cannot_send_as_written_is_warned_about():
    text = json.dumps(KILN | {"spec": {"n": 2**53 + 1}, "fuel": None, "metadata": {}})
    warnings = "\n".join(converted(text).warnings)
    assert "Kiln spec.n: Pulumi sends numbers as floats" in warnings
    assert "Kiln fuel: is null" in warnings
    assert "Kiln: has no name" in warnings


def test_objects_with_no_name_get_valid_ones():
    nameless = {"apiVersion": "v1", "kind": "ConfigMap"}
    expected = [manifest("ConfigMap", "unnamed"), manifest("ConfigMap", "unnamed-2")]
    assert rendered(converted(nameless, nameless).code) == expected


def test_a_repeated_key_is_warned_about():
    text = "apiVersion: v1\nkind: Namespace\nmetadata:\n  name: a\n  name: b\n"
    assert converted(text).warnings == ["in.yaml:5  a key is repeated; the last one wins"]


def test_a_secret_with_wrong_values_comes_from_config_too():
    result = round_trip(manifest("Secret", data={"a": "hunter2!"}, stringData={"b": 1234567}))
    assert "hunter2" not in result.code and "1234567" not in result.code
    assert len(result.warnings) == 2
    assert not any("hunter2" in warning or "1234567" in warning for warning in result.warnings)


@pytest.mark.parametrize("data", ["{p:hunter2}", "{hunter2}", "{p=hunter2: a}", "{p hunter2: a}"])
def test_a_key_that_may_hold_a_secret_is_refused_and_not_shown(data):
    with pytest.raises(InvalidValue, match=r"in\.yaml:4  a key of a Secret's stringData") as raised:
        converted(f"apiVersion: v1\nkind: Secret\nmetadata: {{name: a}}\nstringData: {data}")
    assert "hunter2" not in str(raised.value)
