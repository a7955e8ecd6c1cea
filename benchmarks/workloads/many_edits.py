"""One object that is edited $COUNT times, in each way that has to find what is already there."""

import os

import pulumi_k8s_dsl as k

with k.pod("x") as pod, pod.spec().containers(name="a", image="a") as container:
    for n in range(int(os.environ["COUNT"])):
        pod.metadata().labels({f"key-{n}": "a"})
        container.env(name=f"A{n}")
        container.env(f"A{n}").value("a")
