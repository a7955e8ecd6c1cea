"""The `--crds` of `check` and `explain`."""

import argparse
from pathlib import Path


def add_crds_option(parser: argparse.ArgumentParser) -> None:
    summary = "a package from `generate`, or a file or a folder with CRDs; may be repeated"
    parser.add_argument(
        "--crds", action="append", type=Path, default=[], metavar="PATH", help=summary
    )
