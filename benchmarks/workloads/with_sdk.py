from deployment import deployments
from pulumi_kubernetes.apps import v1 as apps
from pulumi_kubernetes.core import v1 as core
from pulumi_kubernetes.meta import v1 as meta

HOMES = {"DeploymentSpec": apps, "LabelSelector": meta, "ObjectMeta": meta}


def new(type_name, **fields):
    return getattr(HOMES.get(type_name, core), f"{type_name}Args")(**fields)


for name, fields in deployments(new):
    apps.Deployment(name, **fields)
