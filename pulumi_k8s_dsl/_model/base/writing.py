"""Writes a command's output, all of it or none."""

import contextlib
import os
import re
import shutil
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path

SIGNATURE = "# Written by `pulumi-k8s-dsl "


def write_files(
    texts: Mapping[Path, str | bytes], check: Callable[[], None] = lambda: None
) -> None:
    """Old files are replaced only once all of the new ones are on the disk.

    `check` may still refuse then. It comes last, so that nobody can edit a file after it.
    """
    drafts: dict[Path, Path] = {}
    for folder in {path.resolve().parent for path in texts}:
        _remove_litter(folder)
    try:
        for path, text in texts.items():
            content = text.encode() if isinstance(text, str) else text
            if path.exists() and not path.is_file():  # such as /dev/stdout
                path.write_bytes(content)
                continue
            target = path.resolve()
            target.parent.mkdir(parents=True, exist_ok=True)
            draft = drafts[target] = target.with_name(f".{os.getpid()}-{len(drafts)}.tmp")
            draft.write_bytes(content)
            if target.exists():
                shutil.copymode(target, draft)
        check()
    except BaseException as error:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
        if isinstance(error, OSError):
            raise OSError(f"cannot write {path}: {error.strerror}; nothing is changed") from None
        raise
    for target, draft in drafts.items():
        draft.replace(target)


def _remove_litter(folder: Path) -> None:
    """The drafts of a run that was killed."""
    for draft in folder.glob(".*.tmp"):
        found = re.fullmatch(r"\.([0-9]{1,9})-[0-9]+\.tmp", draft.name)
        if found and is_gone(int(found[1])):
            with contextlib.suppress(OSError):
                draft.unlink()


def is_gone(process: int) -> bool:
    if os.name != "posix" or process == os.getpid():  # on Windows, `kill` cannot just ask
        return True
    try:
        os.kill(process, 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False


def signed(text: str, command: str, name: str = "") -> str:
    """With a first line by which `command` can tell that the file is its own, and unchanged.

    With a `name`, a copy under another name is not.
    """
    return f"{SIGNATURE}{command}` ({zlib.crc32((name + text).encode()):08x}).\n{text}"


def text_of(path: Path) -> str:
    """However an editor or git has saved it."""
    return path.read_text("utf-8-sig", errors="replace")


def is_signed(text: str, command: str, name: str = "") -> bool:
    return text == signed(text.partition("\n")[2], command, name)
