"""Small CRDs."""

import json

from pulumi_k8s_dsl._tools.commands import main

from ..support import write

STRING = {"type": "string"}
INTEGER = {"type": "integer"}


def obj(properties, **rest):
    return {"type": "object", "properties": properties, **rest}


def crd(schema, kind="Kiln", group="demo.example", scope="Namespaced", versions=None):
    versions = versions or [{"name": "v1", "served": True, "storage": True}]
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "spec": {
            "group": group,
            "scope": scope,
            "names": {"kind": kind},
            "versions": [{**v, "schema": {"openAPIV3Schema": schema}} for v in versions],
        },
    }


def run_generate(folder, *crds):
    source = write(folder.with_suffix(".json"), "\n".join(map(json.dumps, crds)))
    return main(["generate", str(source), "-o", str(folder)])
