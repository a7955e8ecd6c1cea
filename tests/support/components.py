"""The stand-in provider's charts, releases, kustomize folders and YAML files.

It follows the provider's `helm/v4/chart.go`, `helm_release.go`, `kustomize/v2/directory.go` and
`yaml/v2/yaml.go`. Where those call Helm 3 or kustomize as a library, this runs the program.
"""

import glob
import json
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc
import yaml
from pulumi.runtime.proto import provider_pb2 as pb
from pulumi.runtime.proto import resource_pb2, resource_pb2_grpc
from wire import SIGNATURE, UNKNOWN, VERSION, Refused, at, call, plain, served, struct

RESOURCE = "5cf8f73096256a8f31e491e813e4eb8e"


class _Loader(yaml.CSafeLoader):
    """As in Go, a date and `=` are text."""


for _tag in ("timestamp", "value"):
    _Loader.add_constructor(f"tag:yaml.org,2002:{_tag}", _Loader.construct_scalar)


def _tool(*command, input=None):
    done = subprocess.run(command, input=input, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise Refused(done.stderr)
    return done.stdout


def _objects(text):
    documents = filter(None, yaml.load_all(text, _Loader))
    return [one for document in documents for one in document.get("items", [document])]


def _with_texts(value):
    if isinstance(value, dict) and SIGNATURE in value:
        return value.get("text") or Path(value["path"]).read_text()
    if isinstance(value, dict):
        return {key: _with_texts(item) for key, item in value.items()}
    return [*map(_with_texts, value)] if isinstance(value, list) else value


def _helm(verb, inputs, name, namespace):
    flags = [f"--namespace={namespace}", "--no-hooks"]
    after = inputs.get("postRenderer") or {"command": inputs.get("postrender")}
    flags += [f"--post-renderer={after['command']}"] if after["command"] else []
    flags += [f"--post-renderer-args={argument}" for argument in after.get("args", ())]
    with tempfile.TemporaryDirectory() as folder:
        texts = _with_texts(inputs.get("valueYamlFiles", []))
        for index, text in enumerate([*texts, yaml.dump(_with_texts(inputs.get("values", {})))]):
            Path(folder, str(index)).write_text(text)
            flags.append(f"--values={folder}/{index}")
        return _tool("helm", *verb, name, inputs["chart"], *flags)


def _capabilities():
    groups = call("GET", "/apis")["groups"]
    for version in ["v1", *(v["groupVersion"] for group in groups for v in group["versions"])]:
        yield f"--api-versions={version}"
        for resource in (call("GET", served(version, "")[0]) or {}).get("resources", ()):
            yield f"--api-versions={version}/{resource['kind']}"
    yield f"--kube-version={call('GET', '/version')['gitVersion']}"


def _made_by(kind, inputs, name, namespace):
    if kind == "Chart":
        verb = ["template", *_capabilities(), *["--include-crds"] * (not inputs.get("skipCrds"))]
        return _objects(_helm(verb, inputs, inputs.get("name") or name, namespace))
    if kind == "Directory":
        flags = "--load-restrictor=LoadRestrictionsNone", "--enable-helm"
        return _objects(_tool("kustomize", "build", *flags, inputs["directory"]))
    matches = (sorted(glob.glob(pattern)) for pattern in inputs.get("files", ()))
    files = [inputs["file"]] if "file" in inputs else [file for found in matches for file in found]
    texts = [*(Path(file).read_text() for file in files), inputs.get("yaml", "")]
    return [one for text in texts for one in _objects(text)] + inputs.get("objs", [])


def _without_nulls(value):
    """Pulumi's Go SDK leaves them out of a map."""
    if isinstance(value, dict):
        return {key: _without_nulls(item) for key, item in value.items() if item is not None}
    return [*map(_without_nulls, value)] if isinstance(value, list) else value


def _is_namespaced(tree, objects):
    for crd in objects:
        if at(crd, "spec.names.kind") == tree["kind"]:
            return crd["spec"]["scope"] == "Namespaced"
    return (served(tree["apiVersion"], tree["kind"])[1] or {}).get("namespaced")


def _is_needed(first, tree):
    is_crd = at(first, "spec.names.kind") == tree["kind"]
    is_namespace = at(first, "metadata.name") == at(tree, "metadata.namespace")
    return is_crd or (first["kind"] == "Namespace" and is_namespace)


def construct(request, default_namespace):
    inputs, kind = plain(request.inputs), request.type.rpartition(":")[2]
    channel = grpc.insecure_channel(request.monitorEndpoint)
    monitor = resource_pb2_grpc.ResourceMonitorStub(channel)
    component = resource_pb2.RegisterResourceRequest(
        type=request.type,
        name=request.name,
        parent=request.parent,
        dependencies=request.dependencies,
        providers=request.providers,
    )
    urn = monitor.RegisterResource(component).urn
    if UNKNOWN in json.dumps(inputs):
        return pb.ConstructResponse(urn=urn)
    namespace = inputs.get("namespace") or default_namespace
    objects = _without_nulls(_made_by(kind, inputs, request.name, namespace))
    for tree in objects:
        if not at(tree, "metadata.name"):
            raise Refused("Kubernetes resources require a .metadata.name")
        if not at(tree, "metadata.namespace") and _is_namespaced(tree, objects):
            tree["metadata"]["namespace"] = namespace
        if inputs.get("skipAwait"):
            tree["metadata"].setdefault("annotations", {})["pulumi.com/skipAwait"] = "true"
    firsts = [one for one in objects if one["kind"] in ("CustomResourceDefinition", "Namespace")]
    references = []

    def register(tree):
        metadata, version = tree["metadata"], tree["apiVersion"]
        name = "/".join(filter(None, [metadata.get("namespace"), metadata["name"]]))
        policy = metadata.get("annotations", {}).get("helm.sh/resource-policy")
        needed = zip(firsts, references, strict=False)
        none = resource_pb2.RegisterResourceRequest.PropertyDependencies()
        child = resource_pb2.RegisterResourceRequest(
            type=f"kubernetes:{version if '/' in version else 'core/v1'}:{tree['kind']}",
            name=":".join(filter(None, [inputs.get("resourcePrefix", request.name), name])),
            parent=urn,
            custom=True,
            object=struct(tree),
            dependencies=[made["urn"] for first, made in needed if _is_needed(first, tree)],
            propertyDependencies=dict.fromkeys(tree, none),
            provider=request.providers.get("kubernetes", ""),
            retainOnDelete=kind == "Chart" and policy == "keep",
            version=VERSION,
            acceptSecrets=True,
        )
        try:
            answer = monitor.RegisterResource(child)
        except grpc.RpcError as error:
            raise Refused(error.details()) from None
        return {SIGNATURE: RESOURCE, "urn": answer.urn, "id": answer.id}

    with ThreadPoolExecutor(8) as threads:
        for group in (firsts, [one for one in objects if one not in firsts]):
            references += [*threads.map(register, group)]
    return pb.ConstructResponse(urn=urn, state=struct({"resources": references}))


def install(inputs, is_preview, default_namespace):
    """A release's outputs. No controller would finish a hook, so none is run."""
    name, namespace = inputs["name"], inputs.get("namespace") or default_namespace
    outputs = inputs | {"namespace": namespace, "resourceNames": UNKNOWN, "status": UNKNOWN}
    if is_preview:
        return outputs
    _helm(["upgrade", "--install"], inputs, name, namespace)
    names = {}
    for tree in _objects(_tool("helm", "get", "manifest", name, f"--namespace={namespace}")):
        kind = ".".join(filter(None, [tree["kind"], tree["apiVersion"].rpartition("/")[0]]))
        own = filter(None, map(tree["metadata"].get, ("namespace", "name")))
        names.setdefault(f"{kind}/{tree['apiVersion']}", []).append("/".join(own))
    return outputs | {"resourceNames": names, "status": {"status": "deployed"}}


def uninstall(outputs):
    _tool("helm", "uninstall", "--no-hooks", outputs["name"], f"--namespace={outputs['namespace']}")
