"""COUNT objects, in fours that refer to each other, in one namespace that has Pod Security."""

import os

import pulumi_k8s_dsl as k

level = {"pod-security.kubernetes.io/enforce": "baseline"}
ns = k.namespace("shop", metadata={"name": "shop", "labels": level}).create()

with k.scope(namespace=ns, exact_names=True):
    for index in range(int(os.environ["COUNT"]) // 4):
        name = f"app-{index}"
        labels = {"app": name, "tier": "backend"}
        config = k.config_map(name, data={"app.toml": "workers = 4"}).create()
        k.secret(name, string_data={"password": "example"}).create()
        with k.deployment(name) as d, d.pod(labels=labels) as pod:
            pod.image_pull_secrets(name="registry")  # made elsewhere, so near misses are sought
            pod.volumes(name="config").config_map(name=config)
            with pod.containers(name="app", image="shop/web:1.4.2") as c:
                c.ports(name="http", container_port=8080)
                c.env(name="PASSWORD").value_from().secret_key_ref(name=name, key="password")
                c.readiness_probe().http_get(path="/ready", port="http")
                c.resources().requests(cpu="250m").limits(memory="512Mi")
                c.volume_mounts(name="config", mount_path="/etc/shop")
        with k.service(name) as service:
            service.spec(selector=labels).ports(port=80, target_port="http")
