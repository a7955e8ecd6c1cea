import os
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest

from .engine import Stack, environment
from .server import LATEST, running


@pytest.fixture(scope="session")
def cluster_at():
    """Gives the server of a version, started on first use and shared by the session."""
    with ExitStack() as servers:
        yield cache(lambda version: servers.enter_context(running(version)))


@pytest.fixture(scope="session")
def cluster(cluster_at):
    return cluster_at(LATEST)


@pytest.fixture(scope="session")
def pulumi_env():
    with environment() as env:
        yield env


@pytest.fixture
def stack(tmp_path, pulumi_env, cluster):
    return Stack(tmp_path / "app", pulumi_env, cluster)


@pytest.fixture(scope="session")
def corpus():
    folder = os.environ.get("K8S_DSL_CORPUS")
    if not folder:
        pytest.skip("K8S_DSL_CORPUS does not name a folder of manifests")
    assert Path(folder).is_dir(), f"K8S_DSL_CORPUS is {folder}, which is not a folder"
    return Path(folder)
