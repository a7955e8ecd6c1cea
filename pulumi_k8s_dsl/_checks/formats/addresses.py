"""Ports, IP addresses and their ranges."""

import ipaddress
import re
from collections.abc import Iterable

from ..._model.base.messages import quoted
from ..._model.records.findings import Finding, judge, with_id
from .names import port_name
from .ranges import between

port_number = between(1, 65535)


@with_id("port")
def port_number_or_name(port: int | str) -> Iterable[Finding]:
    if isinstance(port, int):
        return port_number(port)
    if port.isdecimal():
        return [Finding((), f"a string is read as a port's name; did you mean the number {port}?")]
    return port_name(port)


def parse_ip(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return None if "%" in text else ipaddress.ip_address(_without_leading_zeros(text))
    except ValueError:
        return None


def parse_cidr(text: str) -> ipaddress.IPv4Network | ipaddress.IPv6Network | None:
    if not re.fullmatch(r"[^%/]+/[0-9]+", text):
        return None
    try:
        return ipaddress.ip_network(_without_leading_zeros(text), strict=False)
    except ValueError:
        return None


def _without_leading_zeros(text: str) -> str:
    """Most servers take "010.0.0.1", and Python does not."""
    return re.sub(r"\b0+(?=[0-9])", "", text)


@judge("ip-address")
def ip_address(text: str) -> str | None:
    return None if parse_ip(text) else f'{quoted(text)} is not an IP address, such as "10.0.0.1"'


@judge("cidr")
def cidr(text: str) -> str | None:
    if parse_cidr(text):
        return None
    address = parse_ip(text)
    fix = f'; did you mean "{text}/{address.max_prefixlen}"?' if address else ""
    return f'{quoted(text)} is not an address range, such as "10.0.0.0/16"{fix}'
