"""The figures for a whole stack, on whole applications that others wrote. `-s` prints them."""

import json
import random
import re
import string
from collections import Counter

import pytest

from pulumi_k8s_dsl._checks.stack.absent import absent_findings
from pulumi_k8s_dsl._checks.stack.report import check_stack
from tests.rules.cases import changed
from tests.support import cli

from .corpus import objects_in, stack_objects

pytestmark = pytest.mark.corpus

_APPLICATIONS = ["ingress-nginx/cloud", "kube-prometheus", "microservices-demo"]
_MISTAKES = 200  # in each
# Written out, so that the library's own table does not choose its exam.
_NAMES = {
    r"(configMap|configMapRef|configMapKeyRef)\.name": "ConfigMap",
    r"secret\.secretName|(secretRef|secretKeyRef)\.name": "Secret",
    r"serviceAccountName|subjects\.\d+\.name": "ServiceAccount",
    r"roleRef\.name": "Role ClusterRole",
    r"service\.name": "Service",
    r"(metadata|service|subjects\.\d+)\.namespace": "Namespace",
}
_SELECTOR = (
    r"Service\.spec\.selector\..*|(PodDisruptionBudget|NetworkPolicy)\.spec\.\w+\.matchLabels\..*"
)
_PORT = r"Service\..*targetPort|.*Probe\.\w+\.port"


def test_working_applications_have_no_finding_but_a_real_one(corpus):
    done = cli("check", "ingress-nginx", "--format", "json", cwd=corpus)
    found = [(item["file"], item["rule"]) for item in json.loads(done.stdout)]
    # That variant lists port 80 twice, which server-side apply refuses.
    assert found == [("ingress-nginx/aws/nlb-with-tls-termination/deploy.yaml", "repeated-item")]
    for name in _APPLICATIONS:
        assert cli("check", "--complete", "--no-fail-unchecked", name, cwd=corpus).returncode == 0


def _texts(value, path=()):
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(item, (*path, key))
    elif isinstance(value, str):
        yield path, value


def _slip(text, chance):
    at, letter = chance.randrange(len(text) - 1), chance.choice(string.ascii_lowercase)
    start, (a, b), end = text[:at], text[at : at + 2], text[at + 2 :]
    slipped = start + chance.choice([b, b + a, a + a + b, letter + b]) + end
    return _slip(text, chance) if slipped == text else slipped


def _mistakes(objects, chance):
    """By sort: the index of an object, and a function that gives that object with a mistake."""
    found = {}

    def add(sort, index, path, value=None):
        def make():
            return changed(objects[index], path, value or _slip(_at(objects[index], path), chance))

        found.setdefault(sort, []).append((index, make))

    labels = [
        o["spec"]["template"]["metadata"]["labels"]
        for o in objects
        if "template" in o.get("spec", ())
    ]
    for index, one in enumerate(objects):
        for path, text in _texts(one):
            dotted = ".".join(map(str, (one["kind"], *path)))
            kinds = next((k for end, k in _NAMES.items() if re.search(f"\\.({end})$", dotted)), "")
            for other, target in enumerate(objects):
                if target["kind"] in kinds.split() and target["metadata"]["name"] == text:
                    add(
                        "a slip in a namespace" if kinds == "Namespace" else "a slip in a name",
                        index,
                        path,
                    )
                    if kinds in ("ConfigMap", "Secret", "ServiceAccount", "Service"):
                        add(
                            "a target in another namespace",
                            other,
                            ("metadata", "namespace"),
                            "other",
                        )
                        add("a slip in a target's name", other, ("metadata", "name"))
            is_selector = re.fullmatch(_SELECTOR, dotted)
            selector = (
                _at(one, path[:-1])
                if is_selector
                else one["spec"].get("selector")
                if "spec" in one
                else None
            )
            hits = selector and any(selector.items() <= own.items() for own in labels)
            if is_selector and hits:
                add("a slip in a selector", index, path)
                add("a selector with another value", index, path, "frontdoor")
            if re.fullmatch(_PORT, dotted) and (hits or one["kind"] != "Service"):
                add("a port with another name", index, path, "public")
    return found


def _at(tree, path):
    for step in path:
        tree = tree[step]
    return tree


def test_seeded_mistakes_in_links_are_found(corpus):
    chance, made, found = random.Random(11), Counter(), Counter()
    for name in _APPLICATIONS:
        objects = [o for o in objects_in(corpus / name) if o["kind"] != "CustomResourceDefinition"]
        checked, mistakes = stack_objects(objects), _mistakes(objects, chance)
        assert check_stack(checked).findings == []
        for _ in range(_MISTAKES):
            sort = chance.choice(sorted(mistakes))
            index, make = chance.choice(mistakes[sort])
            (wrong,) = stack_objects([make()])
            made[sort] += 1
            found[sort] += bool(
                check_stack([*checked[:index], wrong, *checked[index + 1 :]]).findings
            )
    print("", *(f"{sort}: {found[sort]} of {made[sort]}" for sort in sorted(made)), sep="\n")
    print(f"found {found.total()} of {made.total()}")
    assert found.total() >= 0.95 * made.total()


def _targets(objects):
    """The index of each object that another one names, or that alone has a selector's pods."""
    for one in objects:
        for path, text in _texts(one):
            dotted = ".".join(map(str, (one["kind"], *path)))
            kinds = next((k for end, k in _NAMES.items() if re.search(f"\\.({end})$", dotted)), "")
            found = [
                index
                for index, other in enumerate(objects)
                if other["kind"] in kinds.split() and other["metadata"]["name"] == text
            ]
            if re.fullmatch(_SELECTOR, dotted):
                found = [
                    index
                    for index, other in enumerate(objects)
                    if "template" in other.get("spec", ())
                    and _at(one, path[:-1]).items()
                    <= other["spec"]["template"]["metadata"]["labels"].items()
                ]
            yield from found if len(found) == 1 else ()


def test_seeded_deletions_of_a_target_are_found_if_the_inputs_are_complete(corpus):
    chance, made, missed = random.Random(18), [], []
    for name in _APPLICATIONS:
        objects = [o for o in objects_in(corpus / name) if o["kind"] != "CustomResourceDefinition"]
        checked = stack_objects(objects)
        for index in chance.choices(sorted({*_targets(objects)}), k=100):
            rest = [*checked[:index], *checked[index + 1 :]]
            made.append(f"{name}: {checked[index].title}")
            missed += [] if [*absent_findings(rest)] or check_stack(rest).findings else made[-1:]
    print(f"\nfound {len(made) - len(missed)} of {len(made)}, with {len({*made})} targets")
    print(Counter(missed))
    assert len(missed) <= 0.05 * len(made)
