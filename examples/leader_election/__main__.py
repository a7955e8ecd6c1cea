import pulumi

import pulumi_k8s_dsl as k

with k.scope(exact_names=True):
    ns = k.namespace("scheduling").create()

with k.scope(namespace=ns, labels={"app": "scheduler"}, exact_names=True):
    with k.lease("scheduler") as l:
        with l.spec() as spec:
            spec.holder_identity("node-1").lease_duration_seconds(15)

    account = k.service_account("scheduler").create()
    with k.role("hold-lease") as role, role.rules(api_groups="coordination.k8s.io") as rule:
        rule.resources("leases").resource_names(l).verbs("get", "watch", "update")
    k.role_binding("hold-lease", role_ref=role, subjects=account).create()

    # A patch owns only the fields that it sets, so it can tune an object that others manage.
    with k.lease_patch("preferred-holder") as patch:
        patch.metadata(name=l.resource.metadata.name).annotations({"example.com/tuned": "true"})
        patch.spec(strategy="OldestEmulationVersion", preferred_holder="node-2")

pulumi.export("holder", l.resource.spec.holder_identity)
