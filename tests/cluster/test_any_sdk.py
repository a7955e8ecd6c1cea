"""One stack's whole life under the real CLI. `make test-sdk` runs it with other SDK releases."""

import pytest

pytestmark = [pytest.mark.cluster, pytest.mark.any_sdk]

PROGRAM = """
    import sys
    import pulumi_kubernetes as k8s
    import pulumi_k8s_dsl as k

    ns = k.namespace("any-sdk").create()
    with k.scope(namespace=ns, exact_names=True, restart_on_change=True):
        settings = k.config_map("settings", data=dict(mode={mode!r})).create()
        login = k.secret("login", string_data=dict(pin="1234")).create()
        with k.deployment("web") as web, web.pod(labels=dict(app="web")) as pod:
            with pod.containers(name="app", image="app:1") as c:
                c.mount("settings", "/etc/app", config_map=settings)
                c.env_vars(PIN=k.secret_key(login, "pin"))
        k.lease("last"){end}
    limits = k8s.core.v1.ResourceRequirementsArgs(limits=dict(memory="512m"))
    app = k8s.core.v1.ContainerArgs(name="a", image="a", resources=limits)
    metadata = dict(name="plain", namespace=ns.resource.metadata.name)
    k8s.core.v1.Pod("plain", metadata=metadata, spec=dict(containers=[app]))
    sys.exit(0) if {exits} else None
"""


def test_a_stack_is_deployed_changed_guarded_and_destroyed(stack):
    def program(mode, end=".create()", exits=False):
        return stack.program(PROGRAM.format(mode=mode, end=end, exits=exits))

    assert "[byte-amount]" in program("slow").up()
    (namespace,) = {one["inputs"]["metadata"].get("namespace") for one in stack.objects()} - {None}
    kinds = "configmaps,secrets,deployments,leases,pods"
    before = stack.live(namespace, kinds)
    assert len(before) == 5

    program("fast", exits=True).up()
    after = stack.live(namespace, kinds)
    assert [name for name in before if after[name] != before[name]] == [
        "ConfigMap/settings",
        "Deployment/web",
    ]
    assert after["Deployment/web"]["metadata"]["uid"] == before["Deployment/web"]["metadata"]["uid"]

    assert "was never created" in program("fast", end="", exits=True).up(fails=True)
    assert stack.live(namespace, kinds) == after
    stack.destroy()
