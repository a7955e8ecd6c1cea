"""Runs each program in a process of its own, so that no module of one side serves the other."""

import gc
import os
import pickle
import re
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from ..._helm.sources.running_tools import ENDING
from ..._model.base.errors import RenderError, without_warnings
from ..._model.values.special import Body
from ..._model.values.walking import mapped
from ..diff.changes import Gap
from ..inputs.programs import failure
from ..render import project
from .libraries import import_from_copy, import_from_texts
from .of_program import side_of
from .side import Side

_START = f"""
import pickle, sys
sys.path[:] = pickle.load(sys.stdin.buffer)
from {__name__} import work
work()
"""


class Task(NamedTuple):
    program: Path
    options: Mapping[str, Any]  # of its `Job`
    stands_for: tuple[Path, Path] | None = None  # its own top folder, and that of the other side
    gaps: Sequence[Gap] = ()  # what lies beside it
    sources: Mapping[str, str] = {}  # texts that take the place of files, by their real paths
    is_copy: bool = False  # of a revision


@contextmanager
def working() -> Iterator[tuple["Workers", Executor]]:
    """With two threads to wait in. After a signal too, no process and no file is left."""
    with ExitStack() as undo:
        for number in ENDING if threading.current_thread() is threading.main_thread() else ():
            before = signal.signal(number, lambda number, _: sys.exit(128 + number))
            undo.callback(signal.signal, number, before)
        workers = Workers(Path(undo.enter_context(tempfile.TemporaryDirectory())))
        threads = undo.enter_context(ThreadPoolExecutor(2))
        undo.callback(workers.end)
        yield workers, threads


class Workers:
    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        # So a set has the same order on both sides, and a worker that is killed leaves no file.
        self._env = {"PYTHONHASHSEED": "0", **os.environ, "TMPDIR": str(scratch)}
        self._running: set[subprocess.Popen[bytes]] = set()
        self._lock, self._has_ended = threading.Lock(), False

    def run(self, task: Task) -> Side:
        with self._lock:
            if self._has_ended:
                raise RenderError("it was stopped")
            process = subprocess.Popen(
                [sys.executable, "-c", _START],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=self._env,
                start_new_session=True,  # Ctrl-C is for us, and we end its tools along with it
            )
            self._running.add(process)
        assert process.stdin and process.stdout
        try:
            process.stdin.write(pickle.dumps(sys.path) + pickle.dumps(task))
            process.stdin.flush()
            result: Side | str = pickle.load(process.stdout)
        except (BrokenPipeError, EOFError, pickle.UnpicklingError):
            result = "the program ended its process"
        finally:
            _kill(process)
            self._running.discard(process)
            process.communicate()
        if isinstance(result, str):
            raise RenderError(result)
        return result

    def end(self) -> None:
        with self._lock:
            self._has_ended = True
            for process in [*self._running]:
                _kill(process)


def _kill(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        process.kill()
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)


def work() -> None:
    """The result may hold secrets, so it goes through a pipe, and never through a file."""
    task: Task = pickle.load(sys.stdin.buffer)
    orders, answer = os.dup(0), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    threading.Thread(target=_end_with_the_command, args=[orders], daemon=True).start()
    gc.set_threshold(100_000)
    result = _side(task)
    sys.stdout.flush()
    pickle.dump(result, answer)
    answer.close()


def _end_with_the_command(pipe: int) -> None:
    os.read(pipe, 1)
    os._exit(1)


def _side(task: Task) -> Side | str:
    root = project.find(task.program, None).root
    if task.is_copy and task.stands_for:
        import_from_copy(*task.stands_for[::-1])
    if task.sources:
        import_from_texts(task.sources)
    with without_warnings():  # those are for `check`
        try:
            side = side_of(task.program, whole_process=True, **task.options)
        except (Exception, SystemExit) as error:
            if task.options.get("reveal"):  # its message may quote one
                return "it fails with the real values of its secrets"
            return _moved(failure(error, root), task)
    if not task.stands_for:
        return side

    def moved(body: Body) -> Any:
        return mapped(body, lambda value: _moved(value, task) if type(value) is str else value)

    return side._replace(
        objects=[replace(record, body=moved(record.body)) for record in side.objects],
        others=[replace(record, body=moved(record.body)) for record in side.others],
        exports=moved({**side.exports}),
        gaps=[Gap(_moved(what, task), _moved(why, task)) for what, why in side.gaps],
    )


def _moved(text: str, task: Task) -> str:
    """A path that is built from `__file__` would differ only by where each side lies."""
    if not task.stands_for or str(task.stands_for[0]) not in text:
        return text
    own, other = map(str, task.stands_for)
    return re.sub(rf"(?<![\w.-]){re.escape(own)}(?![\w.-])", lambda _: other, text)
