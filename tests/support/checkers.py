"""mypy and pyright, as a user runs them on files outside this project."""

import json
import re
import sys
from pathlib import Path

from . import ROOT, python

_TOP = {"start": {"line": 0}}


def mypy(folder, *files):
    """The file name and line of each error."""
    flags = ["--strict", "--config-file=", "--explicit-package-bases", "--no-error-summary"]
    cache = f"--cache-dir={ROOT / '.mypy_cache' / 'as-a-user'}"
    done = python("-m", "mypy", *flags, cache, *files, cwd=folder)
    assert done.returncode in (0, 1), done.stdout + done.stderr
    errors = re.findall(r"^(.+?):(\d+): error: (.*)", done.stdout, re.MULTILINE)
    return {(Path(file).name, int(line)): message for file, line, message in errors}


def pyright(folder, *files):
    """The file name and line of each error."""
    flags = ["--outputjson", "--pythonpath", sys.executable]
    done = python("-m", "pyright", *flags, *files, cwd=folder)
    report = json.loads(done.stdout)
    assert report["summary"]["filesAnalyzed"] >= len(files)
    return {
        (Path(found["file"]).name, found.get("range", _TOP)["start"]["line"] + 1): found["message"]
        for found in report["generalDiagnostics"]
    }
