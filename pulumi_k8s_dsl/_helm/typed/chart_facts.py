"""The charts that `generate` and `explain` are given."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..._model.base.errors import InvalidValue
from ..._model.base.messages import quoted
from ..._model.schema.facts import ModuleFacts
from ..sources.helm import Chart
from ..sources.running_tools import scratch_folder
from .from_chart import read_chart

_LOGIN = re.compile(r"(?<=://)[^/]*@|\?.*")  # a query may hold a token


def chart_facts(
    given: str, repo: str | None, version: str | None, package: Path, warn: Callable[[str], None]
) -> ModuleFacts:
    """A path on this machine is pinned as seen from `package`, unless it is absolute."""
    path = Path(given).parent if Path(given).name == "Chart.yaml" else Path(given)
    is_local = not repo and "://" not in given and (path.exists() or not version)
    if is_local:
        path.stat()  # or Helm would look for it in a repository
    source = {"chart": str(path) if is_local else given, "repo": repo or "", "version": version}
    with scratch_folder() as scratch:
        files = Chart(source | {"dependencyUpdate": True}, scratch).files
        files.place = _LOGIN.sub("", files.place)
        own = str(files.about.get("version", ""))
        pinned: dict[str, Any] = {"chart": _LOGIN.sub("", given)}
        if not is_local:
            pinned |= {"version": own} if repo or not given.startswith("http") else {}
            pinned |= {"repositoryOpts": {"repo": _LOGIN.sub("", repo)}} if repo else {}
        elif version not in (None, own):
            raise InvalidValue(f"--version: {given} has the version {quoted(own)}")
        elif path.is_absolute():
            pinned["chart"] = str(path)
        else:
            pinned["chart"] = f"./{Path(os.path.relpath(path, package.resolve())).as_posix()}"
        if _LOGIN.search(f"{given} {repo}"):
            warn("the package keeps no login and no query of a URL; pass them in repository_opts")
        return read_chart(files, pinned, warn)
