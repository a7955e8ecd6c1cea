"""No string, key or file name becomes code."""

import json

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from pulumi_k8s_dsl._model.yaml.documents import read_documents
from pulumi_k8s_dsl._tools.convert import convert

from .support import assert_ruff_accepts, converted, crd, manifest, pod, rendered

ATTACK = '")\nraise SystemExit #'
PIECES = [
    *('"', "'", '"""', "'''", "\\", "\n", "\n\n\n\n", "\r", "\t", " \n", "\0", "\x0c", "\u2028"),
    *("{x}", "${X}", "#", "class", "self", "None", "__debug__", "ﬁ", "\u202e", "宽", "e\u0301"),
    *("x" * 30, ATTACK),
]
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=5), max_size=6).map("".join)
numbers = st.integers(-(2**53), 2**53) | st.floats(-1e9, 1e9) | st.just(1e21)
data = st.recursive(
    texts | numbers | st.booleans() | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=6,
)


def everywhere(key, text, value):
    name = f"n{text}"
    metadata = {"namespace": name, "labels": {key: text}, "annotations": {key: text}}
    return [
        manifest("Namespace", name),
        manifest("ConfigMap", name, metadata=metadata, data={key: text}),
        manifest(f"K{key}", name, f"g{text}/v1", metadata, spec={key: value}) | {f"x{key}": text},
        pod(args=[text], env=[{"name": key, "value": text}], **{f"x{key}": value}),
        crd({"type": "object", "properties": {key: {"description": text, "default": [value]}}}),
    ]


@pytest.mark.long
def test_any_string_and_key_round_trips_as_formatted_code(tmp_path):
    programs = []

    @seed(5)
    @settings(max_examples=100, deadline=None, database=None)
    @given(texts, texts, data)
    def check(key, text, value):
        sources = everywhere(key, text, value)
        programs.append(converted(*sources).code)
        assert rendered(programs[-1]) == sources

    check()
    for number, code in enumerate(programs):
        (tmp_path / f"program_{number}.py").write_text(code, "utf-8")
    assert_ruff_accepts(tmp_path, ".")


def test_a_file_name_only_ever_lends_its_words_to_a_function():
    sources = [manifest("ConfigMap", f"c{number}") for number in range(200)]
    code = convert(read_documents("".join(map(json.dumps, sources)), f"{ATTACK}.yaml")).code
    assert "def create_raise_system_exit() -> None:" in code
    assert rendered(code) == sources
