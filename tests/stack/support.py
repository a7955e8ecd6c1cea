import pulumi_k8s_dsl as k

from ..support import render_despite_errors


def findings(program, **options):
    return render_despite_errors(program, **options).findings


def rules(program, **options):
    return [finding.rule for finding in findings(program, **options)]


def workload(name="web", labels=None, **container):
    """A Deployment that is still open, with its pod and its container."""
    deployment = k.deployment(name)
    pod = deployment.pod(labels=labels or {"app": name})
    return deployment, pod, pod.containers(name="app", image="app:1", **container)


def reads_key(name, key="password", **fields):
    deployment, _, container = workload()
    container.env(name="A").value_from().secret_key_ref(name=name, key=key, **fields)
    return deployment.create()
