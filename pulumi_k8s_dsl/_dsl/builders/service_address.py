"""The host name and the URL of a Service, for the pods that call it."""

from __future__ import annotations

from typing import Any, NamedTuple, cast

import pulumi

from ..._model.base.errors import DslError, InvalidValue, WrongType
from ..._model.base.messages import did_you_mean, quoted, some_of
from ..._model.tree.references import Reference, Target
from ..._model.values.nodes import Node, bare
from ..runs.run import Draft, RunTarget


class Address(NamedTuple):
    """With no `path`, it is only the host."""

    target: Any  # the Service's
    port: int | str | None = None
    path: str | None = None
    scheme: str | None = None

    def parts(self) -> list[Any]:
        """Texts and Outputs."""
        host = [_name_of(self.target)]
        namespace = self.target.given("metadata", "namespace")
        if type(namespace) is Reference:
            namespace = _name_of(namespace.target)
        elif type(self.target.given("metadata")) not in (Node, type(None)):
            namespace = self.target.ordered_output("namespace")
        host += [] if namespace is None else [".", namespace, ".svc"]
        if self.path is None:
            return host
        port = self.port_values()
        scheme = self.scheme or scheme_of(port)
        number = [":", _as_text(port["port"])] if "port" in port else []
        return [f"{scheme}://", *host, *number, self.path]

    def port_values(self) -> dict[str, Any]:
        """Raises ValueError if the Service has no such port."""
        if self.path is None:
            return {}
        given = self.target.given("spec", "ports")
        items = [*map(bare, given)] if type(given) is list else []
        ports = [item.values for item in items if type(item) is Node]
        is_whole = len(ports) == len(items) and type(given) is list
        if self.port is None and is_whole and len(ports) == 1:
            return ports[0]
        key = "name" if isinstance(self.port, str) else "port"
        known = [port[key] for port in ports if type(port.get(key)) in (str, int)]
        if self.port in known:
            return next(port for port in ports if port.get(key) == self.port)
        is_an_alias = self.target.given("spec", "externalName") is not None and not ports
        if type(self.port) is int and not (is_whole and len(known) == len(ports)):
            return {"port": self.port}
        if self.port is None and is_an_alias:
            return {}
        names = (port.get("name", port.get("port")) for port in ports)
        there = some_of([name for name in names if type(name) in (str, int)])
        if self.port is None:
            raise ValueError(f"needs the name or the number of a port; there are: {there}")
        fix = did_you_mean(str(self.port), map(str, known)) or f"; there are: {there}"
        raise ValueError(f"has no port {quoted(self.port)}{fix}")

    def output(self) -> pulumi.Output[str]:
        return pulumi.Output.concat(*self.parts())


def scheme_of(port: dict[str, Any]) -> str:
    is_secure = port.get("port") == 443 or "https" in (port.get("name"), port.get("appProtocol"))
    return "https" if is_secure else "http"


def _name_of(target: Target) -> object:
    """A fixed name needs no waiting, so the pods behind a Service may know its address too."""
    name = target.given("metadata", "name")
    if type(name) is str:
        return name
    is_a_draft = isinstance(target, RunTarget) and isinstance(target.run, Draft)
    if is_a_draft:
        return target.in_manifest("name")
    logical = target.record.logical_name if isinstance(target, RunTarget) else None
    return target.ordered_output("name").apply(lambda name: name or logical)  # a mock has none


def _as_text(number: Any) -> object:
    if isinstance(number, pulumi.Output):  # every number travels as a float
        return number.apply(lambda value: f"{value:.0f}" if type(value) is float else str(value))
    return str(bare(number))


class ServiceShortcuts:
    __slots__ = ()

    def host(self) -> pulumi.Output[str]:
        """The name by which pods reach this Service. It has the namespace, if that is set."""
        return self._address()

    def url(
        self,
        port: int | str | None = None,
        /,
        *,
        path: str = "",
        scheme: str | None = None,
    ) -> pulumi.Output[str]:
        """The URL of a port, by its number or its name. If there is only one, leave that out.

        The scheme is "http", or "https" for the port 443 and for a port of that name.
        """
        if not (
            type(port) in (int, str, type(None)) and type(path) is str and type(scheme or "") is str
        ):
            raise self._fault(
                WrongType, "url() takes plain text and numbers; join more to it with Output.concat"
            )
        return self._address(port, f"/{path.removeprefix('/')}" if path else "", scheme)

    def _address(self, *arguments: Any) -> pulumi.Output[str]:
        builder = cast(Any, self)
        if not hasattr(type(builder), "_created"):
            raise self._fault(WrongType, "only a Service that is created has an address")
        address = Address(builder._state.reader().created(builder, ()), *arguments)
        try:
            address.port_values()
        except ValueError as error:
            raise self._fault(InvalidValue, str(error)) from None
        later = address.target.run.text_for_later(address)
        return address.output() if later is None else pulumi.Output.from_input(later).apply(str)

    def _fault(self, error: type[DslError], message: str) -> DslError:
        return cast(DslError, cast(Any, self)._state.reader().error(error, (), message))
