import pulumi

import pulumi_k8s_dsl as k

config = pulumi.Config()
labels = {"app": "guestbook"}

# No names are set, so Pulumi picks them; the references below follow whatever it picks.
settings = k.config_map("settings", data={"GREETING": config.get("greeting", "Hello")}).create()
with k.secret("session") as session:
    session.string_data(key=config.get_secret("sessionKey", "for-development-only"))

with k.deployment("guestbook") as app, app.pod(labels=labels) as pod:
    app.spec(replicas=config.get_int("replicas", 2))
    with pod.containers(name="web", image="example/guestbook:1.0") as c:
        c.ports(name="http", container_port=8080)
        c.env_from().config_map_ref(name=settings)
        c.env(name="SESSION_KEY").value_from().secret_key_ref(name=session, key="key")
        c.readiness_probe().http_get(path="/ready", port="http")
        c.resources().requests(cpu="250m", memory="128Mi").limits(memory="256Mi")

with k.service("guestbook") as service:
    service.spec(selector=labels).ports(port=80, target_port="http")

with k.ingress("guestbook") as ingress, ingress.spec().rules(host="guestbook.example.com") as rule:
    rule.http().paths(path="/", path_type="Prefix").backend().service(name=service).port(number=80)

pulumi.export("service", service.resource.id)
