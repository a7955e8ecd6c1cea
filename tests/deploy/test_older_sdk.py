"""What the installed SDK lacks is an error that names the version to install."""

import re

import pytest

from ..support import ROOT, cli, under_engine, write
from .test_dependencies import program_file

INSTALL = "; install pulumi-kubernetes 4.34.2"
# The first line of each program takes the part away from the newest SDK.
LACKING = {
    "import pulumi_kubernetes.storage.v1 as v1; v1.CSINode; "
    "vars(v1).pop('VolumeAttributesClass', None)\n"
    "k.volume_attributes_class('a', driver_name='a', parameters={'a': 'b'}).create()": (
        f"has no storage.v1.VolumeAttributesClass{INSTALL}"
    ),
    "import sys; sys.modules['pulumi_kubernetes.resource.v1'] = None\n"
    "k.device_class.get('a', 'a')": f"has no resource.v1.DeviceClass{INSTALL}",
    "import pulumi_kubernetes as s; s.Provider = type('P', (), {'__init__': lambda self: None})\n"
    "k.provider('a', enable_patch_force=True).create()": (
        f'has no argument enable_patch_force for Provider "a"{INSTALL}'
    ),
    "from pulumi_k8s_dsl._dsl.builders import options; options.SDK_OPTIONS = ()\n"
    "k.lease('a').opts(state_migrations=print)": "no such option; install pulumi 3.264.0 or newer",
}


@pytest.mark.parametrize(
    ("program", "says"), LACKING.items(), ids=["kind", "module", "argument", "option"]
)
def test_what_the_sdk_lacks_is_an_error_at_its_line(tmp_path, program, says):
    done = under_engine(program_file(tmp_path, program))
    assert done.returncode == 1 and "app.py:4  " in done.stderr and says in done.stderr


def test_the_floors_are_releases_that_lose_nothing():
    """Before 4.29 a create overwrites, and before 4.30 a release loses the nulls in its values.
    Before 3.235 a transform loses each key that starts with `__`."""
    required = (ROOT / "setup.cfg").read_text()
    floors = dict(re.findall(r"(?m)^ +(pulumi[\w-]*)>=([\d.]+),", required))
    assert floors == {"pulumi": "3.235.0", "pulumi-kubernetes": "4.30.0"}


def test_a_field_that_an_older_sdk_demands_may_be_left_out(tmp_path):
    program = """
        k.endpoint_slice("a", address_type="IPv4").create()
        k.controller_revision("a", data={"a": "b"}).create()
    """
    assert under_engine(program_file(tmp_path, program)).returncode == 0


def test_explain_knows_a_kind_that_the_sdk_lacks(tmp_path):
    write(
        tmp_path / "sitecustomize.py",
        "import sys\nsys.modules['pulumi_kubernetes.resource.v1'] = None",
    )
    for path in ("device_class", "device_class.spec"):
        done = cli("explain", path, env={"PYTHONPATH": str(tmp_path)})
        assert "so it has no description" in done.stdout and "Fields:" in done.stdout
