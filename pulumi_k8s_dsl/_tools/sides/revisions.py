"""The files of a git revision, in a folder of their own."""

import importlib.metadata
import json
import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

from ..._model.base.errors import InvalidValue
from ..._model.values.wire import digest_of
from ..diff.changes import Gap

_LINK, _SUBMODULE = "120000", "160000"
_NAMES_PACKAGES = re.compile(r"requirements.*\.txt|(poetry|uv|pdm|Pipfile)\.lock|pyproject\.toml")
_VERSION = re.compile(r"[<>=~!]=|[<>^~]\d")
_INSTALLED = "both sides have run with the packages that are installed now"


class Revision:
    """A copy of the whole repository, since a program may read any of it."""

    def __init__(self, path: Path, name: str, scratch: Path) -> None:
        if not shutil.which("git"):
            raise InvalidValue("--against needs git, which is not on the PATH; install it")
        self._name, self._scratch = name, scratch
        path = path.resolve()
        folder = next(entry for entry in [path, *path.parents] if entry.is_dir())
        self.top = Path(self._git(folder, "rev-parse", "--show-toplevel")).resolve()
        self.copy = scratch.resolve() / "copy" / self.top.name
        self.path = self.copy / path.relative_to(self.top)
        self.gaps: list[Gap] = []
        self._check_out(self.top, name)

    def _git(self, folder: Path, *args: str) -> str:
        # With an index of its own, git changes nothing in the checkout or in the repository.
        index = self._scratch / f"index-{digest_of(str(folder))}"
        env = {**os.environ, "GIT_INDEX_FILE": str(index)}
        done = subprocess.run(["git", *args], cwd=folder, env=env, capture_output=True)
        if done.returncode:
            raise InvalidValue(f"--against {self._name}: {os.fsdecode(done.stderr).strip()}")
        return os.fsdecode(done.stdout).removesuffix("\n")

    def _in_copy(self, path: Path) -> Path:
        return self.copy / path.relative_to(self.top) if path.is_relative_to(self.top) else path

    def _check_out(self, repository: Path, commit: str) -> None:
        self._git(repository, "read-tree", "--no-sparse-checkout", "--end-of-options", commit)
        self._git(repository, "checkout-index", "--all", f"--prefix={self._in_copy(repository)}/")
        for entry in filter(None, self._git(repository, "ls-files", "--stage", "-z").split("\0")):
            about, _, name = entry.partition("\t")
            mode, content, _ = about.split()
            if mode == _LINK:
                self._link_again(repository / name)
            elif mode == _SUBMODULE and (repository / name / ".git").exists():
                try:
                    self._check_out(repository / name, content)
                except InvalidValue:
                    self.gaps.append(
                        Gap(f"the submodule {name}", f"its commit {content} is not here")
                    )

    def _link_again(self, path: Path) -> None:
        """One into the checkout must lead into the copy, and any other to where it leads there."""
        if (link := self._in_copy(path)).is_symlink():
            target = Path(os.path.normpath(path.parent / os.readlink(link)))
            link.unlink()
            link.symlink_to(self._in_copy(target))

    def gaps_in_packages(self, program: Path) -> Iterator[Gap]:
        """The packages of a program are not installed for each side."""
        folders = (f for f in [program, *program.parents] if f.is_relative_to(self.top))
        for file in (file for folder in folders if folder.is_dir() for file in folder.iterdir()):
            if _NAMES_PACKAGES.fullmatch(file.name) and _packages(file) != _packages(
                self._in_copy(file)
            ):
                yield Gap(f"the change to {file.relative_to(self.top)}", _INSTALLED)
        for distribution in importlib.metadata.distributions():
            source = json.loads(distribution.read_text("direct_url.json") or "{}")
            if "dir_info" not in source or source["dir_info"].get("editable"):
                continue
            folder = Path(url2pathname(urlparse(source["url"]).path)).resolve()
            if folder.is_relative_to(self.top) and self._has_changed(folder, distribution):
                why = "it is installed as a copy; install it with `pip install -e`"
                yield Gap(f"the change to the package {distribution.name}", why)

    def _has_changed(self, folder: Path, distribution: importlib.metadata.Distribution) -> bool:
        names = self._git(self.top, "diff", "--name-only", "-z", "--", str(folder)).split("\0")
        own = tuple(f"/{file}" for file in distribution.files or ())
        return any(f"/{name}".endswith(own) for name in names)


def _packages(file: Path) -> set[str]:
    """The lines that name one."""
    text = file.read_text("utf-8-sig", "replace") if file.is_file() else ""
    lines = {line.partition("#")[0].strip() for line in text.splitlines()} - {""}
    return {line for line in lines if file.suffix != ".toml" or _VERSION.search(line)}
