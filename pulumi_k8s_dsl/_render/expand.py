"""Turns charts, overlays and YAML files into the objects that the provider would make of them."""

import glob
import json
import os
import re
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from .._base import sdk
from .._base.call_sites import shown_path
from .._base.errors import DslError, RenderError
from .._base.messages import quoted
from .._deploy.registrations import Registration
from .._objects.origins import InCall, InFile
from .._tree.nodes import mapped
from .._tree.scalars import as_sent
from .._tree.secrets import MASK, is_secret, revealed, secret
from .._yaml.documents import Document, read_documents, read_paths
from .tools import Unavailable, is_remote, kustomized, run_tool

# A tool gets this in place of a secret, which it could otherwise put anywhere in its output.
_HIDDEN = f"secret-{sdk.SECRET_SIGNATURE[:8]}"
_UNKNOWN = f"unknown-{sdk.UNKNOWN[:8]}"  # still text where a template leaves out the quotes
# What Helm says of a chart that is broken with any values.
_BROKEN_CHART = r'path "[^"]*" not found|Error: parse error|Chart\.yaml|charts/ directory'
_HELM_FLAGS = {
    "version": "--version",
    "devel": "--devel",
    "verify": "--verify",
    "plainHttp": "--plain-http",
    "keyring": "--keyring",
}
_REPOSITORY_FLAGS = {
    "repo": "--repo",
    "username": "--username",
    "password": "--password",
    "caFile": "--ca-file",
    "certFile": "--cert-file",
    "keyFile": "--key-file",
}


