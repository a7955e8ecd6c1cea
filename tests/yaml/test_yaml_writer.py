import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from pulumi_k8s_dsl._model.yaml.writer import to_yaml

text = st.text(st.characters(codec="utf-8")) | st.text("0123456789.:-+_eExob \n\t#'\"yn~")
scalars = (
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False)
)
data = st.recursive(
    scalars | text, lambda inner: st.lists(inner) | st.dictionaries(text, inner), max_leaves=8
)


@settings(max_examples=200, derandomize=True, database=None, deadline=None)
@given(st.dictionaries(text, data, max_size=4))
def test_any_data_reads_back_the_same(value):
    assert list(yaml.safe_load_all(to_yaml([value, value]))) == [value, value]


def test_text_that_kubectl_would_not_read_as_text_is_quoted():
    words = ["off", "n", "Y", "1e3", "0o644", "09", "1_000", "2031-04-05", "~", "", "250m", "v1"]
    assert to_yaml([words]).split("\n- ")[1:] == [
        *(f'"{word}"' for word in words[1:-2]),
        "250m",
        "v1\n",
    ]


def test_lines_are_written_as_a_block_and_the_type_comes_first():
    manifest = {"data": {"a": "one\ntwo\n"}, "kind": "ConfigMap", "apiVersion": "v1"}
    assert (
        to_yaml([manifest]) == "apiVersion: v1\nkind: ConfigMap\ndata:\n  a: |\n    one\n    two\n"
    )
