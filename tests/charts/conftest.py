import pytest

from .support import path_with_helm


@pytest.fixture(params=[pytest.param(v, marks=pytest.mark.installed) for v in ("3", "4")])
def any_helm(request, monkeypatch):
    monkeypatch.setenv("PATH", path_with_helm(request.param))
    return request.param


@pytest.fixture
def helm(monkeypatch):
    """The one that the provider has."""
    monkeypatch.setenv("PATH", path_with_helm("3"))


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("CACHE", "CONFIG", "DATA"):
        monkeypatch.setenv(f"HELM_{name}_HOME", str(tmp_path / f".helm-{name}"))
