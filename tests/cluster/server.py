"""A throwaway API server or cluster on loopback, as the tests see it."""

import http.client
import json
import os
import ssl
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, urlsplit

import yaml

LATEST = "1.34.3"

_SCRIPTS = Path(__file__).parents[2] / "scripts"
# The script stops the server when its command ends, and `cat` ends when this process does.
_HOLD_OPEN = 'echo "$KUBECONFIG"; command -v kubectl; exec cat'


class Verdict(NamedTuple):
    """The server's answer to one request."""

    code: int
    body: dict
    warnings: list[str]

    @property
    def accepted(self):
        # A name is found to be taken only after the object has passed validation.
        return self.code < 300 or self.body.get("reason") == "AlreadyExists"

    @property
    def message(self):
        return "" if self.code < 300 else self.body.get("message", "")


class Cluster:
    def __init__(self, version, kubeconfig, kubectl):
        self.version = version
        self.kubeconfig = kubeconfig
        self.kubectl_path = kubectl
        config = yaml.safe_load(Path(kubeconfig).read_text())
        address = urlsplit(config["clusters"][0]["cluster"]["server"])
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE  # it is self-signed
        self._connection = http.client.HTTPSConnection(address.netloc, context=context, timeout=60)
        self._token = config["users"][0]["user"]["token"]
        self._resources = {}
        self._namespaces = {"default"}

    def kubectl(self, *args, input=None, check=True):
        """What kubectl prints. With `check=False`, the finished process instead."""
        cache = Path(self.kubeconfig).with_name("cache")
        done = subprocess.run(
            [self.kubectl_path, f"--cache-dir={cache}", *map(str, args)],
            input=input,
            capture_output=True,
            encoding="utf-8",
            env={**os.environ, "KUBECONFIG": self.kubeconfig},
        )
        if not check:
            return done
        assert done.returncode == 0, f"kubectl {' '.join(map(str, args))}\n{done.stderr}"
        return done.stdout

    def request(self, method, path, body=None, content_type="application/json"):
        headers = {"Authorization": f"Bearer {self._token}", "Content-Type": content_type}
        payload = None if body is None else json.dumps(body).encode()
        try:
            return self._send(method, path, payload, headers)
        except (ConnectionError, ssl.SSLEOFError):  # the server drops a connection that idles
            self._connection.close()
            return self._send(method, path, payload, headers)

    def serves(self, manifest):
        return self._resource(manifest) is not None

    def dry_run(self, manifest):
        """Ask whether `manifest` could be created, with strict field validation."""
        return self._post(manifest, "?dryRun=All&fieldValidation=Strict")

    def dry_run_apply(self, manifest):
        query = f"/{manifest['metadata']['name']}?dryRun=All&fieldManager=test"
        path = self._collection(manifest) + query
        return self.request("PATCH", path, manifest, "application/apply-patch+yaml")

    def create(self, manifest):
        return self._post(manifest, "?fieldValidation=Strict")

    def create_namespace(self, prefix):
        made = self.create(
            {"apiVersion": "v1", "kind": "Namespace", "metadata": {"generateName": f"{prefix}-"}}
        )
        return made.body["metadata"]["name"]

    def live(self, namespace, kinds):
        """What it has now, by "Kind/name", but for what controllers make in every namespace."""
        items = json.loads(self.kubectl("get", kinds, "-n", namespace, "-o", "json"))["items"]
        found = {f"{item['kind']}/{item['metadata']['name']}": item for item in items}
        return {name: item for name, item in found.items() if not _is_a_controllers(name, item)}

    def uids(self, namespace, kinds):
        """Of the objects that are not being deleted."""
        found = {name: item["metadata"] for name, item in self.live(namespace, kinds).items()}
        return {name: m["uid"] for name, m in found.items() if "deletionTimestamp" not in m}

    def install(self, definitions):
        text = json.dumps({"apiVersion": "v1", "kind": "List", "items": definitions})
        self.kubectl("apply", "--server-side", "--force-conflicts", "-f", "-", input=text)
        self.kubectl("wait", "--for=condition=Established", "-f", "-", input=text)

    def close(self):
        self._connection.close()

    def _send(self, method, path, payload, headers):
        self._connection.request(method, path, payload, headers)
        response = self._connection.getresponse()
        text = response.read().decode(errors="replace")
        is_json = "json" in response.getheader("Content-Type", "")
        body = json.loads(text) if is_json else {"message": text}
        return Verdict(response.status, body, response.headers.get_all("Warning", []))

    def _post(self, manifest, query):
        return self.request("POST", self._collection(manifest) + query, manifest)

    def _collection(self, manifest):
        resource = self._resource(manifest)
        assert resource, f"{self.version} has no {manifest['kind']} in {manifest['apiVersion']}"
        path = _root(manifest["apiVersion"])
        if resource["namespaced"]:
            namespace = str((manifest.get("metadata") or {}).get("namespace") or "default")
            self._provide(namespace)
            path += f"/namespaces/{quote(namespace, safe='')}"
        return f"{path}/{resource['name']}"

    def _provide(self, namespace):
        if namespace not in self._namespaces:
            self._namespaces.add(namespace)
            self.create({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": namespace}})

    def _resource(self, manifest):
        key = api_version, _ = manifest["apiVersion"], manifest["kind"]
        if key not in self._resources:  # asked again each time, since a CRD may have come
            for resource in self.request("GET", _root(api_version)).body.get("resources", []):
                if "/" not in resource["name"]:
                    self._resources[api_version, resource["kind"]] = resource
        return self._resources.get(key)


def _is_a_controllers(name, item):
    owners = item["metadata"].get("ownerReferences", ())
    is_controlled = any(owner.get("controller") for owner in owners)
    return is_controlled or name in ("ConfigMap/kube-root-ca.crt", "ServiceAccount/default")


def _root(api_version):
    return "/api/v1" if api_version == "v1" else f"/apis/{quote(api_version)}"


def running(version, **env):
    """Start a bare server of that version, and stop it on leaving."""
    return _started([_SCRIPTS / "apiserver", version], version, env)


def running_cluster():
    """Likewise, with the controllers, the scheduler and the simulated node."""
    return _started([_SCRIPTS / "cluster"], LATEST, {})


@contextmanager
def _started(script, version, env):
    command = [*script, "--", "sh", "-c", _HOLD_OPEN]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=os.environ | env
    ) as run:
        kubeconfig, kubectl = (run.stdout.readline().strip() for _ in range(2))
        assert kubectl, f"API server {version} did not start; its log is on stderr"
        with closing(Cluster(version, kubeconfig, kubectl)) as cluster:
            yield cluster
