import json

import pytest

from ..convert.dialect import HEAD, READINGS

pytestmark = pytest.mark.cluster


@pytest.mark.parametrize(("text", "expected"), READINGS.values(), ids=READINGS)
def test_the_table_of_readings_is_what_kubectl_reads(server, text, expected):
    unchanged = ["patch", "--local", "--type=json", "-p[]", "-ojson", "-f-"]
    read = json.loads(server.kubectl(*unchanged, input=HEAD + text))["x"]
    assert json.dumps(read, sort_keys=True) == json.dumps(expected, sort_keys=True)
