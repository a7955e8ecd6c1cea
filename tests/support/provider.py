"""A stand-in for Pulumi's Kubernetes provider plugin, so that the real CLI can deploy in tests.

It names, compares and replaces objects as the provider's `Check` and `Diff` do, and applies them
server-side to the loopback API server in KUBECONFIG. No controller runs there, so it also plays
those that a deletion or a claim waits for, and fails at once where the provider would time out.
It does not wait for pods. Charts and the like are in `components.py`.
"""

from __future__ import annotations

import base64
import functools
import itertools
import json
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import components
import grpc
from google.protobuf.empty_pb2 import Empty
from pulumi.runtime.proto import plugin_pb2, provider_pb2_grpc
from pulumi.runtime.proto import provider_pb2 as pb
from wire import UNKNOWN, VERSION, Refused, Tree, at, call, items, plain, served, struct

AUTONAMED = "pulumi.com/autonamed"
NOT_IMPORTED = (
    "deployment.kubernetes.io/revision",
    "kubectl.kubernetes.io/last-applied-configuration",
)
BINDING_SECONDS = 5

# A change at one of these paths replaces the object. The provider lists the volume sources and
# most of a Pod's spec one by one; these are the ones that tests use.
REPLACING = {
    "ConfigMap": "data binaryData",
    "Secret": "type data stringData",
    "Deployment": "spec.selector",
    "DaemonSet": "spec.selector",
    "StatefulSet": "spec.selector spec.serviceName spec.volumeClaimTemplates "
    "spec.podManagementPolicy spec.revisionHistoryLimit",
    "Job": "spec.selector spec.template spec.completions spec.parallelism",
    "Pod": "spec.containers spec.initContainers spec.volumes spec.imagePullSecrets "
    "spec.serviceAccountName spec.priorityClassName spec.restartPolicy",
    "Service": "spec.clusterIP",
    "PersistentVolume": "spec.csi spec.hostPath spec.local spec.nfs",
    "PersistentVolumeClaim": "spec.accessModes spec.selector spec.storageClassName spec.volumeName",
    "ResourceQuota": "spec.scopes",
    "StorageClass": "parameters provisioner",
    "RoleBinding": "roleRef",
    "ClusterRoleBinding": "roleRef",
}


def address(api_version: str, kind: str, namespace: str | None, name: str) -> str:
    root, resource = served(api_version, kind)
    if resource is None:
        raise Refused(f"the server does not serve {api_version} {kind}")
    scope = f"/namespaces/{namespace or 'default'}" if resource["namespaced"] else ""
    return f"{root}{scope}/{resource['name']}/{name}"


def address_of(tree: Tree) -> str:
    metadata = tree["metadata"]
    return address(tree["apiVersion"], tree["kind"], metadata.get("namespace"), metadata["name"])


def is_patch(urn: str) -> bool:
    return urn.split("::")[2].endswith("Patch")


def is_release(urn: str) -> bool:
    return urn.split("::")[2].endswith("helm.sh/v3:Release")


def apply(urn: str, tree: Tree, dry_run: bool = False) -> Tree:
    manager = "patch-" + urn.rpartition("::")[2].replace("/", "-") if is_patch(urn) else "pulumi"
    query = f"?fieldManager={manager}&fieldValidation=Strict" + "&dryRun=All" * dry_run
    return call("PATCH", address_of(tree) + query, tree) or {}


def merged(first: Tree, second: Tree) -> Tree:
    return {key: merged(first.get(key, {}), second.get(key, {})) for key in {*first, *second}}


def take_over(tree: Tree) -> None:
    """Before an update, the provider becomes the manager of the fields that kubectl set."""
    live = call("GET", address_of(tree)) or {}
    entries = at(live, "metadata.managedFields") or []
    names = ("kubectl", "before-first-apply", "pulumi")
    taken = [e for e in entries if e["manager"].startswith(names) and "subresource" not in e]
    if any(entry["manager"] != "pulumi" for entry in taken):
        fields = functools.reduce(merged, (entry["fieldsV1"] for entry in taken))
        ours = taken[0] | {"manager": "pulumi", "operation": "Apply", "fieldsV1": fields}
        live["metadata"]["managedFields"] = [ours, *(e for e in entries if e not in taken)]
        call("PUT", address_of(tree), live)


def previewed(urn: str, tree: Tree, is_new: bool = False) -> Tree:
    """The server's dry run where there can be one, and otherwise the inputs."""
    try:
        if UNKNOWN in json.dumps(tree) or (is_new and call("GET", address_of(tree))):
            return tree
        return apply(urn, tree, dry_run=True)
    except Refused:  # its namespace or its CRD is still to come, or it is being replaced
        return tree


def imported(live: Tree) -> Tree:
    """The inputs of an imported object. As with the real provider, server defaults stay in."""
    dropped = ("creationTimestamp", "generation", "managedFields", "resourceVersion", "uid")
    metadata = {k: v for k, v in live["metadata"].items() if k not in dropped}
    if given := metadata.get("annotations"):  # and so does a map that is left empty
        metadata["annotations"] = {k: v for k, v in given.items() if k not in NOT_IMPORTED}
    return {**{k: v for k, v in live.items() if k != "status"}, "metadata": metadata}


