import os

import pulumi

import pulumi_k8s_dsl as k

folder = os.environ["CHART"]
values = pulumi.FileAsset(f"{folder}/ci/05-server-deployment-values.yaml")
k.helm_chart("a", chart=folder, value_yaml_files=[values]).create()
