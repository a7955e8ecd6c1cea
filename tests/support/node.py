"""The test cluster's one node. No container runs on it: it only writes what a kubelet would.

Its pods are running and ready at once, or have succeeded if they never restart. A pod with the
annotation `simulated/fails` fails. It also plays a cloud's part: a claim gets a volume, and a load
balancer or an Ingress gets an address. `scripts/cluster` starts it, with any Python.
"""

import itertools
import json
import os
import ssl
import threading
import time
import urllib.error
import urllib.request
from pathlib import Path

NAME = "simulated"
FAILS = "simulated/fails"
ADDRESS = {"loadBalancer": {"ingress": [{"ip": "192.0.2.1"}]}}
_pod_numbers = itertools.count(1)


class Server:
    def __init__(self, kubeconfig):
        config = json.loads(Path(kubeconfig).read_text())
        self._url = config["clusters"][0]["cluster"]["server"]
        self._token = config["users"][0]["user"]["token"]
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE  # it is self-signed
        self._opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=context)
        )

    def open(self, method, path, body=None):
        form = "merge-patch+json" if method == "PATCH" else "json"
        headers = {"Authorization": f"Bearer {self._token}", "Content-Type": f"application/{form}"}
        data = None if body is None else json.dumps(body).encode()
        return self._opener.open(
            urllib.request.Request(self._url + path, data, headers, method=method)
        )

    def send(self, method, path, body=None):
        """An object may be gone or changed by now. If it changed, its next event follows."""
        try:
            self.open(method, path, body).close()
        except urllib.error.HTTPError as error:
            if error.code not in (404, 409):
                raise

    def follow(self, root, plural, react):
        """Calls `react` for each object as it is now, and after each change."""
        while True:
            with self.open("GET", f"{root}/{plural}?watch=true") as events:
                for event in map(json.loads, events):
                    if event["type"] in ("ADDED", "MODIFIED"):
                        metadata = event["object"]["metadata"]
                        place = f"namespaces/{metadata['namespace']}/{plural}/{metadata['name']}"
                        react(self, f"{root}/{place}", event["object"])


def run_pod(server, path, pod):
    metadata, spec = pod["metadata"], pod["spec"]
    if spec.get("nodeName") != NAME:
        return
    if "deletionTimestamp" in metadata:
        same_pod = {"uid": metadata["uid"]}
        server.send("DELETE", path, {"gracePeriodSeconds": 0, "preconditions": same_pod})
    elif "startTime" not in pod["status"]:
        status = pod_status(spec, fails=FAILS in metadata.get("annotations", {}))
        server.send("PATCH", f"{path}/status", {"status": status})


def pod_status(spec, fails):
    now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    if spec["restartPolicy"] != "Always":
        phase, reason = ("Failed", "Error") if fails else ("Succeeded", "Completed")
        state = {"terminated": {"exitCode": int(fails), "reason": reason, "finishedAt": now}}
    elif fails:
        phase, state = "Running", {"waiting": {"reason": "CrashLoopBackOff"}}
    else:
        phase, state = "Running", {"running": {"startedAt": now}}
    is_ready = "running" in state
    crashed = {"terminated": {"exitCode": 1, "reason": "Error"}} if "waiting" in state else {}
    conditions = {"PodScheduled": True, "Initialized": True}
    conditions |= {"ContainersReady": is_ready, "Ready": is_ready}
    number = next(_pod_numbers)
    return {
        "phase": phase,
        "startTime": now,
        "podIP": f"10.244.{number // 250}.{number % 250 + 1}",
        "conditions": [
            {"type": name, "status": str(holds), "lastTransitionTime": now}
            for name, holds in conditions.items()
        ],
        "containerStatuses": [
            {"name": c["name"], "image": c["image"], "ready": is_ready}
            | {"state": state, "lastState": crashed}
            for c in spec["containers"]
        ],
    }


def provision(server, path, claim):
    """A claim with `storageClassName: ""`, or that names its volume, is left to the binder."""
    metadata, spec = claim["metadata"], claim["spec"]
    if spec.get("storageClassName") == "" or "volumeName" in spec or "selector" in spec:
        return
    name = f"pvc-{metadata['uid']}"
    volume = {
        "accessModes": spec["accessModes"],
        "capacity": spec["resources"]["requests"],
        "claimRef": {key: metadata[key] for key in ("name", "namespace", "uid")},
        "csi": {"driver": NAME, "volumeHandle": name},
        "storageClassName": spec.get("storageClassName"),
        "volumeMode": spec["volumeMode"],
    }
    server.send("POST", "/api/v1/persistentvolumes", {"metadata": {"name": name}, "spec": volume})


def give_address(server, path, found):
    needs_one = found["kind"] == "Ingress" or found["spec"]["type"] == "LoadBalancer"
    if needs_one and not found["status"]["loadBalancer"]:
        server.send("PATCH", f"{path}/status", {"status": ADDRESS})


def join(server, port):
    room = {"cpu": "1000", "memory": "4Ti", "ephemeral-storage": "4Ti", "pods": "5000"}
    labels = {"kubernetes.io/hostname": NAME, "kubernetes.io/os": "linux"}
    status = {"allocatable": room, "capacity": room}
    status["conditions"] = [{"type": "Ready", "status": "True"}]
    status["addresses"] = [{"type": "InternalIP", "address": "127.0.0.1"}]
    status["daemonEndpoints"] = {"kubeletEndpoint": {"Port": port}}
    node = {"metadata": {"name": NAME, "labels": labels}, "status": status}
    server.send("POST", "/api/v1/nodes", node)
    server.send("PATCH", f"/api/v1/nodes/{NAME}", {"spec": {"taints": None}})  # "not-ready"
    devices = {
        "driver": "gpu.example.com",  # that of examples/dynamic_resources
        "nodeName": NAME,
        "pool": {"name": NAME, "generation": 1, "resourceSliceCount": 1},
        "devices": [{"name": f"gpu-{number}"} for number in range(8)],
    }
    slices = "/apis/resource.k8s.io/v1/resourceslices"
    server.send("POST", slices, {"metadata": {"name": NAME}, "spec": devices})


if __name__ == "__main__":
    import kubelet

    server = Server(os.environ["KUBECONFIG"])
    certificates = Path(os.environ["KUBECONFIG"]).with_name("certs")
    join(
        server,
        kubelet.serve(server, certificates / "apiserver.crt", certificates / "apiserver.key"),
    )
    for job in [
        ("/api/v1", "pods", run_pod),
        ("/api/v1", "persistentvolumeclaims", provision),
        ("/api/v1", "services", give_address),
        ("/apis/networking.k8s.io/v1", "ingresses", give_address),
    ]:
        threading.Thread(target=server.follow, args=job).start()
