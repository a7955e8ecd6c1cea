"""`export()`: the kept blocks as a Pulumi project for the same stack."""

from __future__ import annotations

import copy
import glob
import os
import shutil
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import pulumi
from pulumi import automation

from ...._dsl.sending.restart import restarts
from ...._dsl.sending.targets import DeclaredTarget
from ...._helm.sources.kustomize import parts_of
from ...._model.base.errors import UsageError, without_warnings
from ...._model.base.messages import first_few
from ...._model.base.writing import write_files
from ...._model.records.record import Record
from ...._model.schema.built_in import API_PACKAGE
from ...._model.schema.facts import CHART_ROLES
from ...._model.schema.shapes import ANY
from ...._model.tree.references import Reference
from ...._model.values.nodes import Node, merged
from ...._model.values.secrets import has_a_secret
from ...._model.values.special import Secret
from ...._model.values.walking import mapped
from ...._model.yaml.documents import Document
from ...._model.yaml.writer import to_yaml
from ...code.syntax import Atom
from ...convert.factories import BUILT_IN
from ...convert.inventory import Converted
from ...convert.program import ProgramWriter
from ...convert.secret_config import CONFIG
from ...diff.preview import changes
from ...sides.of_program import side_of
from ..blocks.keeper import KeptBlock
from ..blocks.keys import Key, key_of_target
from ..blocks.snapshot import Snapshot
from ..state.workspace import Workspace
from .block_code import Code, cannot_write
from .edit_writer import EditWriter

_PATHS = ("chart", "directory", "file", "files", "keyring", "postRenderer", "postrender")


class Exporter:
    def __init__(self, snapshot: Snapshot, workspace: Workspace, folder: Path) -> None:
        if not snapshot.blocks:
            raise UsageError("the stack has no blocks to export; run their cells")
        if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
            raise UsageError(f"{folder} is there already; export() writes only into a new folder")
        self._snapshot, self._workspace = snapshot, workspace
        self._home, self._folder = workspace.folder, Path(os.path.abspath(folder))
        self._copied: set[Path] = set()  # the files and folders that the program reads
        self._objects: dict[Key, Converted] = {}
        self.code = code = Code(snapshot)
        for key, block in snapshot.blocks.items():
            self._objects[key] = self._object(key, block)
        variables = {
            item: code.variables[k] for k, item in self._objects.items() if k in code.variables
        }
        config = [f"{CONFIG} = pulumi.Config()"] if code.secrets else []
        # In the notebook's order, since `restart_on_change` knows only what came before.
        program = ProgramWriter([*self._objects.values()], [], code.names, variables)
        self.text = program.text(config + code.components, code.uses_pulumi)

    def write(self) -> None:
        folder, workspace, stack = self._folder, self._workspace, self._workspace.name
        settings = {
            "name": workspace.project,
            "runtime": "python",
            "backend": {"url": workspace.backend},
        }
        stack_settings = workspace.stack.workspace.stack_settings(stack)
        write_files(
            {folder / "__main__.py": self.text, folder / "Pulumi.yaml": to_yaml([settings])}
        )
        automation.LocalWorkspace(str(folder)).save_stack_settings(stack, stack_settings)
        for source in self._copied:
            target = folder / source.relative_to(self._home)
            target.parent.mkdir(parents=True, exist_ok=True)
            if source.is_dir():
                shutil.copytree(source, target, dirs_exist_ok=True)
            else:
                shutil.copy(source, target)
        for key, value in self.code.secrets.items():
            workspace.set_secret(folder, key, value)
        print(f"Wrote {folder}. There, run `pulumi preview --stack {stack}`.")
        with without_warnings():
            config = {**workspace.config, **self.code.secrets}
            old, new = (
                side_of(side, config=config, stack=stack, reveal=True)
                for side in (self._snapshot.program, folder)
            )
        if titles := [change.title for change in changes(old.objects, new.objects)]:
            print(f"warning: the project differs from the notebook in {first_few(titles)}")

    def _object(self, key: Key, block: KeptBlock) -> Converted:
        record, code = block.record, self.code
        is_chart = record.kind.role in CHART_ROLES
        record = self._with_paths(record) if is_chart else record
        if is_chart and has_a_secret(text := record.tree.at("yaml")):
            record.tree.values["yaml"] = Secret(text)
        for used in (record, *(edit for _, edit in block.edits)):
            self._copy_package(used.kind.shape.catalog.module)
        root = code.tree(record, ANY, record.tree)
        identity = {wire: root.values.pop(wire, "") for wire in ("apiVersion", "kind")}
        manifest = identity | {"kind": identity["kind"] or key.kind, "metadata": {"name": key.name}}
        document = Document(manifest, "notebook", 0, (), lambda _: 0)
        item = Converted(
            document, BUILT_IN.factory(record.kind), key.name, root, record.settings.validate
        )
        item.options = code.options(record, record.options)
        if record.kind.is_untyped and not record.namespaced:
            item.keywords.append(("namespaced=", Atom("False")))
        item.more = EditWriter(code, block) if block.edits or block.drops else None
        if any(map(restarts, (record, *(edit for _, edit in block.edits)))):
            item.scopes.append(("scope", [("restart_on_change=", Atom("True"))]))
        if is_chart and (policy := record.settings.policy) and policy.changes_objects:
            if policy.defaults or policy.edits:
                raise cannot_write(record, "the functions of its policy")
            maps: dict[str, Any] = {}
            for change, _ in policy.metadata:
                name = change.field.name
                maps[name] = merged(maps.get(name, {}), change.value, deep=False)
            item.scopes.append(("policy", code.options(record, maps)))
        namespace, metadata = record.tree.at("metadata", "namespace"), root.values.get("metadata")
        is_named = type(namespace) is Reference and namespace.key == "name"
        if is_named and isinstance(namespace.target, DeclaredTarget) and type(metadata) is Node:
            other = key_of_target(namespace.target)
            item.needs["namespace"] = self._objects[other]
            metadata.values["namespace"] = str(other)  # as text, so that a scope can give it
        return item

    def _with_paths(self, record: Record) -> Record:
        def in_asset(value: Any) -> Any:
            if isinstance(value, pulumi.FileAsset):
                value = copy.copy(value)
                value.path = self._path(value.path)
            return value

        tree = mapped(record.tree, in_asset)
        for wire in tree.values.keys() & _PATHS:
            tree.values[wire] = mapped(tree.values[wire], self._path)
        return replace(record, tree=tree)

    def _path(self, text: Any) -> Any:
        """What is beside the notebook is copied, since a release with another path would change."""
        if type(text) is not str or os.path.isabs(text):
            return text
        found = [
            Path(os.path.abspath(self._home / p)) for p in glob.glob(text, root_dir=self._home)
        ]
        found += [part for path in found for part in parts_of(path) if part.exists()]
        if all(self._can_be_copied(path) for path in found):
            self._copied.update(found)
            return text
        return Path(os.path.relpath(self._home / text, self._folder)).as_posix()

    def _copy_package(self, module: str) -> None:
        if not module.startswith(API_PACKAGE):
            folders = map(Path, sys.modules[module.partition(".")[0]].__path__)
            self._copied.update(folder for folder in folders if folder.parent == self._home)

    def _can_be_copied(self, path: Path) -> bool:
        return path.is_relative_to(self._home) and not self._folder.is_relative_to(path)
