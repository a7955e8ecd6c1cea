"""The files of `pulumi_k8s_dsl/api`, and the index of kinds in the docs."""

import importlib.metadata
import json
from collections.abc import Mapping
from pathlib import Path

from pulumi_k8s_dsl._model.schema.facts import ModuleFacts
from pulumi_k8s_dsl._model.schema.sdk_classes import sdk_module
from pulumi_k8s_dsl._tools.generate.stub_writer import stub_text

from . import top_level
from .from_sdk import read_sdk
from .kinds_section import HEADING, kinds_section

LINE_LENGTH = 320
PROJECT = Path(__file__).parents[1]

_MODULE = """
from pulumi_k8s_dsl._bindings import load_built_in as _load

_load(globals())
"""

_RUFF_SETTINGS = f"""\
# A field is one line, however long.
extend = "../../pyproject.toml"
line-length = {LINE_LENGTH}
"""


def generated_files() -> dict[str, str]:
    """The text of each file, by its path in the project."""
    version = importlib.metadata.version("pulumi-kubernetes")
    header = f"# Generated from pulumi-kubernetes {version} by `make generate`. Do not edit.\n"
    modules = read_sdk()
    files = {"__init__.py": header, "ruff.toml": header + _RUFF_SETTINGS, **stubs(modules, header)}
    for name, facts in modules.items():
        files[f"{_path(name, modules)}.py"] = header + _MODULE
        files[f"{name.replace('.', '/')}.json"] = _json(facts) + "\n"
        if "." in name:
            files.setdefault(f"{name.partition('.')[0]}/__init__.py", header)
    offered = _top_level(modules)
    files["_index.json"] = _json(_index(modules, offered, version)) + "\n"
    files["_top_level.pyi"] = header + _top_level_stub(offered)
    in_api = {f"pulumi_k8s_dsl/api/{name}": text for name, text in files.items()}
    by_hand = (PROJECT / "docs" / "names.md").read_text("utf-8").partition(HEADING)[0]
    return in_api | {"docs/names.md": by_hand + kinds_section(modules, offered, version)}


def stubs(modules: Mapping[str, ModuleFacts], header: str) -> dict[str, str]:
    """By their path in `api`."""
    targets, texts = _targets(modules), {}
    for name, facts in modules.items():
        sdk_names = dir(sdk_module(facts["sdk"])) if "sdk" in facts else ()
        texts[f"{_path(name, modules)}.pyi"] = stub_text(facts, header, targets, sdk_names)
    return texts


def _json(value: object, depth: int = 0) -> str:
    """With a line for each kind and each field."""
    if depth == 3 or not (isinstance(value, dict) and value):
        return json.dumps(value)
    indent = " " * depth
    lines = (f"{indent} {json.dumps(key)}: {_json(item, depth + 1)}" for key, item in value.items())
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


def _path(name: str, modules: Mapping[str, ModuleFacts]) -> str:
    is_package = any(other.startswith(f"{name}.") for other in modules)
    return name.replace(".", "/") + ("/__init__" if is_package else "")


def _api_version(facts: ModuleFacts, shape: str) -> str | None:
    return facts["shapes"][shape].get("api_version", {}).get("fixed")


def _targets(modules: Mapping[str, ModuleFacts]) -> dict[str, list[str]]:
    """The SDK's classes for each "group/Kind"."""
    targets: dict[str, list[str]] = {}
    for facts in modules.values():
        for kind in facts["kinds"].values():
            if kind["role"] == "object" and (version := _api_version(facts, kind["shape"])):
                name = f"{version.rpartition('/')[0]}/{kind['name']}"
                targets.setdefault(name, []).append(kind["sdk"])
    return targets


def _top_level(modules: Mapping[str, ModuleFacts]) -> dict[str, tuple[str, str]]:
    offered = dict(top_level.RENAMED)
    for module, names in top_level.KINDS.items():
        for name in names.split():
            assert name in modules[module]["kinds"], f"{module} no longer has {name}"
            forms = (name, f"{name}_list", f"{name}_patch")
            offered |= {form: (module, form) for form in forms if form in modules[module]["kinds"]}
    return dict(sorted(offered.items()))


def _index(
    modules: Mapping[str, ModuleFacts], offered: Mapping[str, tuple[str, str]], sdk: str
) -> dict[str, object]:
    versions = {
        version: name
        for name, facts in modules.items()
        for kind in facts["kinds"].values()
        if (version := _api_version(facts, kind["shape"])) and name != "meta.v1"
    }
    cluster_scoped = {
        f"{version.rpartition('/')[0]}/{kind['name']}"
        for facts in modules.values()
        for kind in facts["kinds"].values()
        if kind["role"] == "object" and not kind.get("namespaced")
        if (version := _api_version(facts, kind["shape"]))
    }
    return {
        "sdk_version": sdk,
        "modules": versions,
        "cluster_scoped": sorted(cluster_scoped),
        "top_level": offered,
    }


def _top_level_stub(offered: Mapping[str, tuple[str, str]]) -> str:
    imports = sorted(
        f"from .{module} import {factory} as {name}" for name, (module, factory) in offered.items()
    )
    names = (f'    "{name}",' for name in offered)
    return "\n".join([*imports, "\n__all__ = [", *names, "]\n"])