def changed_paths(old: Any, new: Any, path: str = "") -> list[str]:
    if isinstance(old, list) and isinstance(new, list):
        pairs = {f"[{i}]": both for i, both in enumerate(itertools.zip_longest(old, new))}
    elif isinstance(old, dict) and isinstance(new, dict):
        steps = {key: f'["{key}"]' if "." in key else f".{key}" for key in old | new}
        pairs = {step: (old.get(key), new.get(key)) for key, step in steps.items()}
    else:
        return [] if old == new else [path.removeprefix(".")]
    return [found for step, both in pairs.items() for found in changed_paths(*both, path + step)]


def wait_until(holds: Any, what: str) -> None:
    deadline = time.monotonic() + BINDING_SECONDS
    while not holds():
        if time.monotonic() > deadline:
            raise Refused(f"the provider would time out: {what}")
        time.sleep(0.1)


def wait_until_ready(live: Tree) -> None:
    if live["kind"] == "CustomResourceDefinition":
        version = f"{live['spec']['group']}/{live['spec']['versions'][0]['name']}"
        wait_until(lambda: served(version, live["spec"]["names"]["kind"])[1], "no such kind")
    # A claim with a class counts as provisioned. One with none needs a volume that is meant for it.
    if live["kind"] == "PersistentVolumeClaim" and not (
        at(live, "spec.storageClassName") or at(live, "spec.volumeName")
    ):
        volumes = functools.partial(items, "/api/v1/persistentvolumes")
        name = live["metadata"]["name"]
        wait_until(
            lambda: name in [at(volume, "spec.claimRef.name") for volume in volumes()],
            "the claim is not bound",
        )


def holders(live: Tree) -> list[Tree]:
    """The objects for whose sake a finalizer keeps `live`."""
    name, namespace = live["metadata"]["name"], live["metadata"].get("namespace")
    if live["kind"] == "PersistentVolume":
        claims = items("/api/v1/persistentvolumeclaims")
        return [claim for claim in claims if at(claim, "spec.volumeName") == name]
    if live["kind"] != "PersistentVolumeClaim":
        return []
    paths = [f"/apis/apps/v1/namespaces/{namespace}/{r}" for r in ("deployments", "statefulsets")]
    return [
        user
        for path in [*paths, f"/api/v1/namespaces/{namespace}/pods"]
        for user in items(path)
        for volume in at(user, "spec.template.spec.volumes") or at(user, "spec.volumes") or ()
        if at(volume, "persistentVolumeClaim.claimName") == name
    ]


def delete(path: str) -> None:
    if (live := call("GET", path)) and holders(live):
        raise Refused(f"the provider would time out: {path} is in use")
    call("DELETE", f"{path}?propagationPolicy=Background&gracePeriodSeconds=0")
    live = call("GET", path)
    if live and live["kind"] == "CustomResourceDefinition":  # the server finalizes these itself
        wait_until(lambda: not call("GET", path), f"{path} is still there")
    elif live:  # only finalizers keep it now
        live["metadata"].pop("finalizers", None)
        live["spec"].pop("finalizers", None)
        call("PUT", f"{path}/finalize" if live["kind"] == "Namespace" else path, live)


def reporting(method: Any) -> Any:
    @functools.wraps(method)
    def wrapped(self: Any, request: Any, context: grpc.ServicerContext) -> Any:
        try:
            return method(self, request)
        except Refused as error:
            context.abort(grpc.StatusCode.UNKNOWN, str(error))

    return wrapped


