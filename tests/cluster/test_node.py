"""The simulated node, which the other tests rest on."""

import pytest

from ..support.node import FAILS

pytestmark = pytest.mark.cluster

JOB = """
    import pulumi_k8s_dsl as k
    with k.job("once") as job, job.pod(restart_policy="Never", annotations=%s) as pod:
        job.spec(backoff_limit=0)
        pod.containers(name="a", image="a")
"""


def test_a_job_fails_when_a_test_says_so_and_succeeds_otherwise(placed):
    assert "BackoffLimitExceeded" in placed.program(JOB % {FAILS: "yes"}).up(fails=True)
    placed.program(JOB % {}).up()
    (job,) = placed.live(placed.namespace, "jobs").values()
    assert job["status"]["succeeded"] == 1
