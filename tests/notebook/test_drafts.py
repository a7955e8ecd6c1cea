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


def test_the_tour_gives_the_same_output_twice_in_one_kernel():
    notebook = nbformat.read(EXAMPLES / "tour.ipynb", as_version=4)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    asked = "get_ipython().object_inspect_text('spec.holder_identity')"
    notebook.cells = [*code, *copy.deepcopy(code), nbformat.v4.new_code_cell(asked)]
    NotebookClient(notebook, timeout=120, coalesce_streams=True).execute()
    *outputs, (inspected,) = map(shown, notebook.cells)
    assert outputs[: len(code)] == outputs[len(code) :]

    (lease,), (helped,), (error,), (page,), (probe,), (rendered,), deployed = outputs[: len(code)]
    assert lease["text/plain"] == LEASE
    assert '<span style="color' in lease["text/html"]
    assert html.unescape(re.sub("<.*?>", "", lease["text/html"])).strip() == LEASE
    assert "identity of the holder" in helped
    assert "identity of the holder" in inspected["text/plain"]
    assert re.search(r'2 problems\n  cell:4  .*"512Mi".*\n  cell:5  ', error)
    assert "&lt;script&gt;" in page["text/html"]
    assert set(re.findall(r"<(\w+)", page["text/html"])) == {"pre", "span"}
    assert "token: '[secret]'" in page["text/plain"]
    assert "do-not-show" not in str(page)
    assert "periodSeconds: 5" in probe["text/plain"]
    assert "replicas: 3" in rendered
    assert deployed == []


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
