from pulumi_k8s_dsl.api.apps.v1 import DeploymentResourceBuilder
from pulumi_k8s_dsl.api.core.v1 import ContainerArgsBuilder, PodSpecArgsBuilder

with PodSpecArgsBuilder() as pod, pod.containers(name="app", image="example/api:2.1") as app:
    app.ports(name="http", container_port=8080)
    app.env(name="LOG_LEVEL", value="info")

BASE = pod.build()


def hardened(container: ContainerArgsBuilder) -> None:
    with container.security_context(run_as_non_root=True) as context:
        context.allow_privilege_escalation(False).capabilities(drop="ALL")


def dev(deployment: DeploymentResourceBuilder) -> None:
    deployment.pod().containers("app").env("LOG_LEVEL").value("debug")


def prod(deployment: DeploymentResourceBuilder) -> None:
    deployment.spec(replicas=3)
    with deployment.pod().containers("app") as container:
        container.apply(hardened).resources().requests(cpu="500m").limits(memory="1Gi")


OVERLAYS = {"dev": dev, "prod": prod}
