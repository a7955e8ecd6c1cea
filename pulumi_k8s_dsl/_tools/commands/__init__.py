"""The `pulumi-k8s-dsl` command. Each subcommand is a module with `configure` and `run`."""

import argparse
import atexit
import gc
import io
import os
import signal
import sys
from collections.abc import Sequence
from types import ModuleType

from ..._model.base.errors import DslError

_COMMANDS = {
    "render": "print the manifests of a Pulumi program, with no Pulumi CLI or cluster",
    "check": "find mistakes in programs and manifests, and in the links between their objects",
    "diff": "compare the objects of two programs, folders, files, revisions or stacks",
    "explain": "describe a kind, a chart, or one of their fields",
    "convert": "turn manifests, or the values of a chart, into a program",
    "migrate": "rewrite code of the plain SDK with builders, and prove that it sends the same",
    "generate": "write a typed package for CustomResourceDefinitions or Helm charts",
}


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:  # so the process is ours
        argv = sys.argv[1:]
        _collect_less_garbage()
    parser = argparse.ArgumentParser(prog="pulumi-k8s-dsl")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name in argv[:1]:  # load only the one that is asked for
            module = _module_of(name)
            module.configure(command)
            command.set_defaults(run=module.run, failure=getattr(module, "FAILURE", 1))
    arguments = parser.parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")
    try:
        status: int | None = arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:  # as with `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except (DslError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return int(arguments.failure)
    return status or 0


def _module_of(name: str) -> ModuleType:
    module: ModuleType
    if name == "render":
        from . import render as module
    elif name == "check":
        from . import check as module
    elif name == "diff":
        from . import diff as module
    elif name == "explain":
        from . import explain as module
    elif name == "convert":
        from . import convert as module
    elif name == "migrate":
        from . import migrate as module
    else:
        from . import generate as module
    return module


def _collect_less_garbage() -> None:
    """A command keeps its objects to the end, and searching them would take much of its time."""
    gc.set_threshold(100_000)
    # At exit these run last to first. The one search removes a program's temporary files.
    atexit.register(gc.freeze)
    atexit.register(gc.collect)
