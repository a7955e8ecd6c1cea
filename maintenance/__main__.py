"""`python -m maintenance [--check]`: write the generated files, or compare them."""

import argparse
import subprocess
import sys

from .built_in import LINE_LENGTH, PROJECT, generated_files

_API = PROJECT / "pulumi_k8s_dsl" / "api"


def _formatted(name: str, text: str) -> str:
    if not name.endswith((".py", ".pyi")):
        return text
    ruff = [sys.executable, "-m", "ruff", "format", "--isolated", f"--line-length={LINE_LENGTH}"]
    return subprocess.check_output([*ruff, "--stdin-filename", name], input=text, encoding="utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if a file is not current")
    check = parser.parse_args().check
    wanted = {PROJECT / name: _formatted(name, text) for name, text in generated_files().items()}
    present = {path for path in _API.rglob("*") if path.suffix in (".json", ".py", ".pyi", ".toml")}
    stale = sorted(
        path
        for path in present | wanted.keys()
        if not path.exists() or path.read_text("utf-8") != wanted.get(path)
    )
    for path in stale:
        if check:
            print(f"{path} is not current; run `make generate`", file=sys.stderr)
        elif path in wanted:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(wanted[path], "utf-8", newline="\n")
        else:
            path.unlink()
    return 1 if check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
