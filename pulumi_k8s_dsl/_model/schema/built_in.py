"""The facts of the built-in kinds. They are data files in `api`, from `make generate`."""

import json
from pathlib import Path
from typing import Any

API_PACKAGE = "pulumi_k8s_dsl.api"


def data_of(name: str) -> Any:
    """`name` is that of a module below `api`, such as "core.v1"."""
    return json.loads(
        (Path(__file__).parents[2] / "api" / f"{name.replace('.', '/')}.json").read_bytes()
    )


_INDEX = data_of("_index")

SDK_VERSION: str = _INDEX["sdk_version"]
MODULES: dict[str, str] = _INDEX["modules"]  # by apiVersion
CLUSTER_SCOPED: frozenset[str] = frozenset(_INDEX["cluster_scoped"])  # as "group/Kind"
# The module and the factory of each name at the top level.
TOP_LEVEL: dict[str, tuple[str, str]] = {
    name: (module, factory) for name, (module, factory) in _INDEX["top_level"].items()
}
