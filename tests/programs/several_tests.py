"""Tests that share one `set_mocks`. Prints how each of them ends."""

import pulumi

import pulumi_k8s_dsl as k


class Echo(pulumi.runtime.Mocks):
    def new_resource(self, args):
        return args.name, args.inputs

    def call(self, args):
        return {}


def makes(*names):
    with k.scope(strict=True):
        for name in names:
            made = k.config_map(name, metadata={"name": "a"}).create()
    return made.resource.id


def fails():
    k.lease("unfinished")
    raise KeyError


def outcome(test):
    try:
        pulumi.runtime.test(test)()
    except (k.InvalidResource, k.UsageError, KeyError) as error:
        return {k.InvalidResource: "duplicate", k.UsageError: "forgotten"}.get(type(error), "own")
    return "ok"


pulumi.runtime.set_mocks(Echo())
makes("a")
good = lambda: makes("a")  # noqa: E731
bad = [lambda: makes("a", "b"), lambda: k.lease("x") and None, fails]
print(*map(outcome, [good, good, good, *(test for one in bad for test in (one, good))]))
