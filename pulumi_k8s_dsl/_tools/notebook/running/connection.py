"""The official client, on the cluster of one provider. No other module imports it."""

from __future__ import annotations

import json
import os
import re
import socket
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import yaml

from ...._model.base.errors import DslError, UsageError
from ...._model.values.special import Body
from ..state.clusters import namespace_in, own_kubeconfig

_SECONDS = 30


class Connection:
    def __init__(self, settings: Mapping[str, Any], context: str, scratch: str) -> None:
        """`settings` are the provider's, and `context` is that of the stack's first `up()`."""
        try:
            from kubernetes import client, config, dynamic
        except ModuleNotFoundError:
            raise UsageError("this needs an extra; install pulumi-k8s-dsl[notebook]") from None
        given = str(settings.get("kubeconfig") or own_kubeconfig())
        chosen = settings.get("context") or (
            None if settings.get("kubeconfig") else context or None
        )
        if settings.get("cluster") or settings.get("renderYamlToDirectory"):
            raise UsageError("this works only with a provider whose context chooses its cluster")
        self.namespace = str(settings.get("namespace") or namespace_in(settings, context))
        with _explained():
            self._new_client = partial(config.new_client_from_config, given, chosen, False)
            if "\n" in given or given.startswith("{"):
                content, new = yaml.safe_load(given), config.new_client_from_config_dict
                self._new_client = partial(new, content, chosen, False, scratch)
            self._client = self._new_client()
            if not self._client.configuration.verify_ssl:  # the kubeconfig has asked for that
                host = re.escape(str(urlsplit(self._client.configuration.host).hostname))
                warnings.filterwarnings("ignore", f"Unverified HTTPS request .* host '{host}'")
            self._core = client.CoreV1Api(self._client)
            cache = os.path.join(scratch, f"discovery-{id(self)}.json")
            new_dynamic: Callable[..., Any] = dynamic.DynamicClient  # it has no annotations
            self._dynamic = new_dynamic(self._client, cache_file=cache)

    def _request(self, verb: str, api_version: str, kind: str, **arguments: Any) -> Any:
        from kubernetes.dynamic.exceptions import NotFoundError, ResourceNotFoundError

        with _explained():
            try:
                resource = self._dynamic.resources.get(api_version=api_version, kind=kind)
                answer = getattr(resource, verb)(
                    serialize=False, _request_timeout=_SECONDS, **arguments
                )
                return json.loads(answer.data)
            except (NotFoundError, ResourceNotFoundError):
                if verb == "create":
                    raise
                return None

    def get(self, api_version: str, kind: str, namespace: str, name: str) -> Body | None:
        found: Body | None = self._request(
            "get", api_version, kind, namespace=namespace or None, name=name
        )
        return found

    def all(self, api_version: str, kind: str, namespace: str, **selectors: str) -> list[Body]:
        found = self._request("get", api_version, kind, namespace=namespace or None, **selectors)
        return [{"kind": kind, **item} for item in (found or {}).get("items") or ()]

    def create(self, body: Body) -> Body:
        namespace = body["metadata"]["namespace"]
        made: Body = self._request(
            "create", body["apiVersion"], body["kind"], namespace=namespace, body=body
        )
        return made

    def delete(self, body: Body) -> None:
        """With its pods."""
        place = {key: body["metadata"][key] for key in ("namespace", "name")}
        options = {"propagationPolicy": "Background"}
        self._request("delete", body["apiVersion"], body["kind"], body=options, **place)

    def log(self, pod: Body, container: str, **options: Any) -> Any:
        """A stream of bytes, which the caller closes."""
        names = pod["metadata"]["name"], pod["metadata"]["namespace"]
        with _explained():
            return self._core.read_namespaced_pod_log(
                *names, container=container, _preload_content=False, **options
            )

    def socket_to(self, pod: Body, port: int) -> socket.socket:
        from kubernetes import client, stream

        # The call changes its client while it runs, so it gets one of its own.
        core = client.CoreV1Api(self._new_client())
        names = pod["metadata"]["name"], pod["metadata"]["namespace"]
        with _explained():
            forward = stream.portforward(
                core.connect_get_namespaced_pod_portforward, *names, ports=str(port)
            )
            connected: socket.socket = forward.socket(port)
        return connected


@contextmanager
def _explained() -> Iterator[None]:
    """The server's own words, without the headers that the client puts in its errors."""
    from kubernetes.client.exceptions import ApiException
    from kubernetes.config import ConfigException
    from urllib3.exceptions import HTTPError

    try:
        yield
    except ApiException as error:
        try:
            message = json.loads(error.body or "")["message"]
        except (KeyError, TypeError, ValueError):
            message = f"{error.status} {str(error.reason).partition(chr(10))[0]}"
        raise DslError(f"the cluster says: {message}") from None
    except (ConfigException, HTTPError, OSError, yaml.YAMLError) as error:
        raise DslError(f"the cluster cannot be reached ({type(error).__name__})") from None
