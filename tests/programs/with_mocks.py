"""A program under `set_mocks`, where the provider picks the names."""

import pulumi

import pulumi_k8s_dsl as k


class AutoNaming(pulumi.runtime.Mocks):
    def new_resource(self, args):
        metadata = {"name": f"{args.name}-1a2b", **args.inputs.get("metadata", {})}
        return args.name, {**args.inputs, "metadata": metadata}

    def call(self, args):
        return {}


pulumi.runtime.set_mocks(AutoNaming())
waiting = k.namespace("apps")
pulumi.runtime.invoke("test:index:lookUp", {})  # runs the event loop while `waiting` is open
with k.scope(namespace=waiting.create()), k.lease("x") as l:
    l.spec(holder_identity="a")


@pulumi.runtime.test
def reads_outputs():
    both = pulumi.Output.all(l.resource.metadata.namespace, l.resource.spec.holder_identity)
    return both.apply(seen.extend)


@pulumi.runtime.test
def forgets():
    k.lease("forgotten")


seen = []
reads_outputs()
assert seen == ["apps-1a2b", "a"], seen
try:
    forgets()
except k.UsageError:
    print("ok")
