import pulumi_k8s_dsl as k

TIERS = {"critical": 1_000_000, "standard": 1_000, "batch": -10}

with k.scope(exact_names=True):
    tiers = {}
    for name, value in TIERS.items():
        with k.priority_class(name, value=value) as tiers[name]:
            tiers[name].preemption_policy("Never" if value < 0 else None)

    with k.job("nightly-report") as job, job.pod(restart_policy="OnFailure") as pod:
        pod.priority_class_name(tiers["batch"])
        pod.containers(name="report", image="example/report:2.0").args("--since", "24h")

with k.priority_class_patch("describe-batch") as patch:
    patch.metadata(name="batch")
    patch.description("Runs when there is room, and never evicts other pods.")
    patch.opts(depends_on=tiers["batch"])
