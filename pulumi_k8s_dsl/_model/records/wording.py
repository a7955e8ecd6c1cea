"""Advice is written for a builder. This rewrites it for an object that is in YAML."""

import re

from .makers import CHART, RELEASE, Maker

_IN_YAML = {
    r'add opts\(ignore_changes="spec.replicas"\)': (
        "have your tool ignore the field, since removing it scales running pods down to one"
    ),
    r"; in a new object, pod\(labels=\.\.\.\) sets both": "",
    r"; set it with \w+\(\.\.\.\)": "",
    r"metadata\(name=\.\.\.\)": "metadata.name",
    r"base64\.b64encode": "`base64`",
    r'api_groups\(""\)': 'apiGroups: [""]',
    r"(\w+)\((type|drop)=(\S+)\)": r"\1: {\2: \3}",
    r"\b(string_data|match_labels|time_zone)\(\.\.\.\)": r"\1",
    r"(?<=needs )(\w+)=True": r"\1: true",
    r"(?<=needs )(\w+)=False": r"\1: false",
    r"(?<=did you mean )0o": "0",
}
_NAMES = (
    "string_data|match_labels|time_zone|seccomp_profile|run_as_non_root|allow_privilege_escalation"
)


def for_yaml(message: str) -> str:
    for python, yaml in _IN_YAML.items():
        message = re.sub(python, yaml, message)
    return re.sub(rf'(?<= )({_NAMES})\b(?!")', lambda name: _camel_case(name[0]), message)


def _camel_case(name: str) -> str:
    return re.sub(r"_(.)", lambda letter: letter[1].upper(), name)


def for_chart(message: str, chart: Maker) -> str:
    ways = {CHART: "a value of the chart, or its edit()", RELEASE: "a value of the chart"}
    way = ways.get(chart.token)
    return for_yaml(message) + (f" (change it with {way})" if way else "")
