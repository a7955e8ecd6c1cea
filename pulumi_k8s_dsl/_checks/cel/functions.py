"""The functions that Kubernetes adds to CEL.

A URL, an address, a range or a quantity travels as a map with one entry. A function that raises
anything but "not a valid ..." leaves its rule to the cluster.
"""

import ipaddress
import itertools
import re
from collections.abc import Callable
from typing import Any
from urllib.parse import SplitResult, parse_qs, quote, urlsplit

from ..formats.crd_formats import is_uri
from ..formats.patterns import compiled
from ..formats.quantities import millis

Value = dict[str, str]

_HOST = r"(\w+(:\w+)?@)?([\w.-]+|\[[0-9a-f:]+\])(:[0-9]+)?"
_PLAIN_URL = rf"([a-z][a-z0-9+.-]*://{_HOST})?(/[\w./~ -]*)?(\?[\w=&.-]*)?"


def _url(text: str) -> Value:
    if not is_uri(text):
        raise ValueError("not a valid URL")
    if not re.fullmatch(_PLAIN_URL, text, re.ASCII):
        raise NotImplementedError  # Go and Python may disagree
    return {"url": text}


def _parts(url: Value) -> SplitResult:
    return urlsplit(url["url"])


def _host(url: Value) -> str:
    return _parts(url).netloc.rpartition("@")[2]


def _ip(text: str) -> Value:
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        address = None
    if address is None or "%" in text or getattr(address, "ipv4_mapped", None):
        raise ValueError("not a valid IP address")
    return {"ip": str(address)}


def _address(ip: Value | str) -> Any:
    return ipaddress.ip_address((_ip(ip) if isinstance(ip, str) else ip)["ip"])


def _cidr(text: str) -> Value:
    address, _, bits = text.partition("/")
    is_plain = re.fullmatch("0|[1-9][0-9]{0,2}", bits) and _is(_ip)(address)
    if not is_plain or int(bits) > _address(address).max_prefixlen:
        raise ValueError("not a valid address range")
    return {"cidr": f"{_address(address)}/{bits}"}


def _network(cidr: Value | str) -> Any:
    return ipaddress.ip_network((_cidr(cidr) if isinstance(cidr, str) else cidr)["cidr"], False)


def _contains_range(outer: Value, inner: Value | str) -> bool:
    network, other = _network(outer), _network(inner)
    return network.version == other.version and bool(other.subnet_of(network))


def _quantity(text: str) -> Value:
    amount = millis(text)
    if amount is None or text != text.strip():
        raise ValueError("not a valid quantity")
    if (
        text.endswith(("n", "u"))
        or re.search(r"[eE]-|\.[0-9]{4}|\..*m", text)
        or abs(amount) > 10**21
    ):
        raise NotImplementedError  # we count in thousandths
    return {"quantity": str(int(amount))}


def _amount(quantity: Value | int) -> int:
    return quantity * 1000 if isinstance(quantity, int) else int(quantity["quantity"])


def _whole(quantity: Value) -> int:
    if _amount(quantity) % 1000:
        raise NotImplementedError
    return _amount(quantity) // 1000


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _is(parse: Callable[[str], object]) -> Callable[[str], bool]:
    def check(text: str) -> bool:
        try:
            return bool(parse(text))
        except ValueError:
            return False

    return check


def _find_all(text: str, pattern: str, most: int = -1) -> list[str]:
    if compiled(pattern).fullmatch("") and most != 1:
        raise NotImplementedError  # Go counts empty matches in its own way
    found = (match[0] for match in compiled(pattern).finditer(text))
    return list(found if most < 0 else itertools.islice(found, most))


def _index(items: list[Any], item: object) -> int:
    return items.index(item) if item in items else -1


def _last_index(items: list[Any], item: object) -> int:
    return max((index for index, other in enumerate(items) if other == item), default=-1)


def _includes(items: list[Any], others: list[Any]) -> bool:
    return all(other in items for other in others)


_ITEMS = ("STRING", "INT", "DOUBLE", "BOOL")

