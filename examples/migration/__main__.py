"""A new image makes a new Job. If that fails, the Deployment keeps its old pods."""

import pulumi

import pulumi_k8s_dsl as k

image = pulumi.Config().get("image", "example/shop:2")

with k.job("migrate") as migrate, migrate.pod(restart_policy="Never") as pod:
    pod.containers(name="migrate", image=image).command("shop", "migrate")
    k.wait_for(migrate, timeout=900)  # Pulumi waits for a Job to succeed, and stops if it fails

with k.deployment("shop") as shop, shop.pod(labels={"app": "shop"}) as pod:
    pod.containers(name="app", image=image)
    shop.opts(depends_on=migrate)
