"""Schemas, each with a valid and an invalid value. A real server judges them too."""

from .support import INTEGER, STRING, obj

LISTED = {
    "type": "array",
    "items": obj({"name": STRING, "port": {**INTEGER, "default": 80}}, required=["name"]),
}
KEYED = {**LISTED, "x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": ["name", "port"]}
ADDRESS = obj(
    {"type": {**STRING, "default": "IP"}, "value": STRING},
    oneOf=[
        {"properties": {"type": {"enum": ["IP"]}, "value": {"format": "ipv4"}}},
        {"properties": {"type": {"not": {"enum": ["IP"]}}}},
    ],
)


TEXT = {**STRING, "maxLength": 64}
NUMBERS = {"type": "array", "items": INTEGER, "maxItems": 200}
TEXTS = {"type": "array", "items": TEXT, "maxItems": 9}
KEEPS = {"x-kubernetes-preserve-unknown-fields": True}
EMBEDDED = {"type": "object", "x-kubernetes-embedded-resource": True, **KEEPS}
# A sign, a decimal number, and a unit or an exponent.
AMOUNT = {
    "x-kubernetes-int-or-string": True,
    "pattern": r"^[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]+)?$",
}


def ruled(schema, rule, **more):
    return {**schema, "x-kubernetes-validations": [{"rule": rule, **more}]}


def _format(name, valid, invalid):
    return {**STRING, "format": name}, valid, invalid


def _text(rule, valid, invalid):
    return ruled(TEXT, rule), valid, invalid


RANGE = obj({"min": {**INTEGER, "default": 5}, "max": INTEGER})
_UUID = "123e4567-e89b-42d3-a456-426614174000"
_POD = {"apiVersion": "v1", "kind": "Pod"}

