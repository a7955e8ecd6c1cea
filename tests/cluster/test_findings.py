"""Findings under the real Pulumi CLI."""

import pytest

pytestmark = pytest.mark.cluster

PROGRAM = """
    import pulumi
    import pulumi_kubernetes as k8s
    import pulumi_k8s_dsl as k

    ns = k.namespace("findings").create()
    k8s.core.v1.ConfigMap("settings", metadata={"namespace": ns.resource.metadata.name})
    with k.scope(namespace=ns, strict=pulumi.Config().get_bool("strict")):
        db = k.secret("db", string_data={"password": pulumi.Output.secret("hunter2")}).create()
        with k.deployment("web") as d, d.pod(labels={"app": "web"}) as pod:
            with pod.containers(name="app", image="app:1") as c:
                c.env(name="A").value_from().secret_key_ref(name=db, key="pasword")
                c.env(name="B").value_from().secret_key_ref(name=db, key="password")
                c.env_from().config_map_ref(name="settings")
                c.resources().limits(memory="512m")
"""


def test_a_guess_is_a_warning_and_a_strict_scope_fails_the_preview(stack):
    said = stack.program(PROGRAM).pulumi("preview", fails=True).rpartition("Diagnostics:")[2]
    assert "The stack has 1 problem" in said and said.count("[missing-key]") == 1
    assert '__main__.py:11  Deployment "web"' in said and "hunter2" not in said

    stack.program(PROGRAM.replace("pasword", "password"))
    for said in (stack.pulumi("preview"), stack.up(), stack.expect_no_changes()):
        said = said.rpartition("Diagnostics:")[2]
        assert said.count("[byte-amount]") == 1 and "hunter2" not in said
        assert 'warning: __main__.py:14  Deployment "web"' in said
    assert said.count("[name-will-differ]") == 1 and said.count("warning: __main__.py") == 2
    stack.pulumi("config", "set", "strict", "true")
    said = stack.pulumi("preview", fails=True)
    assert "The stack has 2 problems" in said and "Traceback" not in said
    stack.destroy()


def test_a_namespace_that_the_provider_chooses_is_no_mistake(stack):
    stack.program("""
        import pulumi_k8s_dsl as k

        with k.scope(strict=True, exact_names=True):
            ns = k.namespace("chosen").create()
            with k.scope(provider=k.provider("p", namespace="chosen").create(), depends_on=ns):
                k.service_account("robot").create()
                with k.role_binding("a", role_ref=k.role("a").create()) as binding:
                    binding.subjects(kind="ServiceAccount", name="robot", namespace="chosen")
    """)
    assert "__main__.py" not in stack.up() + stack.expect_no_changes()
    stack.destroy()


def test_the_plain_sdk_is_judged_as_its_transforms_leave_it(stack):
    stack.program("""
        import pulumi
        import pulumi_kubernetes as k8s
        import pulumi_k8s_dsl as k

        def mend(args):
            if args.name == "mended":
                args.props["spec"]["containers"][0]["resources"]["limits"]["memory"] = "512Mi"
                return pulumi.ResourceTransformResult(args.props, args.opts)

        pulumi.runtime.register_resource_transform(mend)
        with k.scope():
            for name in ("mended", "left"):
                app = {"name": "a", "image": "a", "resources": {"limits": {"memory": "512m"}}}
                k8s.core.v1.Pod(name, spec={"containers": [app]})
    """)
    said = stack.pulumi("preview").rpartition("Diagnostics:")[2]
    assert said.count("warning: __main__.py") == 1
    assert '__main__.py:14  Pod "left"' in said and "[byte-amount]" in said


@pytest.mark.whole
def test_one_answer_of_the_provider_places_all_objects_with_no_namespace(stack):
    stack.program("""
        import pulumi_kubernetes as k8s
        import pulumi_k8s_dsl as k

        k.lease("placed", metadata={"namespace": "kube-system"}).create()
        k.config_map("a", metadata={"name": "a"}, data={"a": "1"}).create()
        unknown = k.secret("b").create().resource.id  # so the pod gets no dry run
        source = {"configMapKeyRef": {"name": "a", "key": "b"}}
        app = {"name": "a", "image": unknown, "env": [{"name": "A", "valueFrom": source}]}
        k8s.core.v1.Pod("pod", spec={"containers": [app]})
    """)
    said = stack.pulumi("preview", fails=True).rpartition("Diagnostics:")[2]
    assert "[missing-key]" in said and "The stack has 1 problem" in said
