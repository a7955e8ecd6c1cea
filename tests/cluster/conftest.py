import os
import re
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest

from ..notebook.kernel import FIRST, kernel_in
from .engine import Stack, environment
from .server import LATEST, running, running_cluster


@pytest.fixture(scope="session")
def server_at():
    """Gives the bare server of a version, started on first use and shared by the session."""
    with ExitStack() as servers:
        yield cache(lambda version: servers.enter_context(running(version)))


@pytest.fixture(scope="session")
def server(server_at):
    return server_at(LATEST)


@pytest.fixture(scope="session")
def cluster():
    with running_cluster() as started:
        yield started


@pytest.fixture
def namespace(cluster, request):
    """A new one, with the test's name in it."""
    name = re.sub("[^a-z0-9]+", "-", request.node.name.lower())[5:35].strip("-")
    return cluster.create_namespace(name)


@pytest.fixture(scope="session")
def pulumi_env():
    with environment() as env:
        yield env


@pytest.fixture
def placed(stack, namespace):
    """A stack whose objects go to a new namespace, unless they name another."""
    stack.namespace = namespace
    stack.env["NAMESPACE"] = namespace
    stack.pulumi("config", "set", "kubernetes:namespace", namespace)
    return stack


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


@pytest.fixture
def notebook(tmp_path, pulumi_env, cluster, namespace):
    """Starts a kernel, and runs the first cell. All of one test share a backend."""

    def start(folder=tmp_path, arguments="", **more):
        Path(folder).mkdir(exist_ok=True)
        env = pulumi_env | {"KUBECONFIG": cluster.kubeconfig, "NAMESPACE": namespace}
        env |= {"PULUMI_BACKEND_URL": f"file://{tmp_path}/state", **more}
        kernel = kernels.enter_context(kernel_in(folder, env))
        kernel.run(FIRST % arguments)
        return kernel

    with ExitStack() as kernels:
        yield start
