import sys

import yaml
from cloudcoil import apimachinery
from cloudcoil.models.kubernetes.apps import v1 as apps
from cloudcoil.models.kubernetes.core import v1 as core
from deployment import deployments

HOMES = {"DeploymentSpec": apps, "LabelSelector": apimachinery, "ObjectMeta": apimachinery}


def new(type_name, **fields):
    return getattr(HOMES.get(type_name, core), type_name)(**fields)


models = (apps.Deployment(**fields) for _, fields in deployments(new))
dumped = (model.model_dump(mode="json", by_alias=True, exclude_none=True) for model in models)
yaml.dump_all(dumped, sys.stdout, Dumper=yaml.CSafeDumper)
