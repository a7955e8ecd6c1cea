"""The Python in the docs runs, and the YAML that follows a snippet is what it renders."""

import re
import shutil
import sys
import textwrap

import pytest

from pulumi_k8s_dsl.testing import render

from .support import EXAMPLES, ROOT, documents

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_snippets_run(page, tmp_path, monkeypatch):
    shutil.copytree(EXAMPLES / "custom_resources" / "kilns", tmp_path / "kilns")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(ROOT)
    namespace = {"__name__": "__main__"}
    text = page.read_text("utf-8")
    for found in re.finditer(r"```python\n(.*?)```(?:\s*```yaml\n(.*?)```)?", text, re.DOTALL):
        above = "\n" * text.count("\n", 0, found.start(1))
        code = compile(above + textwrap.dedent(found[1]), page, "exec")
        if found[2] or "pulumi_kubernetes" in found[1]:  # these need an engine
            manifests = render(lambda code=code: exec(code, namespace))
            assert manifests == documents(found[2]) if found[2] else manifests
        else:
            exec(code, namespace)
    for name in [name for name in sys.modules if name.partition(".")[0] == "kilns"]:
        del sys.modules[name]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
