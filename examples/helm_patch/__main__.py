import pulumi_k8s_dsl as k

with k.scope(exact_names=True):
    ns = k.namespace("cache").create()

with k.scope(namespace=ns):
    with k.helm_release("cache", name="cache", chart="./chart") as release:
        release.values({"image": {"repository": "valkey/valkey", "tag": "8.0"}})

    with k.deployment_patch("scrape-cache") as patch:
        patch.metadata(name="cache")
        patch.spec().template().metadata().annotations({"prometheus.io/scrape": "true"})
        patch.opts(depends_on=release)
