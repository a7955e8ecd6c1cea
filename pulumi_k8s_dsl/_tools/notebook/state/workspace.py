"""A stack through Pulumi's Automation API: where its state is, its passphrase, and its commands."""

from __future__ import annotations

import contextlib
import getpass
import json
import os
import queue
import re
import shutil
import signal
import socket
import subprocess
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar, cast

from pulumi import automation

from ...._model.base.errors import DslError, UsageError
from ...._model.base.writing import is_gone, text_of
from ...._model.values import wire
from ...._model.values.special import Body, Secret, revealed
from .clusters import own_kubeconfig

T = TypeVar("T")
Watch = Callable[[automation.EngineEvent | None], None]  # gets None when time has passed

LOCAL_FOLDER = ".pulumi-notebook"
LEAST_CLI = (3, 125)
# The release that added each option. An older one may drop it without a word.
CLI_FOR_OPTION = {
    "hooks": (3, 180),
    "hide_diffs": (3, 200),
    "replace_with": (3, 207),
    "replacement_trigger": (3, 208),
    "env_var_mappings": (3, 220),
}
PASSPHRASE = "PULUMI_CONFIG_PASSPHRASE"
_INSTALL = (
    "the Pulumi CLI is not on the PATH. Install it with `brew install pulumi`, `winget install "
    "pulumi` or `curl -fsSL https://get.pulumi.com | sh`, and start Jupyter again"
)
_TYPED: dict[str, str] = {}  # passphrases by backend, so that the first cell can run again


class Workspace:
    def __init__(
        self, name: str, project: str, backend: str | None, config: Mapping[str, str]
    ) -> None:
        self.name, self.project, self.config = name, project, config
        self.folder = Path.cwd()  # to which the paths of charts are relative
        local = self.folder / LOCAL_FOLDER
        # A later `pulumi login` must not hide the state that is here.
        login = None if local.is_dir() else _login()
        chosen = backend or os.environ.get("PULUMI_BACKEND_URL") or login or str(local)
        # The CLI runs in another folder, and takes a bare path for the address of a service.
        path = chosen.removeprefix("file://")
        is_local = "://" not in path
        self.state_folder = Path(os.path.abspath(os.path.expanduser(path))) if is_local else None
        self.backend = f"file://{self.state_folder}" if self.state_folder else chosen
        self._scratch = tempfile.TemporaryDirectory()

    @cached_property
    def stack(self) -> automation.Stack:
        self.require_cli(LEAST_CLI, "a notebook")
        env = {"PULUMI_BACKEND_URL": self.backend, **self._passphrase()}
        if self.state_folder and "?" not in self.backend:
            self.state_folder.mkdir(parents=True, exist_ok=True)
        project = automation.ProjectSettings(self.project, "python", main=str(self.folder))
        with self.explained():
            # With no program of its own, since older CLIs would then refuse to destroy.
            workspace = automation.LocalWorkspace(
                self._scratch.name, env_vars=env, project_settings=project
            )
            stack = automation.Stack.create_or_select(self.name, workspace)
            deployment = stack.export_stack().deployment or {}
        # The stack's file is not kept, but the state tells how its secrets are encrypted.
        keys = deployment.get("secrets_providers", {}).get("state", {})
        settings = automation.StackSettings()
        with contextlib.suppress(FileNotFoundError):
            settings = workspace.stack_settings(self.name)
        settings.encryption_salt = keys.get("salt", settings.encryption_salt)
        if "encryptedkey" in keys:
            settings.secrets_provider, settings.encrypted_key = keys["url"], keys["encryptedkey"]
        settings.config = dict(self.config)
        workspace.save_stack_settings(self.name, settings)
        return stack

    @cached_property
    def _cli_version(self) -> tuple[int, ...]:
        if not shutil.which("pulumi"):
            raise UsageError(_INSTALL)
        version = automation.PulumiCommand(skip_version_check=True).version
        return version.to_tuple()[:2] if version else (0, 0)

    def require_cli(self, least: tuple[int, int], what: str) -> None:
        if (found := self._cli_version) < least:
            del self._cli_version  # so that a new one is noticed
            raise UsageError(
                f"{what} needs the Pulumi CLI {least[0]}.{least[1]} or newer, and "
                f"{shutil.which('pulumi')} is {found[0]}.{found[1]}; install a newer one"
            )

    def use_context(self, context: str) -> None:
        """In place of the kubeconfig's current one. Of several files, the first names that."""
        first = Path(self._scratch.name, "context.json")
        first.write_text(json.dumps({"current-context": context}), "utf-8")
        kubeconfigs = [str(first), own_kubeconfig()] if context else [own_kubeconfig()]
        self._env["KUBECONFIG"] = os.pathsep.join(kubeconfigs)

    @property
    def scratch(self) -> str:
        return self._scratch.name

    @property
    def _env(self) -> dict[str, str]:
        return cast("dict[str, str]", self.stack.workspace.env_vars)

    def _passphrase(self) -> dict[str, str]:
        is_set = PASSPHRASE in os.environ or f"{PASSPHRASE}_FILE" in os.environ
        if is_set or self.backend.startswith("http"):  # Pulumi Cloud has keys of its own
            return {}
        if self.backend not in _TYPED:
            try:
                typed = getpass.getpass(f"Passphrase for the secrets of stack {self.name}: ")
                is_new = self.state_folder and not self.state_folder.is_dir()
                if is_new and getpass.getpass("The same again: ") != typed:
                    raise UsageError("the two passphrases differ; try again")
            except (EOFError, NotImplementedError):  # nobody can type here
                raise UsageError(f"the stack needs a passphrase; set {PASSPHRASE}") from None
            _TYPED[self.backend] = typed
        return {PASSPHRASE: _TYPED[self.backend]}

    @contextlib.contextmanager
    def explained(self) -> Iterator[None]:
        """The CLI's own words, without the rest of what the SDK puts in its errors."""
        try:
            yield
        except automation.CommandError as error:
            text = str(error).rpartition("\n stderr: ")[2].strip().removeprefix("error: ")
            if "incorrect passphrase" in text:
                text = f"the passphrase of stack {self.name} is incorrect"
                _TYPED.pop(self.backend, None)
                vars(self).pop("stack", None)
            raise DslError(text or "Pulumi failed") from None

    def deployment(self) -> dict[str, Any]:
        """The state, with the real value in each `Secret`."""
        with self.explained():
            deployment: Body = wire.decoded(dict(self.stack.export_stack().deployment or {}))
        for resource in deployment.get("resources") or ():
            outputs = resource.get("outputs") or {}
            if type(outputs.get("metadata")) is Secret:
                outputs["metadata"] = _with_open_names(revealed(outputs["metadata"]))
        return deployment

    def resources(self) -> list[dict[str, Any]]:
        resources = self.deployment().get("resources") or ()
        return [item for item in resources if item["custom"] and not item.get("delete")]

    @contextlib.contextmanager
    def changing_the_state(self) -> Iterator[dict[str, Any]]:
        """Its secrets stay encrypted, where the Automation API would write them to a file."""
        state = json.loads(self._pulumi(["stack", "export"]))
        yield state["deployment"]
        self._unlocked(lambda: self._pulumi(["stack", "import"], json.dumps(state)))

    def run(self, command: Callable[..., T], watch: Watch) -> T:
        """`command` is a method of the stack. `watch` gets its events, in this thread."""
        return self._unlocked(lambda: _to_its_end(command, watch))

    def _unlocked(self, attempt: Callable[[], T]) -> T:
        with self.explained():
            try:
                return attempt()
            except (automation.ConcurrentUpdateError, DslError) as error:
                if not _is_left_behind(str(error)):
                    raise
                self.stack.cancel()
                return attempt()

    def set_secret(self, folder: Path, key: str, value: str) -> None:
        """The Automation API would pass it as an argument, which other users can see."""
        # The CLI takes off one line ending.
        self._pulumi(["config", "set", "--secret", key], value + os.linesep, folder)

    def _pulumi(self, arguments: list[str], stdin: str = "", folder: Path | None = None) -> bytes:
        done = subprocess.run(
            ["pulumi", *arguments, "--stack", self.name],
            input=stdin.encode(),
            cwd=folder or self._scratch.name,
            env={**os.environ, **self._env},
            capture_output=True,
        )
        if done.returncode:
            raise DslError(done.stderr.decode(errors="replace").strip())
        return done.stdout


