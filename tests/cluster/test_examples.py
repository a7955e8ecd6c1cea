"""Every example, applied to a real API server and read back."""

import json

import pytest

from pulumi_k8s_dsl._model.yaml.writer import to_yaml
from pulumi_k8s_dsl.testing import render

from ..support import EXAMPLES
from .server import LATEST

pytestmark = pytest.mark.cluster

LEGACY = [("events", "legacy", "1.24.3"), ("dynamic_resources", "legacy", "1.29.4")]
RUNS = [
    *((project.parent.name, None, LATEST) for project in sorted(EXAMPLES.glob("*/Pulumi.yaml"))),
    ("component", "prod", LATEST),
    *LEGACY,
]
PATCHED = {
    "leader_election": {
        ("metadata", "annotations", "example.com/tuned"),
        ("spec", "preferredHolder"),
        ("spec", "strategy"),
    },
    "priority_classes": {("description",)},
    "events": {("metadata", "annotations", "example.com/ticket")},
    "helm_patch": {("spec", "template", "metadata", "annotations", "prometheus.io/scrape")},
}
CERTIFICATES = """
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: certificates.cert-manager.io}
spec:
  group: cert-manager.io
  scope: Namespaced
  names: {kind: Certificate, plural: certificates}
  versions:
  - name: v1
    served: true
    storage: true
    schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
"""


def install_what_pulumi_would(server, name):
    """The parts of an example that only the provider can turn into objects."""
    if name in ("shop", "custom_resources"):
        crd = CERTIFICATES if name == "shop" else (EXAMPLES / name / "kiln.yaml").read_text()
        server.kubectl("apply", "-f", "-", input=crd)
        server.kubectl("wait", "--for=condition=Established", "-f", "-", input=crd)
    if name == "helm_patch":
        server.kubectl("create", "namespace", "cache")
        server.kubectl("-n", "cache", "create", "deployment", "cache", "--image=valkey")


def leaves(value, path=()):
    if isinstance(value, dict | list) and value:
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(item, (*path, key))
    else:
        yield path, value


def read_back(server, manifest):
    listed = server.kubectl("get", "-o", "json", "-f", "-", input=to_yaml([manifest]))
    (found,) = json.loads(listed)["items"]
    for changing in ("resourceVersion", "generation"):
        found["metadata"].pop(changing, None)
    return dict(leaves(found))


@pytest.mark.parametrize(("name", "stack", "version"), RUNS)
def test_an_example_is_accepted_and_a_patch_changes_only_its_own(server_at, name, stack, version):
    server = server_at(version)
    install_what_pulumi_would(server, name)
    manifests = render(EXAMPLES / name, stack=stack, secrets="reveal")
    patch = manifests.pop() if name in PATCHED else None
    apply = ["apply", "--server-side", "--validate=strict", "-f", "-"]
    server.kubectl(*apply, "--field-manager=first", input=manifests.to_yaml())
    for manifest in manifests:
        live = read_back(server, manifest)
        # The server keeps a Secret's stringData as data, and may fill an empty object.
        sent = {p: v for p, v in leaves(manifest) if p[0] != "stringData" and v != {}}
        assert {path: live.get(path) for path in sent} == sent
    if patch:
        before = read_back(server, patch)
        server.kubectl(*apply, "--field-manager=second", input=to_yaml([patch]))
        after = read_back(server, patch)
        changed = {
            path for path in before.keys() | after.keys() if before.get(path) != after.get(path)
        }
        assert changed == PATCHED[name]
