"""What converted code looks like."""

import ast
import builtins
import re
from collections import Counter
from textwrap import dedent

from .support import assert_ruff_accepts, converted, deepest_crd, manifest, pod, rendered

SHOP = """
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, labels: {team: a}}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
      - image: shop/web:1.4.2
        name: app
        args: [--port, "8080"]
        env:
        - {name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: db, key: password}}}
        readinessProbe: {periodSeconds: 5, httpGet: {path: /ready, port: 8080}}
        resources: {requests: {cpu: 250m}, limits: {memory: 512Mi}}
      volumes:
      - {name: logs, emptyDir: {}}
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop, labels: {team: a, tier: front}}
spec: {selector: {app: web}, ports: [{port: 80}]}
---
{apiVersion: v1, kind: Namespace, metadata: {name: shop}}
"""


def deployment(selector, labels):
    template = {"metadata": {"labels": labels}, "spec": pod()["spec"]}
    return manifest(
        "Deployment", "web", "apps/v1", spec={"selector": selector, "template": template}
    )


def logical_names(code):
    return re.findall(r'k\.config_map\(\s*"(.*?)"', code)


def test_an_application_reads_as_if_written_by_hand():
    assert converted(SHOP).code == dedent("""\
        import pulumi_k8s_dsl as k

        with k.scope(exact_names=True):
            shop_ns = k.namespace("shop").create()

        with k.scope(namespace=shop_ns, labels={"team": "a"}):
            with k.deployment("shop/web") as deployment:
                deployment.metadata(name="web")
                deployment.spec(replicas=2)
                with deployment.pod(labels={"app": "web"}) as pod:
                    with pod.containers(name="app", image="shop/web:1.4.2") as c:
                        c.args("--port", "8080")
                        with c.env(name="DB_PASSWORD") as env:
                            env.value_from().secret_key_ref(name="db", key="password")
                        c.readiness_probe(period_seconds=5).http_get(path="/ready", port=8080)
                        c.resources().requests(cpu="250m").limits(memory="512Mi")
                    pod.volumes(name="logs", empty_dir={})

            with k.service("shop/web") as svc:
                svc.metadata(name="web").labels(tier="front")
                svc.spec(selector={"app": "web"}).ports(port=80)
        """)


def test_pod_takes_the_labels_only_where_they_are_the_selector():
    source = deployment({"matchLabels": {"app": "web"}}, {"app": "web", "version": "1"})
    code = converted(source).code
    assert ".pod() as pod" in code
    assert rendered(code) == [source]


def test_a_long_text_is_a_constant_that_looks_like_its_file():
    code = converted(manifest("ConfigMap", data={"app.toml": 'a = "1"\n\n[b]\nc = 2\n'})).code
    assert 'APP_TOML = """\\\na = "1"\n\n[b]\nc = 2\n"""\n' in code


def test_logical_names_do_not_shift_when_a_namesake_is_added():
    one, other = (manifest("ConfigMap", metadata={"namespace": name}) for name in "ab")
    assert logical_names(converted(one).code) == ["a/x"]
    assert logical_names(converted(other, manifest("ConfigMap"), one).code) == ["b/x", "x", "a/x"]


def test_an_object_that_is_given_twice_gets_two_logical_names_and_a_warning():
    result = converted(manifest("ConfigMap"), manifest("ConfigMap"))
    assert logical_names(result.code) == ["x", "x#2"]
    assert result.warnings == [
        'in.yaml:1  ConfigMap "x": is also at in.yaml:1; this one is called "x#2"'
    ]
    assert rendered(result.code) == [manifest("ConfigMap")] * 2


def test_variables_shadow_nothing():
    sources = [manifest(kind, "x", "a.example/v1", fuel=1) for kind in ("K", "Type", "Class", "Id")]
    code = converted(*sources).code
    names = (node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Name))
    bound = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    assert bound and not bound & {"k", *dir(builtins)}
    assert rendered(code) == sources


def test_a_large_program_stays_within_what_pyright_follows(tmp_path):
    namespace = manifest("Namespace", "shop")
    spec = {"ports": [{"port": 80}]}
    sources = [
        manifest("Service", f"s{n}", metadata={"namespace": "shop"}, spec=spec) for n in range(250)
    ]
    code = converted(*sources, namespace).code
    functions = [node for node in ast.parse(code).body if isinstance(node, ast.FunctionDef)]
    assert len(functions) > 1
    for function in functions:
        assert max(Counter(re.findall(r" as (\w+):", ast.unparse(function))).values()) <= 64
    assert rendered(code) == [namespace, *sources]
    (tmp_path / "large.py").write_text(code)
    assert_ruff_accepts(tmp_path, "large.py")


def test_the_deepest_schema_that_is_read_still_compiles(tmp_path):
    code = converted(deepest_crd()).code
    assert rendered(code) == [deepest_crd()]
    (tmp_path / "deep.py").write_text(code)
    assert_ruff_accepts(tmp_path, "deep.py")
