import pulumi

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.api.core.v1 import PodSpecArgsBuilder
from pulumi_k8s_dsl.api.resource import v1alpha2

DRIVER = "gpu.example.com"


def claim_gpu(pod: PodSpecArgsBuilder) -> None:
    with k.device_class("gpu") as gpus:
        gpus.spec().selectors().cel(expression=f'device.driver == "{DRIVER}"')
    with k.resource_claim_template("one-gpu") as template:
        template.spec().spec().devices().requests(name="gpu").exactly(device_class_name=gpus)
    pod.resource_claims(name="gpu", resource_claim_template_name=template)


def claim_gpu_v1alpha2(pod: PodSpecArgsBuilder) -> None:
    """For Kubernetes 1.27 to 1.30."""
    gpus = v1alpha2.resource_class("gpu", driver_name=DRIVER).create()
    with v1alpha2.resource_claim("one-gpu") as claim:
        claim.spec(resource_class_name=gpus, allocation_mode="WaitForFirstConsumer")
    pod.resource_claims(name="gpu").source(resource_claim_name=claim)


with k.scope(namespace="default", exact_names=True), k.pod("trainer") as trainer:
    with trainer.spec(restart_policy="Never") as spec:
        spec.apply(claim_gpu_v1alpha2 if pulumi.Config().get_bool("legacy") else claim_gpu)
        spec.containers(name="train", image="example/train:3").resources().claims(name="gpu")
