import pulumi_k8s_dsl as k

with k.scope(exact_names=True):
    ns = k.namespace("search").create()

with k.scope(namespace=ns):
    with k.helm_chart("search", chart="./chart", values={"replicas": 2}) as chart:
        with chart.edit(k.stateful_set) as s:
            s.pod().containers("server").resources().limits(memory="256Mi")
            s.pod().containers(name="reloader", image="example/reloader:1")
        chart.drop(k.network_policy)

    with k.ingress("search") as i:
        i.spec().route(chart.find(k.service, "search"), "http", path="/", path_type="Prefix")
