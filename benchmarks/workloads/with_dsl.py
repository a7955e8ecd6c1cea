import os

import pulumi_k8s_dsl as k

for index in range(int(os.environ["COUNT"])):
    name = f"web-{index}"
    with k.deployment(name) as web, web.pod(labels={"app": name}) as pod:
        web.metadata(name=name, namespace="shop")
        web.spec(replicas=2)
        pod.volumes(name="config").config_map(name="web-config")
        pod.volumes(name="logs").empty_dir()
        with pod.containers(name="app", image="shop/web:1.4.2") as c:
            c.ports(name="http", container_port=8080)
            c.env(name="INDEX", value=str(index))
            c.env(name="DB_PASSWORD").value_from().secret_key_ref(name="db", key="password")
            c.readiness_probe(period_seconds=5).http_get(path="/ready", port=8080)
            c.liveness_probe().http_get(path="/healthz", port=8080)
            c.resources().requests(cpu="250m", memory="256Mi").limits(memory="512Mi")
            c.volume_mounts(name="config", mount_path="/etc/shop")
            c.volume_mounts(name="logs", mount_path="/var/log/shop")
        with pod.containers(name="shipper", image="fluent/fluent-bit:3.1") as c:
            c.resources().requests(cpu="50m")
            c.volume_mounts(name="logs", mount_path="/logs", read_only=True)
