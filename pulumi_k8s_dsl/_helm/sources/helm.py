"""Runs `helm template` for the inputs of a chart or a release, as the provider would."""

import base64
import json
import re
import shutil
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from functools import cached_property, reduce
from pathlib import Path
from typing import Any

from ..._checks.rules.served import served_by_default
from ..._model.base.errors import InvalidValue, RenderError
from ..._model.base.messages import quoted
from ..._model.base.writing import text_of
from ..._model.values.nodes import SCALARS
from ..._model.values.special import Asset, Body
from ..._model.values.walking import mapped, overlaid, walk
from ..._model.yaml.documents import read_values
from ..._model.yaml.parser import Malformed, parse
from ..._model.yaml.writer import to_yaml
from . import drops
from .chart_files import ChartFiles, refuse_circles, remote_references
from .hook_events import hook_events
from .running_tools import Refused, Unavailable, run_tool

_PULL_FLAGS = {
    "version": "--version",
    "devel": "--devel",
    "verify": "--verify",
    "plainHttp": "--plain-http",
    "keyring": "--keyring",
    "caFile": "--ca-file",
    "certFile": "--cert-file",
    "keyFile": "--key-file",
}


class Chart:
    """`source` has the plain values that say where it is. Only `scratch` is written to."""

    def __init__(self, source: dict[str, Any], scratch: Path, is_release: bool = False) -> None:
        self._source, self._scratch = {**source, **source.get("repositoryOpts", {})}, scratch
        self._builds_from_lock = not is_release

    @cached_property
    def path(self) -> Path:
        """A folder or an archive, with all of its dependencies."""
        name = self._source["chart"]
        if self._source.get("repo") or not (Path(name).exists() or name[:1] in "./"):
            return self._pulled(name)
        return self._with_dependencies(Path(name))

    @cached_property
    def files(self) -> ChartFiles:
        return ChartFiles.at(self.path, self._source["chart"])

    @property
    def is_here(self) -> bool:
        return "path" in vars(self)

    @cached_property
    def _schema_is_remote(self) -> bool:
        with suppress(InvalidValue, OSError):  # Helm will say what is wrong with the chart
            return bool(remote_references(self.files))
        return False

    def template(self, inputs: dict[str, Any], flags: Collection[str]) -> str:
        command = ["helm", "template", *flags]
        if self.path.is_dir():
            refuse_circles(self.path)
        if self._schema_is_remote:
            command.append("--skip-schema-validation")
        if not inputs.get("skipCrds"):
            command.append("--include-crds")
        if inputs.get("namespace"):
            command.append(f"--namespace={inputs['namespace']}")
        files, values = inputs.get("valueYamlFiles", ()), with_texts(inputs.get("values", {}))
        if all(type(file) is Asset and file.fields.get("path") for file in files):
            command += [f"--values={file.fields['path']}" for file in files]
        else:  # a text may hold a secret, so it is never written to a file
            values = reduce(overlaid, [*map(values_in, files), values])
        command += ["--values=-", "--", inputs["name"], str(self.path.absolute())]
        return run_tool(command, to_yaml([values]))

    def may_ask_for(self, groups: Collection[str]) -> bool:
        """Whether one of these API groups can make a difference to it."""
        files = [self.path] if self.path.is_file() else filter(Path.is_file, self.path.rglob("*"))
        names = re.compile("|".join(map(re.escape, groups)).encode())
        mentions = (file.suffix == ".tgz" or names.search(file.read_bytes()) for file in files)
        return bool(groups) and any(mentions)

    def warn_of_nulls(self, inputs: dict[str, Any], warn: Callable[[str], None]) -> None:
        given = [inputs.get("values", {})]
        for asset in inputs.get("valueYamlFiles", ()):
            given += _parsed(with_texts(asset))
        nulls = {path[0] for values in given for path, v in walk(values) if v is None and path[1:]}
        if nulls and not run_tool(["helm", "version", "--short"]).startswith("v3."):
            (about,) = _parsed(run_tool(["helm", "show", "chart", str(self.path.absolute())]))
            names = {entry.get("alias") or entry["name"] for entry in about.get("dependencies", ())}
            for name in sorted(names & nulls):
                warn(
                    f"may differ from what is deployed: your Helm treats a null in the values of "
                    f"the subchart {quoted(name)} in another way than Helm 3, which Pulumi has"
                )

    def _file(self, value: Any, name: str) -> str:
        """An asset as a path for a tool. Anything else stays as it is."""
        if type(value) is not Asset:
            return str(value)
        if path := value.fields.get("path"):
            return str(path)
        (file := self._scratch / name).write_text(with_texts(value), "utf-8")
        return str(file)

    def _pulled(self, name: str) -> Path:
        flags = [
            flag if value is True else f"{flag}={self._file(value, key)}"
            for key, flag in _PULL_FLAGS.items()
            if (value := self._source.get(key))
        ]
        (folder := self._scratch / "pulled").mkdir(exist_ok=True)
        try:
            name, login = self._logged_in(name)
            run_tool(["helm", "pull", *flags, *login, f"--destination={folder}", "--", name])
        except Refused as error:
            raise Unavailable(str(error)) from None
        return next(folder.glob("*.tgz"))

    def _logged_in(self, name: str) -> tuple[str, list[str]]:
        """A password goes into a file, since any user of the machine can see an argument."""
        repo, user, password = (self._source.get(k, "") for k in ("repo", "username", "password"))
        file = self._scratch / "login"
        if not (password or "@" in repo):
            return name, [f"--repo={repo}"] if repo else []
        if name.startswith("oci://"):
            auth = {"auth": base64.b64encode(f"{user}:{password}".encode()).decode()}
            file.write_text(json.dumps({"auths": {name.split("/")[2]: auth}}), "utf-8")
            return name, [f"--registry-config={file}"]
        if not repo:  # Helm takes the password from its own list of repositories
            return name, []
        files = {k: self._file(v, k) for k, v in self._source.items() if k.endswith("File") and v}
        entry = {"name": "own", "url": repo, "username": user, "password": password, **files}
        file.write_text(to_yaml([{"repositories": [entry]}]), "utf-8")
        flags = [f"--repository-config={file}", f"--repository-cache={self._scratch}"]
        run_tool(["helm", "repo", "update", *flags])
        return f"own/{name}", flags

    def _with_dependencies(self, folder: Path) -> Path:
        """If it lacks one, a copy in which they are built."""
        about, inside = _settings(folder / "Chart.yaml"), [*folder.glob("charts/*")]
        needed = about.get("dependencies")
        needed = [entry for entry in needed if type(entry) is dict] if type(needed) is list else []
        names = {_settings(path / "Chart.yaml").get("name") or path.name for path in inside}
        if all(any(f"{n}-".startswith(f"{entry.get('name')}-") for n in names) for entry in needed):
            return folder
        pinned = _settings(folder / "Chart.lock").get("dependencies") or ()
        if not (self._source.get("dependencyUpdate") or (pinned and self._builds_from_lock)):
            raise RenderError(
                "its dependencies are not built, and the provider would refuse it; run `helm "
                "dependency update` in its folder, or pass dependency_update=True"
            )
        for entry in needed:
            entry.update(next((pin for pin in pinned if pin.get("name") == entry.get("name")), {}))
            if (place := str(entry.get("repository"))).startswith("file://"):
                entry["repository"] = f"file://{(folder / place.removeprefix('file://')).resolve()}"
        copy = Path(shutil.copytree(folder, self._scratch / "built", dirs_exist_ok=True))
        (copy / "Chart.yaml").write_text(to_yaml([about]), "utf-8")
        try:
            run_tool(["helm", "dependency", "update", str(copy)])
        except Refused as error:
            raise Unavailable(f"its dependencies are not built, and {error}") from None
        return copy


