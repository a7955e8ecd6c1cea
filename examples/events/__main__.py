from datetime import datetime, timezone

import pulumi

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl.api.events import v1, v1beta1

# The `legacy` stack is for clusters up to Kubernetes 1.24.
legacy = pulumi.Config().get_bool("legacy")
event = v1beta1.event if legacy else v1.event
event_patch = v1beta1.event_patch if legacy else v1.event_patch

with k.scope(namespace="default", exact_names=True):
    release = k.config_map("release", data={"version": "1.4.2"}).create()

    with event("released", regarding=release, type="Normal") as released:
        released.action("Release").reason("Released").note("Version 1.4.2 is live.")
        released.event_time(datetime(2026, 3, 1, 9, 30, tzinfo=timezone.utc))
        released.reporting_controller("example.com/releases").reporting_instance("pulumi")

    with event_patch("link-ticket") as patch:
        patch.metadata(name="released").annotations({"example.com/ticket": "OPS-7"})
        patch.opts(depends_on=released)
