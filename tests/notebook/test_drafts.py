"""Builders in Jupyter and in IPython."""

import copy
import html
import pydoc
import re
import sys

import nbformat
import pytest
from IPython.lib.pretty import pretty
from nbclient import NotebookClient

import pulumi_k8s_dsl as k

from ..support import EXAMPLES, python

LEASE = """\
# Lease "scheduler" (not deployed)
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  name: scheduler
  labels:
    app: scheduler
  namespace: kube-system
spec:
  holderIdentity: node-1
  leaseDurationSeconds: 15"""


def shown(cell):
    return [output.get("data") or output["text"] for output in cell.outputs]


def test_the_tour_runs_with_no_cluster_and_each_cell_can_run_again(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")  # or it would deploy
    monkeypatch.chdir(tmp_path)
    notebook = nbformat.read(EXAMPLES / "tour.ipynb", as_version=4)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    asked = "get_ipython().object_inspect_text('spec.holder_identity')"
    notebook.cells = [
        *(copy.deepcopy(c) for c in code for _ in "12"),
        nbformat.v4.new_code_cell(asked),
    ]
    NotebookClient(notebook, timeout=120, coalesce_streams=True).execute()
    *outputs, (inspected,) = map(shown, notebook.cells)
    first, again = (re.sub(r"cell \d+", "", str(outputs[start::2])) for start in (0, 1))
    assert first == again

    (lease,), (helped,), (error,), (page,), (probe,), _, (stack,), (deployed,), *_ = outputs[::2]
    assert lease["text/plain"] == LEASE
    assert '<span style="color' in lease["text/html"]
    assert html.unescape(re.sub("<.*?>", "", lease["text/html"])).strip() == LEASE
    assert "identity of the holder" in helped
    assert "identity of the holder" in inspected["text/plain"]
    assert re.search(r'2 problems\n  cell 5, line 4  .*"512Mi".*\n  cell 5, line 5  ', error)
    assert "&lt;script&gt;" in page["text/html"]
    assert set(re.findall(r"<(\w+)", page["text/html"])) == {"pre", "span"}
    assert "token: '[secret]'" in page["text/plain"]
    assert "do-not-show" not in str(page)
    assert "periodSeconds: 5" in probe["text/plain"]
    assert "No findings." in stack["text/markdown"] and "n2 --> n1" in stack["text/markdown"]
    assert "nothing is deployed" in deployed and not [*tmp_path.iterdir()]


@pytest.mark.parametrize("terminal", [True, False])
def test_ipython_shows_yaml_in_colour_only_on_a_terminal(monkeypatch, terminal):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    text = pretty(k.secret("db", string_data={"password": "hunter2"}))
    assert ("\x1b[" in text) == terminal
    assert "  password: '[secret]'" in re.sub(r"\x1b\[[\d;]*m", "", text)


def test_completion_offers_fields_and_no_internals():
    shared = {"apply", "build", "extra_fields", "to_dict", "to_yaml"}
    own = {"api_version", "kind", "metadata", "spec", "create", "opts", "resource"}
    assert set(dir(k.lease("x"))) == shared | own
    assert set(dir(k.job("x"))) == shared | own | {"pod"}
    assert set(dir(k.job("x").pod().os())) == shared | {"name"}


def test_help_gives_a_fields_type_and_description():
    text = pydoc.render_doc(k.deployment("x").spec().replicas)
    assert "replicas: integer" in text
    assert "desired pods" in text


def test_ipython_is_not_needed():
    program = "import pulumi_k8s_dsl as k; print(k.lease('x').create().to_yaml())"
    done = python("-c", f"import sys; sys.modules.update(IPython=None, pygments=None); {program}")
    assert "kind: Lease" in done.stdout
