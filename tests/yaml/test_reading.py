import json

import pytest

from pulumi_k8s_dsl import InvalidValue
from pulumi_k8s_dsl._model.yaml import documents
from pulumi_k8s_dsl._model.yaml.documents import read_documents, read_paths

from ..convert.dialect import HEAD, READINGS

JSON = '{"apiVersion": "v1", "kind": "A"}'


def read(text):
    return list(read_documents(text, "in.yaml"))


def refusal(text):
    with pytest.raises(InvalidValue) as caught:
        read(text)
    return str(caught.value)


@pytest.mark.parametrize(("text", "expected"), READINGS.values(), ids=READINGS)
def test_values_are_read_as_kubectl_reads_them(text, expected):
    (document,) = read(HEAD + text)
    assert repr(document.value["x"]) == repr(expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"---\n# nothing\n---\nnull\n---\n{HEAD}---\n", [("Kiln", 6)]),
        (f"\ufeff{HEAD}---\n\ufeff{HEAD}", [("Kiln", 1), ("Kiln", 4)]),
        (f"\ufeff{JSON}{JSON}\n\n\t{JSON}", [("A", 1), ("A", 1), ("A", 3)]),
        (f"{JSON}\n---\n{HEAD}", [("A", 1), ("Kiln", 3)]),
        ("{\n  apiVersion: v1,\n  kind: A, # why\n}", [("A", 1)]),
        (f"apiVersion: v1\nkind: List\nitems:\n- {JSON}\n- {JSON}", [("A", 4), ("A", 5)]),
        ("apiVersion: v1\nkind: PodList\nitems:\n- metadata: {}", [("Pod", 4)]),
        ("apiVersion: v1\nkind: List\nitems: null", []),
        ("apiVersion: a/v1\nkind: AllowList\nspec: {}", [("AllowList", 1)]),
    ],
)
def test_each_object_is_found_with_its_line(text, expected):
    assert [(found.value["kind"], found.line) for found in read(text)] == expected


def test_json_keeps_the_escapes_that_yaml_lacks():
    (document,) = read(r'{"apiVersion": "v1", "kind": "A", "x": ["\ud83d\ude00", "\ud83d", 1.0]}')
    assert repr(document.value["x"]) == repr(["\U0001f600", "\ufffd", 1])


def test_an_alias_is_a_copy():
    (document,) = read(HEAD + "a: &a {b: []}\nc: *a")
    document.value["a"]["b"].append(1)
    assert document.value["c"] == {"b": []}


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("apiVersion: v1\n", "in.yaml:1  not a manifest: it has no kind"),
        (f"{HEAD}---\nkind: A\n", "in.yaml:4  not a manifest: it has no apiVersion"),
        ("apiVersion: 1\nkind: A\n", "in.yaml:1  not a manifest: its apiVersion is not a string"),
        ("- hunter2\n", "in.yaml:1  not a manifest: expected a mapping"),
        ("hunter2\n", "in.yaml:1  not a manifest: expected a mapping"),
        ("apiVersion: v1\nkind: List\nitems:\n- a: hunter2", "in.yaml:4  not a manifest"),
        (f"{HEAD}x: hunter2: b\n", "in.yaml:3  not valid YAML"),
        (f"{HEAD}x:\n\ta: hunter2\n", "in.yaml:4  is indented with a tab"),
        ("apiVersion:\xa0v1\nkind: hunter2\n", "in.yaml:1  has a no-break space"),
        (f"```yaml\n{HEAD}```\n", "in.yaml:1  is a Markdown fence"),
        ('{\n  // hunter2\n  "kind": "A"\n}', "in.yaml:2  has a comment"),
        (f"{HEAD}x: hunter2\x00\n", "in.yaml:3  not valid YAML"),
        (f"{HEAD}x: *hunter2\n", "in.yaml:3  an alias has no anchor"),
        (f"{HEAD}x: &a 1\n---\n{HEAD}x: *a\n", "in.yaml:7  an alias has no anchor"),
        (f"{HEAD}x: &a [*a]\n", "in.yaml:3  an anchor contains itself"),
        (f"{HEAD}x: !!int hunter2\n", "in.yaml:3  the value does not fit its tag"),
        (f"{HEAD}x: .inf\n", "in.yaml:3  JSON has no infinity"),
        (f"{HEAD}x: {{~: hunter2}}\n", "in.yaml:3  a key must be a string"),
        (f"{HEAD}x: {{<<: hunter2}}\n", "in.yaml:3  a merge key"),
        (f'{JSON}\n{JSON}\n{{"a" "hunter2"}}', "in.yaml:3  not valid JSON"),
    ],
)
def test_a_refusal_has_the_line_and_the_cause_but_not_the_value(text, start):
    assert refusal(text).startswith(start)
    assert "hunter2" not in refusal(text)


@pytest.mark.parametrize("line", ["name: {{ .Values.name }}", "{{- if .Values.on }}"])
def test_an_unrendered_template_is_refused_with_its_line(line):
    message = refusal(f"{HEAD}{line}\n")
    assert message.startswith("in.yaml:3  ")
    assert "helm template" in message


def test_a_template_in_a_string_is_not_blamed_for_a_fault_elsewhere():
    assert "template" not in refusal(HEAD + "a: |\n  {{ .Labels }}\nb: 1\nc: d: e\n")


@pytest.mark.parametrize("start", [HEAD + "x: ", JSON[:-1] + ', "x": '], ids=["yaml", "json"])
def test_nesting_stops_at_100_levels(start):
    def nested(levels):
        return start + "[" * (levels - 1) + "]" * (levels - 1) + "}" * start.startswith("{")

    assert len(read(nested(100))) == 1
    assert "deeper than 100 levels" in refusal(nested(101))
    assert "nest" in refusal(nested(200_000))  # libyaml may see it first


def test_aliases_cannot_nest_past_the_limit():
    text = f"{HEAD}a: &a {'[' * 60}{']' * 60}\nb: {'[' * 60}*a{']' * 60}"
    assert refusal(text) == "in.yaml:4  nests deeper than 100 levels"


@pytest.mark.parametrize(("seed", "levels"), [("x", 9), ("x" * 1_000_000, 2)], ids=["many", "long"])
def test_aliases_cannot_expand_without_bound(seed, levels):
    lines = [f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 10)}]" for n in range(levels)]
    assert "aliases expand to more than" in refusal("\n".join([f"{HEAD}a0: &a0 {seed}", *lines]))


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    with (tmp_path / "big.yaml").open("wb") as file:
        file.truncate(documents.MAX_FILE_BYTES + 1)
    with pytest.raises(InvalidValue, match=r"big\.yaml  is larger than 64 MiB"):
        list(read_paths([str(tmp_path)]))


def test_a_file_that_is_not_utf_8_is_refused_with_its_line(tmp_path):
    (tmp_path / "old.yaml").write_bytes(f"{HEAD}x: café".encode("latin-1"))
    with pytest.raises(InvalidValue, match=r"old\.yaml:3  not UTF-8"):
        list(read_paths([str(tmp_path)]))


def test_a_folder_gives_its_manifests_in_sorted_order_without_hidden_ones(tmp_path):
    for name in ["b.yml", "a/z.json", "c.YAML", "notes.md", ".github/ci.yaml", ".lint.yaml"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(json.dumps({"apiVersion": "v1", "kind": name}))
    kinds = [found.value["kind"] for found in read_paths([str(tmp_path)])]
    assert kinds == ["a/z.json", "b.yml", "c.YAML"]