def _with_open_names(metadata: Body) -> Body:
    """It is marked for its annotations and its managed fields."""
    return {k: v if k in ("name", "namespace", "uid") else Secret(v) for k, v in metadata.items()}


class Interrupted(KeyboardInterrupt):
    _render_traceback_ = DslError._render_traceback_


def _to_its_end(command: Callable[..., T], watch: Watch) -> T:
    """An interrupt reaches the CLI too. It must be left to finish its steps, and to save them."""
    events, is_interrupted = queue.SimpleQueue[Any](), False
    with _on_interrupt(lambda: events.put(KeyboardInterrupt)), ThreadPoolExecutor(1) as thread:
        result = thread.submit(command, on_event=events.put, color="never")
        result.add_done_callback(lambda _: events.put(None))
        while not (result.done() and events.empty()):
            event = None
            with contextlib.suppress(queue.Empty):
                event = events.get(timeout=1)
            if event is KeyboardInterrupt:
                is_interrupted = True
                print("Stopping, once the steps that have begun are done.", flush=True)
                print("To stop at once, interrupt again.", flush=True)
            else:
                watch(event)
    if is_interrupted:
        raise Interrupted(
            "the stack has all that was done, and the next command goes on from there"
        )
    return result.result()


@contextlib.contextmanager
def _on_interrupt(call: Callable[[], None]) -> Iterator[None]:
    """No `except` would do, since a second interrupt can come inside it."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    earlier = signal.signal(signal.SIGINT, lambda *_: call())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, earlier)


def _is_left_behind(message: str) -> bool:
    """Whether each lock is that of a process on this machine which has ended, as with a kernel."""
    owners = re.findall(r"created by .*@(\S+) \(pid (\d+)\)", message)
    gone = (host == socket.gethostname() and is_gone(int(pid)) for host, pid in owners)
    return os.name == "posix" and bool(owners) and all(gone)


def _login() -> str | None:
    file = Path(os.environ.get("PULUMI_HOME") or Path.home() / ".pulumi", "credentials.json")
    current: str | None = json.loads(text_of(file)).get("current") if file.is_file() else None
    return current or ("https://api.pulumi.com" if "PULUMI_ACCESS_TOKEN" in os.environ else None)
