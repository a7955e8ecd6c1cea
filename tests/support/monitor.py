"""Run a Pulumi program against a recording engine; print one JSON line per resource request.

    python monitor.py [--preview] PROGRAM.py > requests.jsonl

No provider runs: outputs echo inputs (no defaults, auto-naming or remote-component children).
Transforms and hooks are recorded, never called. Lines come in arrival order: sort by "urn".
The program's stdout and its log messages go to stderr; the exit status is the program's.
"""

from __future__ import annotations

import argparse
import asyncio
import json
import logging
import runpy
import subprocess
import sys
import threading
import traceback
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

import grpc
import pulumi
from google.protobuf.empty_pb2 import Empty
from google.protobuf.json_format import MessageToDict
from google.protobuf.struct_pb2 import Struct
from grpc import ServicerContext as Context
from pulumi.runtime.proto import engine_pb2, engine_pb2_grpc, provider_pb2, resource_pb2_grpc
from pulumi.runtime.proto import resource_pb2 as pb

PROJECT, STACK, PARALLEL = "project", "stack", 16
SIG, SECRET = "4dabf18193072939515e22adb298388d", "1b47061264138c4ac30d75fd1eb44270"


def describe(request: pb.RegisterResourceRequest | pb.ReadResourceRequest) -> dict[str, Any]:
    """The request as plain data. Every field not named here lands in "options"."""
    rest = MessageToDict(request, preserving_proto_field_name=True)
    for callbacks in ("transforms", "state_migrations"):  # their tokens are random
        if callbacks in rest:
            rest[callbacks] = len(rest[callbacks])
    by_property = rest.pop("propertyDependencies", {})
    return {
        **{key: rest.pop(key, "") for key in ("type", "name", "parent", "provider")},
        "inputs": rest.pop("object", None) or rest.pop("properties", {}),
        "dependencies": sorted(rest.pop("dependencies", [])),
        "propertyDependencies": {k: sorted(v.get("urns", [])) for k, v in by_property.items()},
        "aliases": rest.pop("aliases", []),
        "sourcePosition": rest.pop("sourcePosition", None),
        "stackTrace": [f.get("pc") for f in rest.pop("stackTrace", {}).get("frames", [])],
        "options": rest,
    }


class Monitor(resource_pb2_grpc.ResourceMonitorServicer):
    def __init__(self, out: TextIO, preview: bool) -> None:
        self.out, self.preview = out, preview
        self.lock = threading.Lock()
        self.state: dict[str, tuple[str, Struct]] = {}

    def record(self, method: str, urn: str, request: Any) -> None:
        line = json.dumps({"method": method, "urn": urn, **describe(request)}, sort_keys=True)
        with self.lock:
            print(line, file=self.out)

    def admit(
        self, method: str, request: Any, id_: str, inputs: Struct, context: Context
    ) -> tuple[str, Struct]:
        """Record a request, refuse a duplicate URN, and return the URN and outputs."""
        parent = request.parent.split("::")[2] if request.parent else "pulumi:pulumi:Stack"
        prefix = "" if parent == "pulumi:pulumi:Stack" else f"{parent}$"
        urn = f"urn:pulumi:{STACK}::{PROJECT}::{prefix}{request.type}::{request.name}"
        self.record(method, urn, request)
        outputs = Struct()
        outputs.CopyFrom(inputs)
        for key in request.additionalSecretOutputs:
            if key in inputs and not (isinstance(v := inputs[key], Struct) and SIG in v):
                outputs[key] = {SIG: SECRET, "value": v}
        with self.lock:
            if urn in self.state:
                context.abort(grpc.StatusCode.UNKNOWN, f"Duplicate resource URN '{urn}'")
            self.state[urn] = id_, outputs
        return urn, outputs

    def GetDeploymentInfo(self, request: Empty, context: Context) -> pb.DeploymentInfo:
        features = pb.ResourceMonitorFeature.values()
        return pb.DeploymentInfo(
            project=PROJECT, stack=STACK, dryRun=self.preview, supportedFeatures=features
        )

    def SupportsFeature(self, request: Any, context: Context) -> pb.SupportsFeatureResponse:
        return pb.SupportsFeatureResponse(hasSupport=True)  # asked by older SDKs only

    def RegisterResource(self, request: Any, context: Context) -> pb.RegisterResourceResponse:
        id_ = f"{request.name}-id" if request.custom and not self.preview else ""
        urn, outputs = self.admit("RegisterResource", request, id_, request.object, context)
        return pb.RegisterResourceResponse(urn=urn, id=id_, object=outputs)

    def ReadResource(self, request: Any, context: Context) -> pb.ReadResourceResponse:
        urn, outputs = self.admit("ReadResource", request, request.id, request.properties, context)
        return pb.ReadResourceResponse(urn=urn, properties=outputs)

    def Invoke(self, request: Any, context: Context) -> Any:
        result = Struct()
        if request.tok == "pulumi:pulumi:getResource":
            id_, outputs = self.state[urn := request.args["urn"]]
            result.update({"urn": urn, "id": id_, "state": outputs})
        response = getattr(pb, "ResourceInvokeResponse", provider_pb2.InvokeResponse)  # by release
        return response(**{"return": result})

    def acknowledge(self, request: Any, context: Context) -> Empty:
        return Empty()

    RegisterResourceOutputs = RegisterStackTransform = RegisterStackInvokeTransform = acknowledge
    RegisterResourceHook = RegisterErrorHook = SignalAndWaitForShutdown = acknowledge


