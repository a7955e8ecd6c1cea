"""Builds the package. A wheel's stubs get the SDK's descriptions, which are never committed."""

import configparser
import os
import subprocess
import sys
from typing import Any

from setuptools.build_meta import *  # noqa: F403
from setuptools.command.build_py import build_py


def get_requires_for_build_wheel(config_settings: Any = None) -> list[str]:  # type: ignore[no-redef]
    """The SDK that `api` was generated from. An editable install does without."""
    settings = configparser.ConfigParser()
    settings.read("setup.cfg")
    pinned = settings["options.extras_require"]["dev"].split()
    needed = settings["options"]["install_requires"].split()
    return [*needed, *(name for name in pinned if name.startswith("pulumi"))]


class BuildPy(build_py):
    def run(self) -> None:
        super().run()
        if not self.editable_mode:
            folder = os.path.join(self.build_lib, "pulumi_k8s_dsl", "api")
            subprocess.run([sys.executable, "-B", "-m", "maintenance.hover", folder], check=True)
