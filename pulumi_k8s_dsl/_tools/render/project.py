"""A program on disk: its entry file, its name and its configuration."""

import os
import runpy
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ..._model.base.errors import RenderError
from .config import project_config, read_settings, stack_config

DEFAULT_PROJECT = "project"
_EXTENSIONS = (".json", ".yaml", ".yml")

# The working directory and sys.path belong to the whole process.
_ONE_AT_A_TIME = threading.RLock()


class Project(NamedTuple):
    name: str
    root: Path
    entry: Path
    config: dict[str, str]
    warnings: list[str]
    stacks: list[str]  # those that have a file
    no_stack_file: str = ""  # a message, if the stack that was asked for has none

    def run(self) -> None:
        runpy.run_path(str(self.entry), run_name="__main__")

    @contextmanager
    def entered(self) -> Iterator[None]:
        """What Pulumi gives a program, taken back afterwards along with the modules it loaded."""
        folder = self.entry.parent
        with _ONE_AT_A_TIME:
            directory, path, argv, loaded = os.getcwd(), sys.path[:], sys.argv, set(sys.modules)
            os.chdir(folder)
            sys.path.insert(0, str(folder))
            sys.argv = [str(self.entry)]
            try:
                yield
            finally:
                os.chdir(directory)
                sys.path[:], sys.argv = path, argv
                for name in set(sys.modules) - loaded:
                    top = name.partition(".")[0]
                    if top not in loaded and any((folder / f).exists() for f in (top, f"{top}.py")):
                        del sys.modules[name]


def find(given: Path, stack: str | None) -> Project:
    """As the CLI finds it: in the nearest folder, at or above `given`, that has a project file."""
    with _ONE_AT_A_TIME:  # another thread's program may be in its own folder
        path = given.resolve()
    if not path.exists():
        raise RenderError(f"{given}: no such file or folder")
    folder = path if path.is_dir() else path.parent
    file = next(filter(None, map(file_in, [folder, *folder.parents])), None)
    root, settings = (file.parent, read_settings(file, is_project=True)) if file else (folder, {})
    name = str(settings.get("name") or DEFAULT_PROJECT)
    entry = root / str(settings.get("main") or "") if path in (root, file) else path
    entry = entry / "__main__.py" if entry.is_dir() else entry
    if entry.suffix in _EXTENSIONS:
        raise RenderError(f"{given}: this takes a Python program; `convert` makes one of manifests")
    if not entry.is_file():
        raise RenderError(f"{given}: there is no {entry.name} to run")
    older = settings["config"] if isinstance(settings.get("config"), str) else ""
    of_stacks = root / str(settings.get("stackConfigDir") or older)
    files = (file for end in _EXTENSIONS for file in of_stacks.glob(f"Pulumi.*{end}"))
    stacks = sorted({file.stem.removeprefix("Pulumi.") for file in files})
    project = Project(name, root, entry, project_config(settings, name), [], stacks)
    return project if stack is None else _with_stack(project, of_stacks, stack)


def _with_stack(project: Project, folder: Path, stack: str) -> Project:
    file = _existing(folder, f"Pulumi.{stack}")
    if file is None:
        there = f" (there are: {', '.join(project.stacks)})" if project.stacks else ""
        message = f"no Pulumi.{stack}.yaml, so the stack has no config{there}"
        return project._replace(no_stack_file=message)
    settings = read_settings(file, is_project=False)
    project.config.update(stack_config(settings, project.name))
    if settings.get("environment"):
        project.warnings.append(
            f"the environment that {file.name} imports is not read, since only Pulumi Cloud can "
            "open it; pass its values as config"
        )
    return project


def file_in(folder: Path) -> Path | None:
    return _existing(folder, "Pulumi")


def _existing(folder: Path, stem: str) -> Path | None:
    return next((f for end in _EXTENSIONS if (f := folder / f"{stem}{end}").is_file()), None)