# By signature: the receiver if there is one, the name, the arguments and the result.
FUNCTIONS: dict[str, Callable[..., object]] = {
    "STRING.indexOf_(STRING) INT": str.find,
    "STRING.indexOf_(STRING, INT) INT": str.find,
    "STRING.lastIndexOf_(STRING) INT": str.rfind,
    "STRING.lastIndexOf_(STRING, INT) INT": lambda s, part, at: s.rfind(part, 0, at + len(part)),
    "STRING.find(STRING) STRING": lambda text, pattern: "".join(_find_all(text, pattern, 1)),
    "STRING.findAll(STRING) LIST": _find_all,
    "STRING.findAll(STRING, INT) LIST": _find_all,
    **{f"LIST.indexOf_({item}) INT": _index for item in _ITEMS},
    **{f"LIST.lastIndexOf_({item}) INT": _last_index for item in _ITEMS},
    "LIST.isSorted() BOOL": lambda items: items == sorted(items),
    "LIST.sum() DYN": sum,
    "LIST.min() DYN": min,
    "LIST.max() DYN": max,
    "sets.contains(LIST, LIST) BOOL": _includes,
    "sets.equivalent(LIST, LIST) BOOL": lambda a, b: _includes(a, b) and _includes(b, a),
    "sets.intersects(LIST, LIST) BOOL": lambda a, b: any(item in a for item in b),
    "url(STRING) MAP": _url,
    "isURL(STRING) BOOL": _is(_url),
    "MAP.getScheme() STRING": lambda url: _parts(url).scheme,
    "MAP.getHost() STRING": _host,
    "MAP.getHostname() STRING": lambda url: re.sub(r":[0-9]+$", "", _host(url)).strip("[]"),
    "MAP.getPort() STRING": lambda url: "".join(re.findall(r":([0-9]+)$", _host(url))),
    "MAP.getEscapedPath() STRING": lambda url: quote(_parts(url).path),
    "MAP.getQuery() MAP": lambda url: parse_qs(_parts(url).query, keep_blank_values=True),
    "ip(STRING) MAP": _ip,
    "isIP(STRING) BOOL": _is(_ip),
    "ip.isCanonical(STRING) BOOL": lambda text: _ip(text)["ip"] == text,
    "MAP.family() INT": lambda ip: _address(ip).version,
    "MAP.isUnspecified() BOOL": lambda ip: _address(ip).is_unspecified,
    "MAP.isLoopback() BOOL": lambda ip: _address(ip).is_loopback,
    "MAP.isLinkLocalUnicast() BOOL": lambda ip: _address(ip).is_link_local,
    "MAP.isLinkLocalMulticast() BOOL": lambda ip: bool(re.match(r"224\.0\.0\.|ff.2:", ip["ip"])),
    "MAP.isGlobalUnicast() BOOL": lambda ip: (
        not (
            (a := _address(ip)).is_unspecified
            or a.is_loopback
            or a.is_multicast
            or a.is_link_local
            or ip["ip"] == "255.255.255.255"
        )
    ),
    "cidr(STRING) MAP": _cidr,
    "isCIDR(STRING) BOOL": _is(_cidr),
    "MAP.ip() MAP": lambda cidr: _ip(cidr["cidr"].partition("/")[0]),
    "MAP.masked() MAP": lambda cidr: {"cidr": str(_network(cidr))},
    "MAP.prefixLength() INT": lambda cidr: _network(cidr).prefixlen,
    **{
        f"MAP.containsIP({t}) BOOL": lambda c, ip: _address(ip) in _network(c)
        for t in ("MAP", "STRING")
    },
    **{f"MAP.containsCIDR({t}) BOOL": _contains_range for t in ("MAP", "STRING")},
    "quantity(STRING) MAP": _quantity,
    "isQuantity(STRING) BOOL": _is(_quantity),
    "MAP.sign() INT": lambda quantity: _sign(_amount(quantity)),
    "MAP.isInteger() BOOL": lambda quantity: _amount(quantity) % 1000 == 0,
    "MAP.asInteger() INT": _whole,
    "MAP.asApproximateFloat() DOUBLE": lambda quantity: _amount(quantity) / 1000,
    "MAP.compareTo(MAP) INT": lambda a, b: _sign(_amount(a) - _amount(b)),
    "MAP.isLessThan(MAP) BOOL": lambda a, b: _amount(a) < _amount(b),
    "MAP.isGreaterThan(MAP) BOOL": lambda a, b: _amount(a) > _amount(b),
    **{
        f"MAP.add({t}) MAP": lambda a, b: {"quantity": str(_amount(a) + _amount(b))}
        for t in ("MAP", "INT")
    },
    **{
        f"MAP.sub({t}) MAP": lambda a, b: {"quantity": str(_amount(a) - _amount(b))}
        for t in ("MAP", "INT")
    },
}
