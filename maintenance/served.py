"""Which kinds and fields each release serves, from real API servers into `served.json`.

`make facts` runs this with the versions to start. Every API and feature gate is on, so what a
server lacks here, no cluster of that release has.
"""

import json
import os
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

from pulumi_k8s_dsl._checks.rules.served import FILE
from pulumi_k8s_dsl._model.schema.built_in import MODULES
from pulumi_k8s_dsl._model.schema.shapes import catalog_of

from .server_facts import api_paths, get, write_sections

_SERVER = Path(__file__).parents[1] / "scripts" / "apiserver"
GATES = {"FEATURE_GATES": "AllAlpha=true,AllBeta=true"}


def _ask() -> dict[str, Any]:
    """What the server in KUBECONFIG has."""
    kinds, fields = {}, []
    for version in subprocess.check_output(["kubectl", "api-versions"], text=True).split():
        root = f"/apis/{version}" if "/" in version else f"/api/{version}"
        for resource in get(root)["resources"]:
            if "/" not in resource["name"]:
                listing = ["kubectl", "get", "--raw", f"{root}/{resource['name']}?limit=1"]
                warning = subprocess.run(listing, capture_output=True, text=True).stderr
                kinds[f"{version}/{resource['kind']}"] = [resource["name"], warning]
    for path in api_paths():
        for name, schema in get(f"/openapi/v3/{path}")["components"]["schemas"].items():
            shape = ".".join(name.split(".")[-3:])
            fields += [shape, *(f"{shape}.{wire}" for wire in schema.get("properties", ()))]
    return {"kinds": kinds, "fields": fields}


def _facts(answers: dict[int, dict[str, Any]]) -> dict[str, Any]:
    kinds: dict[str, dict[str, Any]] = defaultdict(dict)
    seen: dict[str, set[int]] = defaultdict(set)
    for minor, answer in answers.items():
        for name, (plural, warning) in answer["kinds"].items():
            found = kinds[name]
            found.update(plural=plural, first=found.get("first", minor), last=minor)
            for key, word in {"deprecated": "deprecated", "removed": "unavailable"}.items():
                if when := re.search(rf"{word} in v1\.(\d+)", warning):
                    found[key] = int(when[1])
            if instead := re.search(r"; use (\S+ \w+)", warning):
                found["instead"] = instead[1]
        for name in answer["fields"]:
            seen[name].add(minor)
    fields = {}
    for module in MODULES.values():
        for shape, facts in catalog_of(module).facts["shapes"].items():
            for name, field in facts.items():
                key = f"{module}.{shape}.{field.get('wire', name)}"
                if seen[key] != seen[f"{module}.{shape}"]:
                    fields[key] = [min(seen[key]), max(seen[key])] if seen[key] else []
    return {"servers": {str(minor): True for minor in answers}, "kinds": kinds, "fields": fields}


def main(versions: list[str]) -> None:
    if not versions:
        json.dump(_ask(), sys.stdout)
        return
    answers = {}
    for version in versions:
        command = [str(_SERVER), version, "--", sys.executable, "-m", "maintenance.served"]
        text = subprocess.check_output(command, env=os.environ | GATES)
        answers[int(version.split(".")[1])] = json.loads(text)
    write_sections(FILE, _facts(answers))


if __name__ == "__main__":
    main(sys.argv[1:])
