import pulumi
from pulumi_kubernetes.apiextensions import CustomResource
from pulumi_kubernetes.apps import v1 as apps
from pulumi_kubernetes.autoscaling import v2 as scaling
from pulumi_kubernetes.coordination import v1 as coordination
from pulumi_kubernetes.core import v1 as core
from pulumi_kubernetes.meta.v1 import LabelSelectorArgs, ObjectMetaArgs
from pulumi_kubernetes.networking import v1 as net
from pulumi_kubernetes.rbac import v1 as rbac
from pulumi_kubernetes.scheduling import v1 as scheduling

labels = {"app": "web"}
host = "shop.example.com"

ns = core.Namespace("shop", metadata=ObjectMetaArgs(name="shop"))
priority = scheduling.PriorityClass(
    "shop-high", metadata=ObjectMetaArgs(name="shop-high"), value=1000
)
config = core.ConfigMap(
    "web-config",
    metadata=ObjectMetaArgs(name="web-config", namespace=ns.metadata.name),
    data={"app.toml": "workers = 4"},
)
secret = core.Secret(
    "db",
    metadata=ObjectMetaArgs(name="db", namespace=ns.metadata.name),
    string_data={"password": pulumi.Output.secret("example")},
)
web = apps.Deployment(
    "web",
    metadata=ObjectMetaArgs(name="web", namespace=ns.metadata.name),
    spec=apps.DeploymentSpecArgs(
        selector=LabelSelectorArgs(match_labels=labels),
        template=core.PodTemplateSpecArgs(
            metadata=ObjectMetaArgs(labels=labels),
            spec=core.PodSpecArgs(
                priority_class_name=priority.metadata.name,
                restart_policy="Always",
                containers=[
                    core.ContainerArgs(
                        name="app",
                        image="shop/web:1.4.2",
                        ports=[core.ContainerPortArgs(name="http", container_port=8080)],
                        env=[
                            core.EnvVarArgs(name="WORKERS", value="4"),
                            core.EnvVarArgs(
                                name="DB_PASSWORD",
                                value_from=core.EnvVarSourceArgs(
                                    secret_key_ref=core.SecretKeySelectorArgs(
                                        name=secret.metadata.name, key="password"
                                    )
                                ),
                            ),
                        ],
                        readiness_probe=core.ProbeArgs(
                            http_get=core.HTTPGetActionArgs(path="/ready", port=8080),
                            period_seconds=5,
                        ),
                        liveness_probe=core.ProbeArgs(
                            http_get=core.HTTPGetActionArgs(path="/healthz", port=8080)
                        ),
                        resources=core.ResourceRequirementsArgs(
                            requests={"cpu": "250m", "memory": "256Mi"},
                            limits={"memory": "512Mi"},
                        ),
                        volume_mounts=[
                            core.VolumeMountArgs(name="config", mount_path="/etc/shop"),
                            core.VolumeMountArgs(name="logs", mount_path="/var/log/shop"),
                        ],
                    ),
                    core.ContainerArgs(
                        name="shipper",
                        image="fluent/fluent-bit:3.1",
                        resources=core.ResourceRequirementsArgs(requests={"cpu": "50m"}),
                        volume_mounts=[
                            core.VolumeMountArgs(name="logs", mount_path="/logs", read_only=True)
                        ],
                    ),
                ],
                volumes=[
                    core.VolumeArgs(
                        name="config",
                        config_map=core.ConfigMapVolumeSourceArgs(name=config.metadata.name),
                    ),
                    core.VolumeArgs(name="logs", empty_dir=core.EmptyDirVolumeSourceArgs()),
                ],
            ),
        ),
    ),
)
service = core.Service(
    "web",
    metadata=ObjectMetaArgs(name="web", namespace=ns.metadata.name),
    spec=core.ServiceSpecArgs(
        selector=labels, ports=[core.ServicePortArgs(port=80, target_port=8080)]
    ),
    opts=pulumi.ResourceOptions(depends_on=[web]),
)
net.Ingress(
    "web",
    metadata=ObjectMetaArgs(name="web", namespace=ns.metadata.name),
    spec=net.IngressSpecArgs(
        ingress_class_name="nginx",
        tls=[net.IngressTLSArgs(hosts=[host], secret_name="web-tls")],
        rules=[
            net.IngressRuleArgs(
                host=host,
                http=net.HTTPIngressRuleValueArgs(
                    paths=[
                        net.HTTPIngressPathArgs(
                            path="/",
                            path_type="Prefix",
                            backend=net.IngressBackendArgs(
                                service=net.IngressServiceBackendArgs(
                                    name=service.metadata.name,
                                    port=net.ServiceBackendPortArgs(number=80),
                                )
                            ),
                        )
                    ]
                ),
            )
        ],
    ),
)
scaling.HorizontalPodAutoscaler(
    "web",
    metadata=ObjectMetaArgs(name="web", namespace=ns.metadata.name),
    spec=scaling.HorizontalPodAutoscalerSpecArgs(
        scale_target_ref=scaling.CrossVersionObjectReferenceArgs(
            api_version="apps/v1", kind="Deployment", name=web.metadata.name
        ),
        min_replicas=2,
        max_replicas=10,
        metrics=[
            scaling.MetricSpecArgs(
                type="Resource",
                resource=scaling.ResourceMetricSourceArgs(
                    name="cpu",
                    target=scaling.MetricTargetArgs(type="Utilization", average_utilization=70),
                ),
            )
        ],
    ),
)
net.NetworkPolicy(
    "allow-ingress",
    metadata=ObjectMetaArgs(name="allow-ingress", namespace=ns.metadata.name),
    spec=net.NetworkPolicySpecArgs(
        pod_selector=LabelSelectorArgs(),
        policy_types=["Ingress"],
        ingress=[
            net.NetworkPolicyIngressRuleArgs(
                from_=[
                    net.NetworkPolicyPeerArgs(
                        namespace_selector=LabelSelectorArgs(match_labels={"team": "edge"})
                    )
                ],
                ports=[net.NetworkPolicyPortArgs(port=8080)],
            )
        ],
    ),
)
role = rbac.Role(
    "leader",
    metadata=ObjectMetaArgs(name="leader", namespace=ns.metadata.name),
    rules=[
        rbac.PolicyRuleArgs(
            api_groups=["coordination.k8s.io"],
            resources=["leases"],
            verbs=["get", "update"],
        )
    ],
)
rbac.RoleBinding(
    "leader",
    metadata=ObjectMetaArgs(name="leader", namespace=ns.metadata.name),
    role_ref=rbac.RoleRefArgs(
        api_group="rbac.authorization.k8s.io", kind="Role", name=role.metadata.name
    ),
    subjects=[rbac.SubjectArgs(kind="ServiceAccount", name="default", namespace=ns.metadata.name)],
)
coordination.Lease(
    "leader",
    metadata=ObjectMetaArgs(name="leader", namespace=ns.metadata.name),
    spec=coordination.LeaseSpecArgs(lease_duration_seconds=15),
)
CustomResource(
    "web-tls",
    api_version="cert-manager.io/v1",
    kind="Certificate",
    metadata=ObjectMetaArgs(name="web-tls", namespace=ns.metadata.name),
    spec={
        "secretName": "web-tls",
        "dnsNames": [host],
        "issuerRef": {"name": "letsencrypt", "kind": "ClusterIssuer"},
    },
)
