import runpy
from pathlib import Path

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.api.core.v1 import ContainerArgs, ContainerArgsBuilder


def mirrored(c: ContainerArgsBuilder) -> None:
    c.image(f"mirror.example/{c.build().image}")


def requests(c: ContainerArgsBuilder) -> None:
    c.resources().requests(cpu="100m", memory="64Mi")


def pinned(c: ContainerArgs) -> str | None:
    return None if ":" in c.image else "the image needs a version"


with k.policy(rules=[pinned], defaults=[requests], edits=[mirrored]):
    runpy.run_path(str(Path(__file__).with_name("with_sdk.py")))
