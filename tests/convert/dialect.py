"""Fields of a manifest, each with what kubectl reads. A cluster test confirms the table."""

HEAD = "apiVersion: demo.example/v1\nkind: Kiln\n"

READINGS = {
    "booleans": ("x: [y, Y, n, Off, ON, yes, TRUE]", [True, True, False, False, True, True, True]),
    "mixed case is text": ("x: [yEs, oN, nULL]", ["yEs", "oN", "nULL"]),
    "nulls": ("x: [~, null, Null, '~']", [None, None, None, "~"]),
    "integers": ("x: [0644, 0o644, 09, 1_000, 0x1F, -0b11, +7]", [420, 420, 9, 1000, 31, -3, 7]),
    "floats": ("x: [1e3, 1.0, .5, -.5, 089.5, 1e-7]", [1000, 1, 0.5, -0.5, 89.5, 1e-7]),
    "large numbers": ("x: [9007199254740993, 1e21]", [9007199254740993, 1e21]),
    "almost numbers": (
        "x: [22:22, 1e400, _1, ._5, 1.2.3]",
        ["22:22", "1e400", "_1", "._5", "1.2.3"],
    ),
    "dates and signs": ("x: [2031-04-05, =, <<, +]", ["2031-04-05", "=", "<<", "+"]),
    "keys": (
        "x: {1: a, on: b, 0x10: c, 1.5: d, 1e7: e, 3.14159265358979: f}",
        {"1": "a", "true": "b", "16": "c", "1.5": "d", "1e+07": "e", "3.1415927": "f"},
    ),
    "repeated key": ("x: {a: {b: 1}, a: {c: 2}}", {"a": {"c": 2}}),
    "tags": ("x: [!!str 1, !!int '1', !!binary aGk=, !own 1, ! 1]", ["1", 1, "hi", "1", "1"]),
    "redefined anchor": ("x: [&a 1, *a, &a 2, *a]", [1, 1, 2, 2]),
    "merge in order": ("b: &b {a: 1, c: 1}\nx: {a: 2, <<: *b, c: 3}", {"a": 1, "c": 3}),
    "merge of several": ("x: {<<: [{a: 1}, {a: 2, b: 2}]}", {"a": 1, "b": 2}),
    "quoted merge key": ("x: {'<<': {a: 1}}", {"<<": {"a": 1}}),
    "CRLF": ("x: |\r\n  a\r\n  b\r\n", "a\nb\n"),
    "no final newline": ("x: |\n  a", "a\n"),
}
