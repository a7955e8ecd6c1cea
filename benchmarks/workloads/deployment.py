"""The workload of with_dsl.py, for any library that has a class for each schema type."""

import os


def deployments(new, port=int, quantity=str):
    """`new(type_name, **fields)` makes one object. Gives each Deployment's name and fields."""
    for index in range(int(os.environ["COUNT"])):
        name = f"web-{index}"
        password = new("SecretKeySelector", name="db", key="password")
        ready, healthy = (
            new("HTTPGetAction", path=p, port=port(8080)) for p in ("/ready", "/healthz")
        )
        app = new(
            "Container",
            name="app",
            image="shop/web:1.4.2",
            ports=[new("ContainerPort", name="http", container_port=8080)],
            env=[
                new("EnvVar", name="INDEX", value=str(index)),
                new(
                    "EnvVar",
                    name="DB_PASSWORD",
                    value_from=new("EnvVarSource", secret_key_ref=password),
                ),
            ],
            readiness_probe=new("Probe", period_seconds=5, http_get=ready),
            liveness_probe=new("Probe", http_get=healthy),
            resources=new(
                "ResourceRequirements",
                requests={"cpu": quantity("250m"), "memory": quantity("256Mi")},
                limits={"memory": quantity("512Mi")},
            ),
            volume_mounts=[
                new("VolumeMount", name="config", mount_path="/etc/shop"),
                new("VolumeMount", name="logs", mount_path="/var/log/shop"),
            ],
        )
        shipper = new(
            "Container",
            name="shipper",
            image="fluent/fluent-bit:3.1",
            resources=new("ResourceRequirements", requests={"cpu": quantity("50m")}),
            volume_mounts=[new("VolumeMount", name="logs", mount_path="/logs", read_only=True)],
        )
        volumes = [
            new(
                "Volume", name="config", config_map=new("ConfigMapVolumeSource", name="web-config")
            ),
            new("Volume", name="logs", empty_dir=new("EmptyDirVolumeSource")),
        ]
        template = new(
            "PodTemplateSpec",
            metadata=new("ObjectMeta", labels={"app": name}),
            spec=new("PodSpec", containers=[app, shipper], volumes=volumes),
        )
        selector = new("LabelSelector", match_labels={"app": name})
        metadata = new("ObjectMeta", name=name, namespace="shop")
        spec = new("DeploymentSpec", replicas=2, selector=selector, template=template)
        yield name, {"metadata": metadata, "spec": spec}
