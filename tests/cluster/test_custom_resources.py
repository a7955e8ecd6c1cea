"""A real server judges the table of schemas, and the real CLI reads a custom resource's status."""

import json
import shutil

import pytest
import yaml

from ..generate.schemas import SCHEMAS
from ..generate.support import crd, obj
from ..support import EXAMPLES, checkers

pytestmark = pytest.mark.cluster


def test_the_server_agrees_on_each_schema(server):
    fields = {f"f{index}": schema for index, (schema, *_) in enumerate(SCHEMAS)}
    definition = crd(obj({"spec": obj(fields)}), "Table") | {
        "metadata": {"name": "tables.demo.example"}
    }
    definition["spec"]["names"]["plural"] = "tables"
    server.install([definition])
    start = {"apiVersion": "demo.example/v1", "kind": "Table", "metadata": {"name": "a"}}
    assert [
        (schema, value, verdict.message)
        for index, (schema, *values) in enumerate(SCHEMAS)
        for value, is_valid in zip(values, (True, False), strict=True)
        if (verdict := server.dry_run(start | {"spec": {f"f{index}": value}})).accepted != is_valid
    ] == []


PROGRAM = """
    from kilns import kiln

    import pulumi_k8s_dsl as k

    old = kiln.get("old", "default/old")
    new = kiln("new", spec={"fuel": "Wood"}).create().resource
    with k.config_map("report") as report:
        report.data(fuel=old.spec.fuel, state=old.status.conditions[0].type, new=new.metadata.name)
        report.data(celsius=old.status.celsius.apply(str))
        report.data(conditions=new.status.apply(lambda status: str(len(status.conditions))))
"""


@pytest.mark.whole
def test_a_config_map_takes_values_from_a_custom_resource(stack, cluster):
    example = EXAMPLES / "custom_resources"
    cluster.install([yaml.safe_load((example / "kiln.yaml").read_text())])
    old = {"apiVersion": "demo.example/v1", "kind": "Kiln", "metadata": {"name": "old"}}
    assert cluster.create(old | {"spec": {"fuel": "Gas"}}).accepted
    status = {"status": {"celsius": 900, "conditions": [{"type": "Hot"}]}}
    cluster.kubectl(
        "patch", "kiln", "old", "--subresource=status", "--type=merge", "-p", json.dumps(status)
    )
    shutil.copytree(example / "kilns", stack.folder / "kilns")
    stack.program(PROGRAM).up()
    made = {r["urn"].rpartition("::")[2]: r["outputs"] for r in stack.objects()}
    assert made["report"]["data"] == {
        "fuel": "Gas",
        "state": "Hot",
        "celsius": "900",
        "new": made["new"]["metadata"]["name"],
        "conditions": "0",
    }
    stack.destroy()
    stack.program(PROGRAM + "    print(old.status.celcius)")
    for check in (checkers.mypy, checkers.pyright):
        assert list(check(stack.folder, stack.folder / "__main__.py")) == [("__main__.py", 11)]
