"""A stack through Pulumi's Automation API: where its state is, its passphrase, and its commands."""

from __future__ import annotations

import contextlib
import getpass
import json
import os
import queue
import re
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import Any

from pulumi import automation

from .._base.errors import DslError, UsageError
from .._base.files import is_gone, text_of
from .._tree.secrets import is_secret, secret

LOCAL_FOLDER = ".pulumi-notebook"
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
        self._state = None if "://" in path else Path(os.path.abspath(os.path.expanduser(path)))
        self.backend = f"file://{self._state}" if self._state else chosen
        self._scratch = tempfile.TemporaryDirectory()

    @cached_property
    def stack(self) -> automation.Stack:
        if not shutil.which("pulumi"):
            raise UsageError(_INSTALL)
        env = {"PULUMI_BACKEND_URL": self.backend, **self._passphrase()}
        if self._state and "?" not in self.backend:
            self._state.mkdir(parents=True, exist_ok=True)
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

    def _passphrase(self) -> dict[str, str]:
        is_set = PASSPHRASE in os.environ or f"{PASSPHRASE}_FILE" in os.environ
        if is_set or self.backend.startswith("http"):  # Pulumi Cloud has keys of its own
            return {}
        if self.backend not in _TYPED:
            try:
                typed = getpass.getpass(f"Passphrase for the secrets of stack {self.name}: ")
                is_new = self._state and not self._state.is_dir()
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

    def resources(self) -> list[dict[str, Any]]:
        """Those in the state, with their secrets marked as in the SDK's requests."""

        def marked(value: dict[str, Any]) -> Any:
            if not is_secret(value):
                return value
            return secret(json.loads(value["plaintext"], object_hook=marked))

        with self.explained():
            found = (self.stack.export_stack().deployment or {}).get("resources", [])
        resources: list[dict[str, Any]] = json.loads(json.dumps(found), object_hook=marked)
        return [one for one in resources if one["custom"] and not one.get("delete")]

    def run(self, command: Callable[..., object], watch: Callable[[Any], None]) -> None:
        """`command` is a method of the stack. `watch` gets its events, in this thread."""
        with self.explained():
            try:
                _to_its_end(command, watch)
            except automation.ConcurrentUpdateError as error:
                if not _is_left_behind(str(error)):
                    raise
                self.stack.cancel()
                _to_its_end(command, watch)

    def set_secret(self, folder: Path, key: str, value: str) -> None:
        """The Automation API would pass it as an argument, which other users can see."""
        done = subprocess.run(
            ["pulumi", "config", "set", "--secret", "--stack", self.name, key],
            input=(value + os.linesep).encode(),  # the CLI takes off one line ending
            cwd=folder,
            env={**os.environ, **self.stack.workspace.env_vars},
            capture_output=True,
        )
        if done.returncode:
            raise DslError(done.stderr.decode(errors="replace").strip())


class Interrupted(KeyboardInterrupt):
    _render_traceback_ = DslError._render_traceback_


def _to_its_end(command: Callable[..., object], watch: Callable[[Any], None]) -> None:
    """An interrupt reaches the CLI too. It must be left to finish its steps, and to save them."""
    events, is_interrupted = queue.SimpleQueue[Any](), False
    with ThreadPoolExecutor(1) as thread:
        result = thread.submit(command, on_event=events.put, color="never")
        result.add_done_callback(lambda _: events.put(None))
        while not (result.done() and events.empty()):
            try:
                if event := events.get():
                    watch(event)
            except KeyboardInterrupt:
                is_interrupted = True
                print("Stopping, once the steps that have begun are done.", flush=True)
    if is_interrupted:
        raise Interrupted(
            "the stack has all that was done, and the next command goes on from there"
        )
    result.result()


def _is_left_behind(message: str) -> bool:
    """Whether each lock is that of a process on this machine which has ended, as with a kernel."""
    owners = re.findall(r"created by .*@(\S+) \(pid (\d+)\)", message)
    gone = (host == socket.gethostname() and is_gone(int(pid)) for host, pid in owners)
    return os.name == "posix" and bool(owners) and all(gone)


def _login() -> str | None:
    file = Path(os.environ.get("PULUMI_HOME") or Path.home() / ".pulumi", "credentials.json")
    current: str | None = json.loads(text_of(file)).get("current") if file.is_file() else None
    return current or ("https://api.pulumi.com" if "PULUMI_ACCESS_TOKEN" in os.environ else None)
