"""One side of a `diff`, by the name of this file: COUNT objects, and a text of LINES lines."""

import os

import pulumi_k8s_dsl as k

side = int(os.path.basename(__file__) == "1.py")
lines = [f"line {n % 50} {side * (n % 2)}" for n in range(int(os.environ["LINES"]))]

for index in range(int(os.environ["COUNT"]) // 2):
    config = k.config_map(f"app-{index}", data={"app.toml": f"workers = {side}"}).create()
    with k.deployment(f"app-{index}") as d, d.pod(labels={"app": f"app-{index}"}) as pod:
        c = pod.containers(name="app", image="shop/web:1.4.2")
        c.env_from().config_map_ref(name=config)
        if index == 0 and lines:
            c.args(*lines).env_vars(TEXT="\n".join(lines))
