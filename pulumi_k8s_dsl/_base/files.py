"""Writes a command's output, all of it or none."""

import os
import shutil
import zlib
from collections.abc import Mapping
from pathlib import Path


def write_files(texts: Mapping[Path, str]) -> None:
    """Old files are replaced only once all of the new ones are on the disk."""
    drafts: dict[Path, Path] = {}
    try:
        for path, text in texts.items():
            if path.exists() and not path.is_file():  # such as /dev/stdout
                path.write_text(text, "utf-8", newline="\n")
                continue
            target = path.resolve()
            target.parent.mkdir(parents=True, exist_ok=True)
            draft = drafts[target] = target.with_name(f".{os.getpid()}-{len(drafts)}.tmp")
            draft.write_text(text, "utf-8", newline="\n")
            if target.exists():
                shutil.copymode(target, draft)
    except BaseException as error:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
        if isinstance(error, OSError):
            raise OSError(f"cannot write {path}: {error.strerror}; nothing is changed") from None
        raise
    for target, draft in drafts.items():
        draft.replace(target)


def signed(text: str, command: str) -> str:
    """With a first line by which `command` can tell that the file is its own, and unchanged."""
    return f"{signature(command)} ({zlib.crc32(text.encode()):08x}).\n{text}"


def signature(command: str) -> str:
    return f"# Written by `pulumi-k8s-dsl {command}`"


def text_of(path: Path) -> str:
    """However an editor or git has saved it."""
    return path.read_text("utf-8-sig", errors="replace")


def is_signed(text: str, command: str) -> bool:
    return text == signed(text.partition("\n")[2], command)