SCHEMAS = [
    (obj({"a": STRING}, required=["a"]), {"a": ""}, {}),
    (obj({"a": {**STRING, "default": "x"}}, required=["a"]), {}, {"b": ""}),
    ({**STRING, "enum": ["Gas"]}, "Gas", "Coal"),
    ({**INTEGER, "enum": [301, 302]}, 301, 303),
    ({**INTEGER, "minimum": 0}, 0, -1),
    ({"type": "number", "maximum": 1, "exclusiveMaximum": True}, 0.9, 1),
    ({**INTEGER, "multipleOf": 5}, 10, 11),
    ({**STRING, "maxLength": 2}, "éé", "abc"),
    ({**STRING, "pattern": "^(?i)gas$"}, "GAS", "gas\n"),
    ({**STRING, "pattern": r"^\pL[[:digit:]]\z"}, "é1", "11"),
    ({"x-kubernetes-int-or-string": True, "pattern": "%$"}, 5, "5"),
    ({"type": "array", "items": STRING, "minItems": 1}, ["a"], []),
    (
        {"type": "array", "items": STRING, "x-kubernetes-list-type": "set"},
        ["a", "b"],
        ["a", "a"],
    ),
    (
        KEYED,
        [{"name": "a"}, {"name": "a", "port": 81}],
        [{"name": "a"}, {"name": "a", "port": 80}],
    ),
    ({"type": "object", "additionalProperties": {**INTEGER, "maximum": 1}}, {"a": 1}, {"a": 2}),
    ({"type": "object", "x-kubernetes-preserve-unknown-fields": True}, {"a_b": [None]}, "text"),
    (
        obj({"a": INTEGER}, **{"x-kubernetes-preserve-unknown-fields": True}),
        {"b": ""},
        {"a": ""},
    ),
    (ADDRESS, {"type": "Host", "value": "a.example"}, {"value": "a.example"}),
    (
        obj({"a": STRING, "b": STRING}, oneOf=[{"required": ["a"]}, {"required": ["b"]}]),
        {"a": ""},
        {},
    ),
    (AMOUNT, "512Mi", "512mb"),
    ({"x-kubernetes-int-or-string": True, "allOf": [{"pattern": "^a"}]}, 1, "b"),
    ({"type": "array", "items": {**STRING, "nullable": True}}, [None, "a"], [1]),
    (obj({"a": {**STRING, "nullable": True}}, required=["a"]), {"a": None}, {}),
    ({"type": "array", "items": obj({"a": INTEGER}), **KEEPS}, [{"b": 1}], [{"a": ""}]),
    ({"properties": {"a": INTEGER}, **KEEPS}, "any value", {"a": ""}),
    (EMBEDDED, {**_POD, "spec": {}}, {"kind": "Pod"}),
    ({**EMBEDDED, "properties": {"spec": obj({"a": STRING})}}, _POD, {"apiVersion": "v1"}),
    _format("uri", "a:b c", "example.com"),
    _format("uri", "/a b", "http://a b"),
    _format("hostname", "a-b.example", "a_b.example"),
    _format("hostname", "1", "a.1"),
    _format("email", "A <a@b>", "a.example"),
    _format("mac", "0000.5e00.5301", "00:00"),
    _format("uuid", _UUID.replace("-", ""), _UUID[1:]),
    _format("uuid4", _UUID, _UUID.replace("-4", "-1")),
    _format("date", "2028-02-29", "2030-02-29"),
    _format("duration", "2 weeks", "30"),
    _format("duration", "0", "3 years"),
    _format("byte", "YQ==", "YQ"),
    _format("hexcolor", "fff", "#ffff"),
    _format("rgbcolor", "rgb(0, 1, 255)", "red"),
    _format("isbn", "978-0321751041", "978"),
    _format("ipv6", "fd00::1", "10.0.0.1"),
    _format("cidr", "10.0.0.1/8", "10.0.0.1"),
    (ruled(RANGE, "self.min <= self.max"), {"max": 5}, {"max": 4}),
    (ruled(RANGE, "self.min <= self.max"), {"min": 3, "max": 3}, {"min": 3}),
    (ruled(obj({"a-b.c": INTEGER}), "self.a__dash__b__dot__c > 0"), {"a-b.c": 1}, {"a-b.c": 0}),
    (ruled(obj({"namespace": TEXT}), "has(self.__namespace__)"), {"namespace": "a"}, {}),
    (ruled({"type": "number"}, "self / 2.0 > 1.0"), 3, 2),
    (ruled({**TEXT, "format": "duration"}, "self < duration('2h')"), "1h30m", "2h"),
    (
        ruled({**TEXT, "format": "date-time"}, "self.getFullYear() > 2029"),
        "2030-01-01T00:00:00Z",
        "2029-01-01T00:00:00Z",
    ),
    (
        ruled({"x-kubernetes-int-or-string": True}, "type(self) == int ? self > 0 : self != ''"),
        "a",
        0,
    ),
    (ruled(obj({"a": INTEGER}), "self.?a.orValue(1) == 1"), {}, {"a": 2}),
    (ruled(NUMBERS, "self.isSorted() && self.sum() < 9 && self.min() > 0"), [1, 2], [2, 1]),
    (ruled(NUMBERS, "self.indexOf(1) == self.lastIndexOf(1) && self.max() < 9"), [1, 2], [1, 1]),
    (ruled(TEXTS, "sets.contains(['a', 'b'], self) && self.join('').size() > 0"), ["b"], ["c"]),
    (ruled({**TEXTS, "x-kubernetes-list-type": "set"}, "self == ['a', 'b']"), ["b", "a"], ["a"]),
    _text("duration(self) > duration('0s')", "1µs", "0s"),
    (
        ruled({**TEXTS, "x-kubernetes-list-type": "set", "minItems": 2}, "size(self + self) == 2"),
        ["a", "b"],
        ["a"],
    ),
    _text("duration(self) > duration('1s')", "2s", "soon"),
    _text("self.lowerAscii().split('/')[1].indexOf('b') == 0", "a/B", "a"),
    _text("self.find('[0-9]+') == '12' && self.findAll('[a-z]').size() == 2", "a12b", "a1b2"),
    _text("isURL(self) && url(self).getScheme() == 'https'", "https://a.example", "a.example"),
    _text(
        "url(self).getHostname() == 'a' && url(self).getPort() == '80'",
        "http://a:80/b",
        "http://a/b",
    ),
    _text("'b' in url(self).getQuery()['a']", "/?a=b", "/?a=c"),
    _text("isIP(self) && ip(self).family() == 4", "10.0.0.1", "010.0.0.1"),
    _text("ip.isCanonical(self) && ip(self).isGlobalUnicast()", "2001:db8::1", "2001:DB8::1"),
    _text("cidr('10.0.0.0/8').containsIP(self)", "10.1.1.1", "11.0.0.1"),
    _text("cidr('10.0.0.0/8').containsCIDR(self)", "10.1.0.0/16", "10.0.0.0/7"),
    _text("isCIDR(self) && cidr(self) == cidr(self).masked()", "10.0.0.0/8", "10.0.0.1/8"),
    _text("quantity(self).isLessThan(quantity('1Gi').add(1))", "1024Mi", "1025Mi"),
    _text("isQuantity(self) && quantity(self) == quantity('1')", "1000m", "1 gig"),
]
