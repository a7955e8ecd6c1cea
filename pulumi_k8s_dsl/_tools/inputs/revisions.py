"""The files of a git revision, in a folder of their own."""

import os
import shutil
import subprocess
from pathlib import Path

from ..._model.base.errors import InvalidValue


def at_revision(path: Path, revision: str, scratch: Path) -> Path:
    """Where `path` is in a copy of the whole repository, since a program may read any of it."""
    if not shutil.which("git"):
        raise InvalidValue("--against needs git, which is not on the PATH; install it")
    path = path.resolve()
    # With an index of its own, git changes nothing in the checkout or in the repository.
    env = {**os.environ, "GIT_INDEX_FILE": str(scratch / "index")}

    def git(folder: Path, *args: str) -> str:
        done = subprocess.run(["git", *args], cwd=folder, env=env, capture_output=True)
        if done.returncode:
            raise InvalidValue(f"--against {revision}: {os.fsdecode(done.stderr).strip()}")
        return os.fsdecode(done.stdout).removesuffix("\n")

    folder = next(entry for entry in [path, *path.parents] if entry.is_dir())
    top = Path(git(folder, "rev-parse", "--show-toplevel")).resolve()
    git(top, "read-tree", "--no-sparse-checkout", "--end-of-options", revision)
    git(top, "checkout-index", "--all", f"--prefix={scratch / top.name}/")
    return scratch / top.name / path.relative_to(top)