class Expansion:
    def __init__(
        self, reveal: bool, kubernetes: int | None, warn: Callable[[str], None] | None
    ) -> None:
        """With `warn`, what this machine lacks is no error."""
        self._reveal = reveal
        self._kubernetes = kubernetes
        self._warn = warn

    def of(self, owner: Registration) -> list[Registration]:
        """The objects of a resource, or the resource itself if it has none."""
        inputs = owner.inputs
        expand = _EXPANDERS.get(owner.token)
        if expand is None or inputs is None:
            return [owner]
        place = f"{owner.origin.location()}  {owner.title}"
        try:
            documents = list(expand(self, owner, {"namespace": owner.namespace, **inputs}))
        except (DslError, OSError) as error:
            if self._warn is None or not isinstance(error, Unavailable):
                raise RenderError(f"{place}: {error}") from None
            self._warn(f"{place} is not checked: {error}")
            return [owner]
        namespace = revealed(inputs.get("namespace")) or owner.namespace
        return [self._registration(document, owner, namespace) for document in documents]

    def _registration(
        self, document: Document, owner: Registration, namespace: str | None
    ) -> Registration:
        manifest = document.value
        name = manifest["metadata"].get("name") if type(manifest.get("metadata")) is dict else None
        token = f"kubernetes:{manifest['apiVersion']}:{manifest['kind']}"
        name = "" if name is None else str(name).replace(_HIDDEN, MASK)
        origin = owner.origin
        if not document.source.startswith("<"):
            origin = InFile(document._replace(source=shown_path(os.path.abspath(document.source))))
        elif isinstance(origin, InCall):
            origin = InCall(origin.site, manifest)
        settings = owner.declaration.settings.only_checks() if owner.declaration else None
        return Registration(
            token,
            name,
            mapped(manifest, _marked),
            owner.options,
            origin=origin,
            is_expanded=True,
            settings=settings,
            namespace=namespace,
        )

    def _shown(self, value: Any, is_hidden: bool = False) -> Any:
        """What a tool may see of `value`."""
        if is_secret(value):
            return self._shown(value["value"], not self._reveal)
        if type(value) is dict:
            return {key: self._shown(item, is_hidden) for key, item in value.items()}
        if type(value) is list:
            return [self._shown(item, is_hidden) for item in value]
        if is_hidden and type(value) in (str, int, float):
            return _HIDDEN if type(value) is str else 1
        if type(value) is float:
            return as_sent(value)
        if type(value) is str:
            return value.replace(sdk.STAND_IN, _UNKNOWN).replace(sdk.UNKNOWN, _UNKNOWN)
        return value

    def _files(self, owner: Registration, inputs: dict[str, Any]) -> Iterator[Document]:
        for pattern in map(
            _known, [inputs["file"]] if "file" in inputs else _known(inputs.get("files", []))
        ):
            if is_remote(pattern):
                raise Unavailable(f"{pattern.partition('?')[0]} would have to be downloaded")
            is_pattern = "files" in inputs and any(mark in pattern for mark in "*?[")
            yield from read_paths(sorted(glob.glob(pattern)) if is_pattern else [pattern])
        if is_secret(text := inputs.get("yaml", "")) and not self._reveal:
            raise Unavailable("its YAML is a secret, which only --show-secrets reads")
        yield from read_documents(_known(text), "<yaml>")
        for manifest in self._shown(inputs.get("objs", [])):
            yield from read_documents(json.dumps(manifest), "<objs>")

    def _overlay(self, owner: Registration, inputs: dict[str, Any]) -> Iterator[Document]:
        return read_documents(kustomized(Path(_known(inputs["directory"]))), "<kustomize>")

    def _chart(self, owner: Registration, inputs: dict[str, Any]) -> Iterator[Document]:
        chart, repository = _known(inputs["chart"]), _known(inputs.get("repositoryOpts", {}))
        command = ["helm", "template", "--skip-tests"]
        command += [] if inputs.get("skipCrds") else ["--include-crds"]
        # A release runs its hooks, and a chart does not.
        is_release = owner.token.endswith("Release")
        has_hooks = not inputs.get("disableWebhooks") if is_release else inputs.get("includeHooks")
        command += [] if has_hooks else ["--no-hooks"]
        command += [f"--kube-version=1.{self._kubernetes}"] if self._kubernetes else []
        given = {**inputs, **repository}
        with tempfile.TemporaryDirectory() as folder:
            for key, flag in {
                "namespace": "--namespace",
                **_HELM_FLAGS,
                **_REPOSITORY_FLAGS,
            }.items():
                if value := given.get(key):
                    text = self._shown(value) if key == "namespace" else _known(value)
                    command.append(
                        flag if text is True else f"{flag}={_path(text, Path(folder, key))}"
                    )
            for index, asset in enumerate(_known(inputs.get("valueYamlFiles", []))):
                is_hidden = is_secret(asset) or is_secret(inputs["valueYamlFiles"])
                if is_hidden and not self._reveal:
                    raise Unavailable(
                        "a file of its values is a secret, which only --show-secrets reads"
                    )
                command.append(f"--values={_path(_known(asset), Path(folder, str(index)))}")
            command += ["--values=-", "--", self._shown(inputs.get("name")) or owner.name, chart]
            _known(inputs.get("values"))
            values = json.dumps(self._shown(inputs.get("values", {})))
            try:
                output = run_tool(command, values)
            except RenderError as error:
                is_local = not repository.get("repo") and (Path(chart).exists() or chart[0] in "./")
                has_placeholders = _UNKNOWN in values or _HIDDEN in values
                if has_placeholders and not re.search(_BROKEN_CHART, str(error)):
                    hint = "the chart got placeholders for secrets and for unknown values"
                    raise Unavailable(f"{error} ({hint})") from None
                raise (error if is_local else Unavailable(str(error))) from None
        after = _known(inputs.get("postRenderer") or {"command": inputs.get("postrender")})
        if after["command"]:
            output = run_tool(
                [_known(after["command"]), *map(_known, after.get("args", ()))], output
            )
        return read_documents(output, "<helm>")


_EXPANDERS = {
    "kubernetes:helm.sh/v3:Release": Expansion._chart,
    "kubernetes:helm.sh/v4:Chart": Expansion._chart,
    "kubernetes:kustomize/v2:Directory": Expansion._overlay,
    "kubernetes:yaml/v2:ConfigFile": Expansion._files,
    "kubernetes:yaml/v2:ConfigGroup": Expansion._files,
}


def _known(value: Any) -> Any:
    value = revealed(value)
    if type(value) is str and (value == sdk.UNKNOWN or sdk.STAND_IN in value):
        raise Unavailable("one of its settings is known only during a deployment")
    return value


def _path(value: Any, scratch: Path) -> str:
    """An asset as a path for a tool. Anything else stays as it is."""
    if type(value) is not dict:
        return str(value)
    if value.get("uri"):
        raise Unavailable(f"{quoted(value['uri'].partition('?')[0])} would have to be downloaded")
    if not value.get("path"):
        scratch.write_text(_known(value.get("text", "")), "utf-8")
    return str(value.get("path") or scratch)


def _marked(value: Any) -> Any:
    if type(value) is not str:
        return value
    return secret(value) if _HIDDEN in value else value.replace(_UNKNOWN, sdk.STAND_IN)
