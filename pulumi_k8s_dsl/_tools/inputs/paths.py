"""Finds the programs and the manifests in the paths that `check` or `diff` is given."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from ..._helm.expanding.random_values import RandomValues
from ..._helm.expanding.with_defaults import read_templated
from ..._helm.sources.helm import chart_at
from ..._helm.sources.kustomize import (
    LEFT_OUT,
    is_component,
    left_out_of,
    overlay_at,
    parts_of,
    read_built,
)
from ..._helm.sources.running_tools import Unavailable
from ..._model.base.errors import DslError, InvalidValue, RenderError
from ..._model.schema.kinds import kind_of
from ..._model.yaml.documents import EXTENSIONS, Document, read_paths
from ..._model.yaml.parser import Malformed, parse
from ..render import project
from .account import Account
from .programs import note

_NOT_THE_USERS = (".git", "node_modules", "site-packages", "__pycache__")
# Their files look like manifests.
_OTHER_TOOLS = ("backstage.io/", "eksctl.io/", "k3d.io/", "skaffold/")
_KIND_AND_METADATA = re.compile(r"(?m)^kind:.*\n+metadata:")
_KIND_AT_THE_TOP = re.compile(r"(?m)^(- )?\"?(kind|apiversion)\b|\A\W*[\[{]\s*\"")


class NothingFound(InvalidValue):
    pass


class Paths:
    """In a folder, what is no manifest is passed over. What fails does not stop the rest."""

    def __init__(
        self,
        paths: Sequence[str],
        helm_flags: Callable[[], list[str]],
        account: Account,
        used: Sequence[Path],
    ) -> None:
        self._helm_flags, self._account = helm_flags, account
        self.programs: list[Path] = []
        self.documents: list[Document] = []
        self.random: dict[int, RandomValues] = {}  # by the `id` of a chart's document
        self._seen = {os.path.realpath(path) for path in used}
        self._passed: list[str] = []  # hidden files and folders, and links to folders
        self._skipped: dict[str, str] = {}  # with the reason
        for given in paths:
            try:
                self._add(given)
            except (DslError, OSError) as error:
                self._fail(error)
        for path in self._passed:
            if os.path.realpath(path) not in self._seen and self._has_unread_manifests(path):
                self._skipped[path] = "what is hidden or linked is read only if you name it"
        for path, why in self._skipped.items():
            if os.path.realpath(path) not in self._seen:
                account.skip(path, why)
        if not (self.programs or self.documents or account.has_failed):
            raise NothingFound(f"found no program and no manifest in {', '.join(paths)}")

    def _has_unread_manifests(self, top: str) -> bool:
        files = [] if os.path.isdir(top) else [top]
        for folder, folders, names in os.walk(top):
            folders[:] = [name for name in folders if name not in _NOT_THE_USERS]
            files += (os.path.join(folder, name) for name in names)
        unread = (file for file in files if os.path.realpath(file) not in self._seen)
        return any(
            Path(file).stem == "Pulumi" or _may_be_a_manifest(file)
            for file in unread
            if file.lower().endswith(EXTENSIONS)
        )

    def _fail(self, error: Exception) -> None:
        if isinstance(error, OSError) and error.filename:
            is_dangling = os.path.islink(error.filename) and not os.path.exists(error.filename)
            cause = "it is a link to nothing" if is_dangling else error.strerror
            error = InvalidValue(f"{os.path.normpath(error.filename)}  cannot be read: {cause}")
        self._account.fail(error)

    def _add(self, given: str) -> None:
        path = Path(given)
        if given != "-" and not os.path.lexists(given):
            raise InvalidValue(f"{given}: no such file or folder")
        if (overlay := overlay_at(given)) and path.is_file():
            self._build(overlay)
        elif not overlay and (chart := chart_at(given)):
            self._is_new(chart)
            for document, random in read_templated(chart, self._helm_flags()):
                self.documents.append(document)
                self.random[id(document)] = random
        elif given != "-" and path.is_dir():
            self._search(given)
        elif path.suffix == ".py" or (path.stem == "Pulumi" and path.suffix in EXTENSIONS):
            self._add_program(path)
        elif self._is_new(given):
            self.documents += [*read_paths([given])]

    def _is_new(self, file: str | Path) -> bool:
        is_new = (real := os.path.realpath(file)) not in self._seen
        self._seen.add(real)
        return is_new

    def _add_program(self, path: Path) -> None:
        if self._is_new(project.find(path, None).entry):
            self.programs.append(path)

    def _build(self, overlay: Path) -> None:
        self._is_new(overlay)
        self._seen |= {os.path.realpath(part) for part in parts_of(overlay)}
        self._skipped |= dict.fromkeys(left_out_of(overlay), LEFT_OUT)
        self.documents += [*read_built([str(overlay)])]

    def _search(self, top: str) -> None:
        overlays, files = list[Path](), list[str]()
        for folder, folders, names in os.walk(top, onerror=self._fail):
            folders[:] = sorted(f for f in folders if f not in _NOT_THE_USERS)
            is_overlay = bool(overlay_at(folder))
            is_project = any(f"Pulumi{end}" in names for end in EXTENSIONS)
            if is_project or (folder == top and "__main__.py" in names):
                folders.clear()
                self._is_new(folder)
                try:
                    self._add_program(Path(folder))
                except RenderError as error:  # such as a project in another language
                    self._account.skip(os.path.normpath(folder), str(error))
            elif "Chart.yaml" in names and not is_overlay:
                folders.clear()
                self._skipped[os.path.normpath(folder)] = "a chart is expanded only if you name it"
            else:
                overlays += [Path(folder)] if is_overlay else []
                if is_overlay and "charts" in folders:  # kustomize keeps its own there
                    folders.remove("charts")
                self._is_new(folder)
                files += self._visible(folder, folders, names)
        self._build_outermost(overlays, Path(top))
        of_overlays = set(overlays)
        for file in files:
            try:
                if of_overlays.isdisjoint(Path(file).parents):
                    self._add_found(file, Path(file).parent == Path(top))
            except OSError as error:
                self._fail(error)

    def _build_outermost(self, overlays: list[Path], top: Path) -> None:
        """One that another includes is seen there, with the changes that the other makes."""
        included = {part for folder in overlays for part in parts_of(folder) - {folder.resolve()}}
        outermost = [o for o in overlays if o == top or o.resolve() not in included]
        reached = {part for overlay in outermost for part in parts_of(overlay)}
        for overlay in overlays:
            try:
                if overlay.resolve() in reached and overlay != top:
                    self._skipped |= dict.fromkeys(left_out_of(overlay), LEFT_OUT)
                elif is_component(overlay) and overlay != top:
                    self._account.skip(str(overlay), "no overlay includes this component")
                else:
                    self._build(overlay)
            except Unavailable as error:
                self._account.skip(str(overlay), str(error))
            except (DslError, OSError) as error:
                self._account.fail(f"{overlay}  {error}")

    def _visible(self, folder: str, folders: list[str], names: list[str]) -> Iterator[str]:
        """The files. What is hidden or linked is taken out of `folders`."""
        for name in [*folders, *sorted(names)]:
            path = os.path.normpath(os.path.join(folder, name))
            if name in folders and (name[0] == "." or os.path.islink(path)):
                folders.remove(name)
                self._passed.append(path)
            elif name[0] == ".":
                if name.lower().endswith(EXTENSIONS):
                    self._passed.append(path)
            elif name not in folders:
                yield path

    def _add_found(self, file: str, is_at_the_top: bool) -> None:
        if file.endswith(".py") and is_at_the_top and b"pulumi" in Path(file).read_bytes():
            self._skipped[file] = "a program outside of a project runs only if you name it"
        if not (file.lower().endswith(EXTENSIONS) and self._is_new(file)):
            return
        try:
            self.documents += [d for d in read_paths([file]) if not _is_for_another_tool(d)]
        except InvalidValue as error:
            if not _may_be_a_manifest(file):
                note(f"skipped {error}")
            elif "template" in str(error)[len(file) :]:
                self._account.skip(*str(error).split("  ", 1))
            else:
                self._account.fail(error)


def _may_be_a_manifest(file: str) -> bool:
    """One that only holds a manifest, as in a shell command, is none."""
    try:
        text = Path(file).read_bytes().replace(b"\0", b"").decode("utf-8-sig", "replace").lower()
    except OSError:
        return True
    if not ("kind" in text and ("apiversion" in text or _KIND_AND_METADATA.search(text))):
        return False
    try:
        values = [parsed.value for parsed in parse(text)]
    except Malformed:
        return bool(_KIND_AT_THE_TOP.search(text))
    tops = (top for value in values for top in (value if type(value) is list else [value]))
    return any(
        type(top) is not dict or top.keys() & {"apiversion", "kind", "items"} for top in tops if top
    )


def _is_for_another_tool(document: Document) -> bool:
    version, kind = document.value["apiVersion"], document.value["kind"]
    is_bare = "metadata" not in document.value and kind_of(version, kind).is_custom
    return is_bare or version.startswith(_OTHER_TOOLS)
