"""A port on this machine that leads to a pod behind a Service."""

from __future__ import annotations

import socket
import socketserver
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ...._dsl.builders.service_address import scheme_of
from ...._model.base.call_sites import call_site
from ...._model.base.errors import DslError, InvalidValue
from ...._model.base.messages import quoted, some_of
from ...._model.values.identity import name_of
from ...._model.values.special import Body
from ...._model.values.views import entries
from .connection import Connection
from .readiness import holds, pods_of, why_not_ready


@contextmanager
def forwarded(service: Body, port: int | str | None, connection: Connection) -> Iterator[str]:
    chosen = _port(service, port)
    _pod_and_port(service, chosen, connection)  # so that a mistake is seen at once
    connected: list[socket.socket] = []

    class Relay(socketserver.BaseRequestHandler):
        def handle(self) -> None:
            try:
                remote = connection.socket_to(*_pod_and_port(service, chosen, connection))
            except DslError as error:
                print(f"warning: forward: {error}", flush=True)
                return
            connected.extend([remote, self.request])
            threading.Thread(target=_copy, args=(self.request, remote), daemon=True).start()
            _copy(remote, self.request)
            remote.close()

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, args=[0.1], daemon=True).start()
        try:
            yield f"{scheme_of(chosen)}://127.0.0.1:{server.server_address[1]}"
        finally:
            server.shutdown()
            for end in connected:
                with suppress(OSError):
                    end.shutdown(socket.SHUT_RDWR)


def _copy(source: socket.socket, target: socket.socket) -> None:
    with suppress(OSError):
        while data := source.recv(65_536):
            target.sendall(data)
        target.shutdown(socket.SHUT_WR)


def _port(service: Body, wanted: int | str | None) -> Body:
    ports: list[Body] = service["spec"].get("ports") or []
    own = [port for port in ports if wanted in (port["port"], port.get("name", ...))]
    if wanted is None and len(ports) == 1:
        return ports[0]
    if not own:
        there = some_of([port.get("name", port["port"]) for port in ports])
        raise InvalidValue(f"{call_site()}  forward: name one of the Service's ports: {there}")
    return own[0]


def _pod_and_port(service: Body, port: Body, connection: Connection) -> tuple[Body, int]:
    target = port["targetPort"]
    for pod in (pod for pod in reversed(pods_of(service, connection) or []) if holds(pod, "Ready")):
        ports = (found for _, found in entries(pod, "spec", "containers", "*", "ports", "*"))
        numbers = (found["containerPort"] for found in ports if found.get("name") == target)
        if number := target if type(target) is int else next(numbers, None):
            return pod, number
    reasons = why_not_ready(service, connection)[:1] or [
        f"no pod of it has the port {quoted(target)}"
    ]
    raise DslError(f"Service {quoted(name_of(service))} leads nowhere: {reasons[0]}; see status()")
