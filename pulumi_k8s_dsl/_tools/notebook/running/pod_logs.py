"""Prints the logs of pods."""

from __future__ import annotations

import queue
import re
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from ...._model.base.call_sites import call_site
from ...._model.base.errors import InvalidValue
from ...._model.base.messages import quoted, some_of
from ...._model.values.identity import name_of
from ...._model.values.special import Body
from ...._model.values.traces import Traces
from ...output.table import printable
from .connection import Connection
from .readiness import containers_of, troubles_of

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


class Logs:
    """Each stream has a thread, and only the caller's thread prints."""

    def __init__(self, traces: Traces, has_prefix: bool) -> None:
        self._traces, self._has_prefix = traces, has_prefix
        self._lines = queue.SimpleQueue[str | None]()
        self._streams: list[Any] = []
        self._open = 0

    def add(self, connection: Connection, pod: Body, container: str, **options: Any) -> None:
        prefix = f"[{name_of(pod)} {container}] " if self._has_prefix else ""
        self._streams.append(stream := connection.log(pod, container, **options))
        self._open += 1
        threading.Thread(target=self._read, args=(stream, prefix), daemon=True).start()

    def _read(self, stream: Any, prefix: str) -> None:
        try:
            for line in stream:
                self._lines.put(prefix + line.decode(errors="replace"))
        except Exception as error:
            self._lines.put(f"{prefix}the log broke off ({type(error).__name__})")
        finally:
            self._lines.put(None)

    def say(self, text: str) -> None:
        # A colour could cut a secret in two, and other control characters could hide text.
        line = self._traces.masked_in(_COLOUR.sub("", text).rstrip("\r\n"))
        print(printable(line.expandtabs()), flush=True)

    def print_until_the_end(self) -> None:
        while self._open:
            self.print_for(1)

    def print_for(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        with suppress(queue.Empty):
            while (left := end - time.monotonic()) > 0:
                if (line := self._lines.get(timeout=left)) is not None:
                    self.say(line)
                    continue
                self._open -= 1
                if not self._open:
                    return

    def close(self) -> None:
        for stream in self._streams:
            with suppress(Exception):  # it has ended, or its client is too old to be woken
                stream.shutdown()


def started_containers(pod: Body) -> Iterator[str]:
    """Those that have a log. One that waits to restart has that of its last run."""
    for state in containers_of(pod):
        if state.get("state", {}).keys() - {"waiting"} or state.get("lastState"):
            yield state["name"]


def print_logs(
    pods: Sequence[tuple[Connection, Body]],
    traces: Traces,
    container: str | None,
    tail: int | None,
    follow: bool,
) -> None:
    every = [
        c["name"]
        for _, pod in pods
        for f in ("initContainers", "containers")
        for c in pod["spec"].get(f, ())
    ]
    if container is not None and container not in every:
        message = f"no container {quoted(container)}; there are: {some_of(sorted({*every}))}"
        raise InvalidValue(f"{call_site()}  logs: {message}")
    logs = Logs(traces, has_prefix=len([name for name in every if container in (None, name)]) > 1)
    try:
        for connection, pod in pods:
            started = [name for name in started_containers(pod) if container in (None, name)]
            if not started:
                logs.say("; ".join([f"{name_of(pod)} has not started", *troubles_of(pod)]))
            for name in started:
                logs.add(connection, pod, name, tail_lines=tail, follow=follow)
                if not follow:
                    logs.print_until_the_end()
        logs.print_until_the_end()
    except KeyboardInterrupt:  # which is how one stops following
        if not follow:
            raise
    finally:
        logs.close()
