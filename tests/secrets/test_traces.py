import base64
import json
from urllib.parse import quote_plus

import pytest

from pulumi_k8s_dsl._model.values.traces import Traces

PASSWORD = 'p@ss "w<rd>'


@pytest.mark.parametrize(
    ("secret", "text"),
    [
        (PASSWORD, f"db://app:{PASSWORD}@db"),
        (PASSWORD, json.dumps({"a": PASSWORD})),
        (PASSWORD, r'{"a":"p@ss \"w\u003crd\u003e"}'),
        (PASSWORD, quote_plus(PASSWORD)),
        (PASSWORD, "Basic " + base64.b64encode(f"user:{PASSWORD}".encode()).decode()),
        ("aHVudGVyMg==", "is hunter2"),
        ("first line\nsecond line\n", "key: |\n  first line\n  second line"),
        (20240131, "2.0240131e+07"),
        (5432, 5432),
        (True, "tls: true"),
        ("7", "pin=7"),
        ({"token-abc": None}, "token-abc"),
    ],
)
def test_a_secret_is_recognised(secret, text):
    assert Traces([secret]).are_in(text)


@pytest.mark.parametrize(("secret", "text"), [("7", "17"), ("hunter2", "hunter3"), ("", "a")])
def test_other_text_is_not(secret, text):
    assert not Traces([secret]).are_in(text)


def test_a_common_word_may_be_there_by_chance():
    traces = Traces(["postgres", "hunter2"])
    assert not traces.are_plainly_in("postgres:16") and traces.are_plainly_in("a:hunter2")
