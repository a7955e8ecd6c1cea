"""What a converted program asks of the engine, which a render does not show."""

import json
import subprocess
import sys

import pytest

from ..support import monitor
from .support import converted, crd, manifest

IN_SHOP = {"namespace": "shop"}
SOURCES = [
    manifest("Kiln", "big", "demo.example/v1", IN_SHOP, spec={"heat": 900}, fuel="gas"),
    manifest("ConfigMap", "shared", metadata=IN_SHOP),
    manifest("ConfigMap", "elsewhere"),
    manifest("ConfigMap", "alone", metadata=IN_SHOP),
    crd({"type": "object"}),
    manifest("Namespace", "shop"),
]
FILLER = [
    manifest("ServiceAccount", f"s{number}", secrets=[{"name": "s"}]) for number in range(150)
]


@pytest.fixture(scope="module", params=[[], FILLER], ids=["small", "in functions"])
def requests(request, tmp_path_factory):
    program = tmp_path_factory.mktemp("program") / "app.py"
    program.write_text(code := converted(*SOURCES, *request.param).code)
    assert ("\ndef " in code) == bool(request.param)
    output = subprocess.check_output([sys.executable, monitor.__file__, program], text=True)
    return {found["name"]: found for found in map(json.loads, output.splitlines())}


def test_objects_depend_on_their_namespace_and_crd_though_those_come_last(requests):
    def needs(name):
        return {urn.rpartition("::")[2] for urn in requests[name]["dependencies"]}

    assert needs("shop/big") == {"shop", "kilns.demo.example"}
    assert needs("shop/shared") == needs("shop/alone") == {"shop"}
    assert needs("elsewhere") == set()


def test_objects_are_registered_as_written_and_under_their_exact_names(requests):
    inputs = [request["inputs"] for request in requests.values()]
    assert [source for source in SOURCES if source not in inputs] == []
