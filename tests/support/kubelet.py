"""The part of the simulated node that the API server calls: logs, and forwarded ports.

A log is the pod's annotation `simulated/log`, in which `$NAME` is a variable of the container.
Every port of a pod answers an HTTP request with the pod's name, the port and the path.
"""

import base64
import hashlib
import json
import ssl
import string
import struct
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

LOG = "simulated/log"
_WEBSOCKET = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"


def serve(server, certificate, key):
    """Gives its port, which is on loopback."""
    listening = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    listening.socket = context.wrap_socket(listening.socket, server_side=True)
    listening.api = server
    threading.Thread(target=listening.serve_forever, daemon=True).start()
    return listening.server_address[1]


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        url = urlsplit(self.path)
        _, what, namespace, name, *rest = url.path.split("/")
        query = {key: values[0] for key, values in parse_qs(url.query).items()}
        self.close_connection = True
        if what == "containerLogs":
            self.send_log(self.read(namespace, "pods", name), rest[0], query)
        else:
            self.forward(name, int(query["port"]))

    def log_message(self, *_):
        pass

    def read(self, namespace, plural, name):
        with self.server.api.open("GET", f"/api/v1/namespaces/{namespace}/{plural}/{name}") as file:
            return json.load(file)

    def value(self, pod, variable):
        if ref := variable.get("valueFrom", {}).get("secretKeyRef"):
            secret = self.read(pod["metadata"]["namespace"], "secrets", ref["name"])
            return base64.b64decode(secret["data"][ref["key"]]).decode()
        return variable.get("value", "")

    def send_log(self, pod, name, query):
        (container,) = (c for c in pod["spec"]["containers"] if c["name"] == name)
        variables = {v["name"]: self.value(pod, v) for v in container.get("env", ())}
        text = pod["metadata"].get("annotations", {}).get(LOG, f"{name} has started")
        lines = string.Template(text).safe_substitute(variables).splitlines()
        self.send_response(200)
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        try:
            for line in lines[max(0, len(lines) - int(query.get("tailLines", len(lines)))) :]:
                self.send_chunk(f"{line}\n")
            while query.get("follow") == "true" and pod["status"]["phase"] == "Running":
                time.sleep(0.2)
                self.send_chunk("still running\n")
            self.send_chunk("")
        except OSError:  # the reader has left
            pass

    def send_chunk(self, text):
        self.wfile.write(b"%x\r\n%s\r\n" % (len(text.encode()), text.encode()))

    def forward(self, pod, port):
        digest = hashlib.sha1((self.headers["Sec-WebSocket-Key"] + _WEBSOCKET).encode()).digest()
        self.send_response(101)
        self.send_header("Upgrade", "websocket")
        self.send_header("Connection", "Upgrade")
        self.send_header("Sec-WebSocket-Accept", base64.b64encode(digest).decode())
        self.send_header("Sec-WebSocket-Protocol", "v4.channel.k8s.io")
        self.end_headers()
        for channel in (0, 1):  # of the data, and of errors
            self.send_frame(struct.pack("<BH", channel, port))
        request = b""
        while b"\r\n\r\n" not in request:
            request += self.read_frame()[1:]
        body = f"{pod}:{port}{request.split()[1].decode()}"
        self.send_frame(f"\0HTTP/1.0 200 OK\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
        self.wfile.write(b"\x88\x00")  # the end

    def send_frame(self, data):
        self.wfile.write(struct.pack(">BBH", 0x82, 126, len(data)) + data)

    def read_frame(self):
        size = self.rfile.read(2)[1] & 0x7F
        if size == 126:
            (size,) = struct.unpack(">H", self.rfile.read(2))
        mask = self.rfile.read(4)
        return bytes(byte ^ mask[i % 4] for i, byte in enumerate(self.rfile.read(size)))
