"""Finding a project and its stack. tests/cluster/test_config.py has the CLI judge the values."""

import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.testing import render

from ..support import write

PROGRAM = """
    import pulumi, pulumi_k8s_dsl as k
    where = f"{pulumi.get_organization()}/{pulumi.get_project()}/{pulumi.get_stack()}"
    k.config_map("x", data={"where": where, "value": pulumi.Config().get("value")}).create()
"""


@pytest.fixture
def project(tmp_path):
    write(tmp_path / "Pulumi.yaml", "name: app\nruntime: python")
    write(tmp_path / "__main__.py", PROGRAM)
    return tmp_path


def data(path, stack):
    with warnings.catch_warnings():
        warnings.simplefilter("error", k.DslWarning)
        return render(path, stack=stack)[0]["data"]


@pytest.mark.parametrize(
    ("written", "passed"),
    [
        ("{country: no, at: 22:30}", '{"at":"22:30","country":"no"}'),
        ("1.10", "1.1"),
        ("0o17", "15"),
        ("~", ""),
        ("2001-01-02", "2001-01-02 00:00:00 +0000 UTC"),
        ("[True, {secure: abc}]", '[true,"[unknown]"]'),
    ],
)
def test_values_are_those_that_the_cli_passes(project, written, passed):
    write(project / "Pulumi.dev.yaml", f"\nconfig:\n  app:value: {written}")
    assert data(project, "dev")["value"] == passed


@pytest.mark.parametrize("stack", ["acme/dev", "acme/app/dev"])
def test_a_stack_may_name_its_organization(project, stack):
    write(project / "Pulumi.dev.yaml", "config: {value: a}")
    assert data(project, stack) == {"where": "acme/app/dev", "value": "a"}


@pytest.mark.parametrize("key", ["stackConfigDir", "config"])
def test_stack_files_may_have_a_folder_of_their_own(project, key):
    write(project / "Pulumi.yaml", f"name: app\nruntime: python\n{key}: stacks")
    write(project / "stacks" / "Pulumi.dev.yaml", "config: {value: a}")
    assert data(project, "dev")["value"] == "a"


def test_a_program_below_the_project_file_belongs_to_it(project):
    write(project / "Pulumi.dev.yaml", "config: {value: a}")
    assert data(write(project / "src" / "main.py", PROGRAM), "dev")["value"] == "a"


def test_a_stack_that_is_not_there_and_an_environment_get_a_warning(project):
    write(project / "Pulumi.prod.yaml", "environment: [shared]\nconfig: {value: a}")
    with pytest.warns(k.DslWarning, match=r"no Pulumi\.prd\.yaml.*there are: prod") as caught:
        render(project, stack="prd")
    assert caught[0].filename == __file__
    with pytest.warns(k.DslWarning, match=r"environment that Pulumi\.prod\.yaml imports"):
        assert render(project, stack="prod")[0]["data"]["value"] == "a"


def test_a_relative_path_works_from_several_threads(tmp_path, monkeypatch):
    write(tmp_path / "app" / "main.py", PROGRAM + "    import time; time.sleep(0.01)")
    monkeypatch.chdir(tmp_path)
    with ThreadPoolExecutor(3) as threads:
        assert list(map(len, threads.map(render, ["app/main.py"] * 9))) == [1] * 9
