from collections.abc import Callable

import pulumi

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.api.apps.v1 import DeploymentResourceBuilder
from pulumi_k8s_dsl.api.core.v1 import PodSpecArgs

Overlay = Callable[[DeploymentResourceBuilder], None]


class WebService(pulumi.ComponentResource):
    """A Deployment of `pod`, edited by `overlay`, behind a Service."""

    def __init__(
        self,
        name: str,
        pod: PodSpecArgs,
        overlay: Overlay,
        opts: pulumi.ResourceOptions | None = None,
    ) -> None:
        super().__init__("example:index:WebService", name, None, opts)
        labels = {"app": name}
        with k.scope(parent=self, labels=labels):
            with k.deployment(name) as deployment:
                deployment.spec().template(spec=pod)
                deployment.pod(labels=labels)
                deployment.apply(overlay)
            with k.service(name) as service:
                service.spec(selector=labels).ports(port=80, target_port="http")
        self.service_name = service.resource.metadata.name
        self.register_outputs({"service_name": self.service_name})
