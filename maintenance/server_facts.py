"""Facts that the SDK lacks, extracted from real API servers into server_facts.json.

`make facts` runs this once inside each server, oldest first, so that newer servers win.
"""

import json
import subprocess
from pathlib import Path
from typing import Any

FILE = Path(__file__).with_suffix(".json")

_FORMS = {"Time": "time", "MicroTime": "micro-time", "Quantity": "quantity"}


def read() -> dict[str, Any]:
    facts: dict[str, Any] = json.loads(FILE.read_text("utf-8"))
    return facts


def get(path: str) -> Any:
    return json.loads(subprocess.check_output(["kubectl", "get", "--raw", path]))


def api_paths() -> list[str]:
    paths = get("/openapi/v3")["paths"]
    return [p for p in paths if p == "api/v1" or (p.startswith("apis/") and p.count("/") == 2)]


def _field_facts(schema: dict[str, Any], schemas: dict[str, Any]) -> dict[str, Any]:
    leaf = schema
    while inner := leaf.get("items") or leaf.get("additionalProperties"):
        leaf = inner
    reference = leaf.get("allOf", [leaf])[0].get("$ref", "")
    merge_key = schema.get("x-kubernetes-patch-merge-key")
    facts = {
        "form": _FORMS.get(reference.rpartition(".")[2]),
        "enum": sorted(set(leaf.get("enum", ()))),
        "format": leaf.get("format") if leaf.get("format") in ("byte", "int32") else None,
        "keys": schema.get("x-kubernetes-list-map-keys") or (merge_key and [merge_key]),
    }
    found = {name: value for name, value in facts.items() if value}
    if schema.get("x-kubernetes-list-type") in ("map", "set"):
        item = schemas.get(reference.rpartition("/")[2], {}).get("properties", {})
        keys = schema.get("x-kubernetes-list-map-keys", ())
        found["distinct"] = {key: item.get(key, {}).get("default") for key in keys}
    return found


def _add_server(facts: dict[str, Any]) -> None:
    facts["servers"][get("/version")["gitVersion"]] = True
    for path in api_paths():
        for resource in get(f"/{path}")["resources"]:
            if "/" not in resource["name"]:
                group = path.split("/")[1] if path != "api/v1" else ""
                facts["namespaced"][f"{group}/{resource['kind']}"] = resource["namespaced"]
        schemas = get(f"/openapi/v3/{path}")["components"]["schemas"]
        for name, schema in schemas.items():
            shape = ".".join(name.split(".")[-3:])
            for wire, field in schema.get("properties", {}).items():
                found = _field_facts(field, schemas)
                older = facts["fields"].get(f"{shape}.{wire}", {})
                if "enum" in found:  # older clusters still take the values that were dropped
                    found["enum"] = sorted({*found["enum"], *older.get("enum", ())})
                if found:
                    facts["fields"][f"{shape}.{wire}"] = found


def main() -> None:
    facts = read() if FILE.exists() else {"servers": {}, "namespaced": {}, "fields": {}}
    _add_server(facts)
    write_sections(FILE, facts)


def write_sections(file: Path, facts: dict[str, Any]) -> None:
    """With a line for each entry, so that a change is easy to review."""
    sections = (
        f'"{section}": {{\n'
        + ",\n".join(f"{json.dumps(k)}: {json.dumps(v)}" for k, v in sorted(entries.items()))
        + "\n}"
        for section, entries in facts.items()
    )
    file.write_text("{\n" + ",\n".join(sections) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
