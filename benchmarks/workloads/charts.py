import os
from pathlib import Path

import pulumi_k8s_dsl as k

NEEDED = {"opentelemetry-collector": {"mode": "deployment", "image": {"repository": "otel/otel"}}}

for file in sorted(Path(os.environ["K8S_DSL_CHARTS"]).rglob("Chart.yaml")):
    name = file.parent.name
    k.helm_chart(name, chart=str(file.parent), namespace=name, values=NEEDED.get(name)).create()
