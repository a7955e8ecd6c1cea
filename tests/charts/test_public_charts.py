"""The charts in K8S_DSL_CHARTS, with their defaults and with the values in their `ci` folders."""

import random
import subprocess

import pulumi
import pytest

import pulumi_k8s_dsl as k
from pulumi_k8s_dsl._model.schema.kinds import kind_of

from .support import NEEDED, expanded, public_charts

# The kinds that the files in `ci` expect the cluster to have.
OPERATORS = {
    "monitoring.coreos.com/v1": ("PodMonitor", "PrometheusRule", "ServiceMonitor"),
    "autoscaling.k8s.io/v1": ("VerticalPodAutoscaler",),
    "cert-manager.io/v1": ("Certificate", "Issuer"),
    "gateway.networking.k8s.io/v1": ("Gateway", "HTTPRoute"),
}


def factory_of(manifest):
    kind = kind_of(manifest["apiVersion"], manifest["kind"])
    if kind.is_custom:
        return k.custom_resource, {"api_version": manifest["apiVersion"], "kind": manifest["kind"]}
    return getattr(__import__(kind.shape.catalog.module, fromlist=["*"]), kind.factory), {}


def declare_operators():
    for version, kinds in OPERATORS.items():
        group, name = version.split("/")
        for kind in kinds:
            with (
                k.scope(validate=False, silence="not-reached"),
                k.custom_resource_definition(kind) as crd,
            ):
                crd.spec(group=group, names={"kind": kind}).versions(name=name, served=True)


def with_edits(folder, file, objects, change, around=lambda program: program):
    @around
    @k.scope(silence="hook-lost")
    def program():
        declare_operators()
        with k.helm_chart("a", chart=str(folder), namespace="shop") as chart:
            chart.value_yaml_files([pulumi.FileAsset(file)] if file else [])
            chart.values({} if file else NEEDED.get(folder.name, {}))
            for manifest in objects:
                factory, kind = factory_of(manifest)
                names = filter(None, map(manifest["metadata"].get, ("namespace", "name")))
                change(chart.edit(factory, "/".join(names), **kind))

    return expanded(program, secrets="reveal")[sum(map(len, OPERATORS.values())) :]


def sets_of_values():
    charts = public_charts().values()
    return [(one, file) for one in charts for file in [None, *sorted(one.glob("ci/*.yaml"))]]


def run_helm_once(monkeypatch):
    """For each command, since some charts make random keys."""
    real, printed = subprocess.run, {}

    def run_once(command, **options):
        key = str(command), options.get("input")
        return printed.get(key) or printed.setdefault(key, real(command, **options))

    monkeypatch.setattr(subprocess, "run", run_once)


@pytest.mark.parametrize(
    "sample",
    [pytest.param(4, marks=pytest.mark.installed), pytest.param(None, marks=pytest.mark.whole)],
)
def test_an_edit_of_every_object_changes_only_what_it_sets(helm, monkeypatch, sample):
    runs, count = sets_of_values(), 0
    run_helm_once(monkeypatch)
    for folder, file in random.Random(17).sample(runs, sample) if sample else runs:
        objects = with_edits(folder, file, (), None)
        assert objects and with_edits(folder, file, objects, lambda one: None) == objects, file
        labelled = with_edits(folder, file, objects, lambda one: one.metadata().labels(z="z"))
        for before, after in zip(objects, labelled, strict=True):
            labels = before["metadata"].get("labels", {}) | {"z": "z"}
            assert after == before | {"metadata": before["metadata"] | {"labels": labels}}, file
        count += len(objects)
    print(f"{len(runs)} sets of values, {count} objects")
