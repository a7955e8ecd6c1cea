"""kubectl reads what we write as the same values."""

import json
import random

import pytest

import pulumi_k8s_dsl as k

pytestmark = pytest.mark.cluster

WORDS = [
    *(
        "off",
        "n",
        "Y",
        "yes",
        "True",
        "null",
        "~",
        "",
        "=",
        "<<",
        "---",
        "...",
        "- a",
        "a: b",
        "#a",
    ),
    *(
        "1e3",
        "0o644",
        "0644",
        "09",
        "1_000",
        "0x1F",
        "0b11",
        "+1",
        ".5",
        "1.",
        ".inf",
        "-.Inf",
        ".NaN",
    ),
    *("22:22", "2031-04-05", "2031-04-05T06:07:08Z", "250m", "1Gi", "0x1p-2", "1__"),
    *(" a", "a ", "a\n", "\na", "a\n\n", " a\nb", "a\r\nb", "\ta\nb", "a\n---\nb", "a \nb", "\x85"),
    *("\u2028", "\ufeff", "\x00", "\x7f", "é😀", "{{ a }}", "'", '"', "\\", "a" * 200 + " b" * 200),
]


def test_kubectl_reads_back_any_string_key_and_number(server):
    choose = random.Random(1).choices
    texts = [*WORDS, *("".join(choose("0123456789._+-:eExobn \n#", k=n % 6)) for n in range(3000))]
    spec = {
        "texts": texts,
        "keys": dict.fromkeys(texts, 1),
        "numbers": [0, -1, 2**53, 0.5, 1e-7, 1e22, True, None],
    }
    text = k.custom_resource("x", "demo.example/v1", "Kiln", spec=spec).to_yaml()
    read = server.kubectl("label", "--local", "-f", "-", "a=b", "-o", "json", input=text)
    assert json.loads(read)["spec"] == spec
    assert list(map(type, json.loads(read)["spec"]["numbers"][:4])) == [int, int, int, float]
