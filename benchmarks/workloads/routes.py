"""1,000 HTTPRoutes. `gateway_crds` is generated from Gateway API's CRDs."""

import os
import sys

from gateway_crds import gateway, http_route

if os.environ["CEL"] == "off":
    sys.modules["cel_expr_python"] = None

with gateway("edge") as edge:
    edge.spec(gateway_class_name="a").listeners(name="http", port=80, protocol="HTTP")

for index in range(1000):
    with http_route(f"app-{index}") as route, route.spec(hostnames=["shop.example.com"]) as spec:
        spec.parent_refs(name=edge, section_name="http")
        for path in ("/api", "/static"):
            with spec.rules() as rule:
                rule.matches().path(type="PathPrefix", value=path)
                header = rule.filters(type="RequestHeaderModifier").request_header_modifier()
                header.add(name="X-Route", value=path)
                rule.backend_refs(name=f"app-{index}", port=8080)

assert bool(sys.modules.get("cel_expr_python")) == (os.environ["CEL"] == "on")