def cluster_flags(custom_kinds: Iterable[tuple[str, str]], kubernetes: int | None) -> list[str]:
    """They tell Helm what the cluster would."""
    kinds = {*served_by_default(kubernetes), *custom_kinds}
    names = sorted({name for both in kinds for name in (both[0], "/".join(both))})
    version = [f"--kube-version=1.{kubernetes}"] if kubernetes else []
    return [*version, *(f"--api-versions={name}" for name in names)]


def chart_at(path: str) -> Path | None:
    """The folder, if `path` is a Chart.yaml or the folder of one that is no Pulumi project."""
    folder = Path(path).parent if Path(path).name == "Chart.yaml" else Path(path)
    is_project = folder == Path(path) and any(folder.glob("Pulumi.y*ml"))
    return folder if path != "-" and (folder / "Chart.yaml").is_file() and not is_project else None


def split_hooks(text: str) -> tuple[str, list[Body], list[Body]]:
    """The text and the objects that are no hooks, and then the hooks."""
    texts, objects, hooks = list[str](), list[Body](), list[Body]()
    for part, inside in drops.manifests_in(text):
        is_template = "/templates/" in "".join(part.split("\n", 2)[:2])  # and not from `crds`
        if is_template and any(hook_events(manifest) for manifest in inside):
            hooks += inside
        else:
            texts.append(part)
            objects += inside
    return "".join(texts), objects, hooks


def post_rendered(text: str, command: list[str]) -> list[Body]:
    """Ours needs no process of its own here, and so its error stays short."""
    if command[1:3] == drops.ARGUMENTS:
        wanted, namespace, *own = command[3:]
        text = drops.without_drops(run_tool(own, text) if own else text, wanted, namespace)
    else:
        text = run_tool(command, text)
    return [manifest for _, inside in drops.manifests_in(text) for manifest in inside]


def with_texts(value: Any) -> Any:
    """The provider replaces an asset by its text."""
    return mapped(value, lambda v: _text_of(v) if type(v) is Asset else v, SCALARS)


def values_in(file: Asset) -> Body:
    """The error quotes nothing, since the file may be a secret."""
    text = with_texts(file)
    try:
        values: Body = read_values(text, "").value
    except InvalidValue as error:
        line = re.match(r":(\d+)", str(error))
        where = f", in line {line[1]}" if line else ""
        raise RenderError(f"one of its value_yaml_files is no map in YAML{where}") from None
    return values


def _text_of(asset: Asset) -> str:
    if not asset.is_file:
        raise RenderError("the provider takes no archive and no resource as a value of a chart")
    if uri := asset.fields.get("uri"):
        raise Unavailable(f"{quoted(uri.partition('?')[0])} would have to be downloaded")
    if path := asset.fields.get("path"):
        return Path(path).read_bytes().decode(errors="replace")
    return str(asset.fields.get("text", ""))


def _parsed(text: str) -> list[Any]:
    with suppress(Malformed):  # Helm will say so
        return [found.value for found in parse(text) if type(found.value) is dict]
    return []


def _settings(file: Path) -> dict[str, Any]:
    return next(iter(_parsed(text_of(file))), {}) if file.is_file() else {}