class Engine(engine_pb2_grpc.EngineServicer):
    def Log(self, request: engine_pb2.LogRequest, context: Context) -> Empty:
        if request.severity != engine_pb2.DEBUG:
            severity = engine_pb2.LogSeverity.Name(request.severity).lower()
            print(f"{severity}: {request.message}", file=sys.stderr)
        return Empty()


@contextmanager
def serve(monitor: Monitor, engine: Engine) -> Iterator[str]:
    """Serve both on a free loopback port and yield the address."""
    options = [("grpc.max_receive_message_length", 400 << 20)]
    server = grpc.server(ThreadPoolExecutor(4), options=options)
    resource_pb2_grpc.add_ResourceMonitorServicer_to_server(monitor, server)
    engine_pb2_grpc.add_EngineServicer_to_server(engine, server)
    address = f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
    server.start()
    try:
        yield address
    finally:
        server.stop(None).wait()


def host(program: Path, address: str, preview: bool) -> int:
    """The child process: what the Python language host does with a program."""
    loop = asyncio.new_event_loop()
    asyncio.set_event_loop(loop)
    loop.set_default_executor(ThreadPoolExecutor(PARALLEL))
    logging.getLogger("asyncio").setLevel(logging.CRITICAL)
    pulumi.runtime.configure(
        pulumi.runtime.Settings(
            PROJECT, STACK, address, address, PARALLEL, preview, organization="organization"
        )
    )
    sys.argv, sys.path[0] = [str(program)], str(program.parent)

    def run() -> None:
        runpy.run_path(str(program), run_name="__main__")

    try:
        loop.run_until_complete(pulumi.runtime.run_in_stack(run))
    except Exception:
        traceback.print_exc()
        return 1
    finally:
        loop.close()
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--preview", action="store_true", help="dry run: ids stay unknown")
    parser.add_argument("--connect", help=argparse.SUPPRESS)
    parser.add_argument("program", type=Path)
    args = parser.parse_args()
    if args.connect:
        return host(args.program.resolve(), args.connect, args.preview)
    with serve(Monitor(sys.stdout, args.preview), Engine()) as address:
        child = [sys.executable, __file__, "--connect", address, *sys.argv[1:]]
        return subprocess.run(child, stdout=sys.stderr, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