class Provider(provider_pb2_grpc.ResourceProviderServicer):
    def GetPluginInfo(self, request: Any, context: Any) -> Any:
        return plugin_pb2.PluginInfo(version=VERSION)

    def CheckConfig(self, request: Any, context: Any) -> Any:
        return pb.CheckResponse(inputs=request.news)

    def DiffConfig(self, request: Any, context: Any) -> Any:
        return pb.DiffResponse()

    def Configure(self, request: Any, context: Any) -> Any:
        self.settings = plain(request.args)
        self.namespace = self.settings.get("namespace") or "default"
        return pb.ConfigureResponse(supportsPreview=True, acceptSecrets=True, acceptResources=True)

    def Cancel(self, request: Any, context: Any) -> Any:
        return Empty()

    @reporting
    def Check(self, request: Any) -> Any:
        news, old = plain(request.news), plain(request.olds).get("metadata", {})
        suffix = base64.b16encode(request.randomSeed[:4]).decode().lower()
        if is_release(request.urn):
            name = plain(request.olds).get("name") or f"{request.urn.split('::')[-1]}-{suffix}"
            return pb.CheckResponse(inputs=struct({"name": name, **news}, request.news))
        metadata = news.setdefault("metadata", {})
        if metadata == UNKNOWN:
            return pb.CheckResponse(inputs=request.news)
        if "name" not in metadata:
            if "generateName" in metadata:
                raise Refused("server-side apply takes no generateName")
            kept = AUTONAMED in old.get("annotations", {})
            metadata["name"] = old["name"] if kept else f"{request.urn.split('::')[-1]}-{suffix}"
            metadata.setdefault("annotations", {})[AUTONAMED] = "true"
        if self.settings.get("namespace") and not metadata.get("namespace"):
            _, resource = served(news["apiVersion"], news["kind"])
            if resource is None or resource["namespaced"]:
                metadata["namespace"] = self.settings["namespace"]
        return pb.CheckResponse(inputs=struct(news, request.news))

    def replacing(self, urn: str, new: Tree) -> list[str]:
        kind = new.get("kind")
        if self.settings.get(f"enable{kind}Mutable") == "true" and not new.get("immutable"):
            return ["type"]
        return [] if is_patch(urn) else REPLACING.get(kind, "").split()

    def Diff(self, request: Any, context: Any) -> Any:
        old, new = plain(request.old_inputs), plain(request.news)
        changed = sorted(key for key in old.keys() | new.keys() if old.get(key) != new.get(key))
        if not changed:
            return pb.DiffResponse(changes=pb.DiffResponse.DIFF_NONE)
        place = "" if is_release(request.urn) else "metadata."
        moved = any(at(old, place + key) != at(new, place + key) for key in ("name", "namespace"))
        frozen = any(at(old, path) != at(new, path) for path in self.replacing(request.urn, new))
        is_autonamed = AUTONAMED in (at(new, "metadata.annotations") or {})
        how = pb.PropertyDiff.UPDATE_REPLACE if moved or frozen else pb.PropertyDiff.UPDATE
        return pb.DiffResponse(
            changes=pb.DiffResponse.DIFF_SOME,
            diffs=changed,
            replaces=changed if moved or frozen else [],
            detailedDiff={path: pb.PropertyDiff(kind=how) for path in changed_paths(old, new)},
            hasDetailedDiff=True,
            deleteBeforeReplace=frozen and not moved and not is_autonamed,
        )

    @reporting
    def Create(self, request: Any) -> Any:
        tree = plain(request.properties)
        if is_release(request.urn):
            outputs = components.install(tree, request.preview, self.namespace)
            identifier = "" if request.preview else f"{outputs['namespace']}/{outputs['name']}"
            return pb.CreateResponse(id=identifier, properties=struct(outputs, request.properties))
        if request.preview:
            answer = tree if is_patch(request.urn) else previewed(request.urn, tree, is_new=True)
            return pb.CreateResponse(properties=struct(answer, request.properties))
        upserts = is_patch(request.urn) or self.settings.get("upsertExistingObjects") == "true"
        if not upserts and call("GET", address_of(tree)):
            raise Refused(f"{address_of(tree)} already exists")
        wait_until_ready(live := apply(request.urn, tree))
        identifier = "/".join(filter(None, map(live["metadata"].get, ("namespace", "name"))))
        return pb.CreateResponse(id=identifier, properties=struct(live, request.properties))

    @reporting
    def Update(self, request: Any) -> Any:
        if is_release(request.urn):
            outputs = components.install(plain(request.news), request.preview, self.namespace)
            return pb.UpdateResponse(properties=struct(outputs, request.news))
        if not (request.preview or is_patch(request.urn)):
            take_over(plain(request.news))
        live = (previewed if request.preview else apply)(request.urn, plain(request.news))
        return pb.UpdateResponse(properties=struct(live, request.news))

    @reporting
    def Read(self, request: Any) -> Any:
        if is_release(request.urn):
            return pb.ReadResponse(id=request.id, properties=request.properties)
        api_version, kind = request.urn.split("::")[2].split("$")[-1].split(":")[1:]
        namespace, _, name = request.id.rpartition("/")
        kind = kind.removesuffix("Patch")
        live = call("GET", address(api_version.removeprefix("core/"), kind, namespace, name))
        if live is None:
            return pb.ReadResponse()
        inputs = request.inputs if request.inputs.fields else struct(imported(live))
        return pb.ReadResponse(id=request.id, properties=struct(live, inputs), inputs=inputs)

    @reporting
    def Delete(self, request: Any) -> Any:
        if is_release(request.urn):
            components.uninstall(plain(request.properties))
        elif not is_patch(request.urn):
            delete(address_of(plain(request.properties)))
        return Empty()

    @reporting
    def Construct(self, request: Any) -> Any:
        return components.construct(request, self.namespace)


if __name__ == "__main__":
    server = grpc.server(ThreadPoolExecutor(32), options=[("grpc.max_receive_message_length", -1)])
    provider_pb2_grpc.add_ResourceProviderServicer_to_server(Provider(), server)
    print(server.add_insecure_port("127.0.0.1:0"), flush=True)
    server.start()
    server.wait_for_termination()
