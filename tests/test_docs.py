"""The Python in the docs runs, and the YAML that follows a snippet is what it renders."""

import re
import shutil
import sys
import textwrap

import pytest

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl import rules, testing
from pulumi_k8s_dsl._tools.commands import main
from pulumi_k8s_dsl.testing import render

from .charts.support import path_with_helm
from .support import EXAMPLES, ROOT, documents

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
CONFIG = {"db-password": "YQ==", "greeting": "Hi", "host": "shop.example", "replicas": 3}
FILES = {"app.toml": "workers = 4", "prod.env": "MODE=fast"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_snippets_run(page, tmp_path, monkeypatch):
    shutil.copytree(EXAMPLES / "custom_resources" / "kilns", tmp_path / "kilns")
    for name, content in FILES.items():
        (tmp_path / name).write_text(content)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    namespace = {"__name__": "__main__"}
    text = page.read_text("utf-8")
    if "from charts import" in text:
        assert main(["generate", str(EXAMPLES / "helm_edit" / "chart"), "-o", "charts"]) == 0
    for found in re.finditer(r"```python\n(.*?)```(?:\s*```yaml\n(.*?)```)?", text, re.DOTALL):
        above = "\n" * text.count("\n", 0, found.start(1))
        code = compile(above + textwrap.dedent(found[1]), page, "exec")
        if "k.notebook(" in found[1] or page.stem == "notebooks":
            continue  # tests/cluster/test_notebook.py deploys these
        needs_an_engine = re.search(
            r"pulumi_kubernetes|pulumi\.export|= pulumi\.(Config|StackReference)", found[1]
        )
        if found[2] or needs_an_engine or page.stem == "recipes":
            manifests = render(lambda code=code: exec(code, namespace), config=CONFIG)
            assert manifests == documents(found[2]) if found[2] else manifests
            assert manifests.findings == []
        else:
            exec(code, namespace)
    for name in [name for name in sys.modules if name.partition(".")[0] in ("kilns", "charts")]:
        del sys.modules[name]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    def exists(file, anchor):
        target = page.parent / (file or page.name)
        if not (anchor and target.exists()):
            return target.exists()
        headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
        return anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]

    links = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", page.read_text("utf-8"))
    assert [link for link in links if not exists(*link)] == []


@pytest.mark.parametrize("module", [k, testing, rules], ids=lambda module: module.__name__)
def test_every_public_name_is_listed(module):
    sections = (ROOT / "docs" / "names.md").read_text("utf-8").split("\n## ")
    (section,) = [text for text in sections if text.startswith(f"`{module.__name__}`\n")]
    listed = re.findall(r"`(\w+)`", "".join(re.findall(r"(?m)^\|[^|]*", section)))
    kinds = re.findall(r"\*\*`(\w+)`", sections[-1])
    factories = {name + end for name in kinds for end in ("", "_patch", "_list")}
    assert sorted(listed) == sorted({*module.__all__} - (factories - {*listed}))


def test_every_method_of_a_notebook_is_described():
    described = re.findall(r"(?m)^\| `(\w+)\(", (ROOT / "docs" / "notebooks.md").read_text("utf-8"))
    assert sorted(described) == [name for name in dir(k.notebook) if name[0] != "_"]


@pytest.mark.installed
@pytest.mark.parametrize(
    ("page", "example"),
    [("README.md", "edit"), ("docs/charts.md", "edit"), ("docs/charts.md", "patch")],
)
def test_snippets_fit_the_charts_of_the_examples(page, example, monkeypatch):
    monkeypatch.setenv("PATH", path_with_helm("3"))
    monkeypatch.chdir(EXAMPLES / f"helm_{example}")
    snippets = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    (code,) = [text for text in snippets if "k.helm_" in text and f"{example}(" in text]
    manifests = render(lambda: exec(code, {"k": k}), expand=True, config=CONFIG)
    assert len(manifests) > 1 and manifests.findings == manifests.unknowns == []
