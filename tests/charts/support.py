import functools
import os
import subprocess
from pathlib import Path

import pytest

from pulumi_k8s_dsl.testing import render

from ..support import ROOT, cli, write

WEB = """
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, labels: {a: "1", b: "2"}}
spec:
  replicas: 1
  fromTheFuture: {nested: [1.5, true, ""]}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      tolerations: [{key: a, operator: Exists}, {key: b, operator: Exists}]
      volumes: [{name: data, emptyDir: {}}]
      containers:
      - name: server
        image: web:1
        args: [--a, --b]
        env:
        - {name: A, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
        - {name: B, value: $(A)}
        ports: [{name: http, containerPort: 80}]
        resources: {limits: {cpu: "1"}}
        volumeMounts: [{name: data, mountPath: /data}]
      - {name: helper, image: helper:1}
---
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {selector: {app: web}, ports: [{name: http, port: 80}]}
---
apiVersion: v1
kind: Secret
metadata: {name: db}
data: {password: aHVudGVyMg==}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: one}, data: {a: b}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: two}, data: {a: b}}
"""
CRD = {
    "apiVersion": "apiextensions.k8s.io/v1",
    "kind": "CustomResourceDefinition",
    "metadata": {"name": "as.a.example"},
    "spec": {
        "group": "a.example",
        "scope": "Namespaced",
        "names": {"kind": "A", "plural": "as"},
        "versions": [
            {
                "name": "v1",
                "served": True,
                "storage": True,
                "schema": {"openAPIV3Schema": {"type": "object"}},
            }
        ],
    },
}


def expanded(program, **options):
    return render(program, expand=True, **options)


def chart(template, folder="chart", **files):
    """Writes a chart. A file's name has `_` in place of its dot."""
    write(Path(folder, "Chart.yaml"), f"apiVersion: v2\nname: {Path(folder).name}\nversion: 1.0.0")
    write(Path(folder, "templates", "all.yaml"), template)
    for name, text in files.items():
        write(Path(folder, name.replace("_", ".")), text)
    return f"./{folder}"


def run(program, *command, **options):
    """The program starts in line 3."""
    Path("app.py").write_text(f"import pulumi\nimport pulumi_k8s_dsl as k\n{program}", "utf-8")
    return cli(*command or ["render", "--expand"], "app.py", **options)


@functools.cache
def path_with_helm(version):
    command = [ROOT / "scripts" / "charts", "printenv", "PATH"]
    return subprocess.check_output(command, env=os.environ | {"HELM": version}, text=True).strip()


def public_charts():
    """By name. That of OpenTelemetry needs `NEEDED`."""
    folder = os.environ.get("K8S_DSL_CHARTS")
    if not folder:
        pytest.skip("K8S_DSL_CHARTS does not name a folder of charts")
    found = {file.parent.name: file.parent for file in sorted(Path(folder).rglob("Chart.yaml"))}
    assert found, f"{folder} has no chart"
    return found


NEEDED = {"opentelemetry-collector": {"mode": "deployment", "image": {"repository": "otel/otel"}}}
