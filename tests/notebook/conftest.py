import pulumi
import pytest

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl._dsl.runs.run import Draft


@pytest.fixture
def stack(tmp_path, monkeypatch, capsys):
    """A notebook with no Pulumi CLI, which ends with the test."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Draft, "keeper", None)
    monkeypatch.setenv("PULUMI_HOME", str(tmp_path / "home"))
    for name in ("PULUMI_BACKEND_URL", "PULUMI_ACCESS_TOKEN"):
        monkeypatch.delenv(name, raising=False)
    yield k.notebook("stack", project="project")
    pulumi.runtime.settings.ROOT.set(None)
    pulumi.runtime.set_all_config({}, [])
