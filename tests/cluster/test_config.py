"""`render` gives a program the config that the real CLI gives it."""

import json

import pytest

from pulumi_k8s_dsl.testing import render

from ..support import write

pytestmark = pytest.mark.cluster

SCALARS = """
    no; yes; on; Off; y; true; True; TRUE; tRue; ~; null; Null; ; 22:30; 1.10; 1.0; 1e3; 1E3; 1e21;
    1e20; 1e-7; 0.000001; -0.0; .5; 5.; +1; -0; 017; 0o17; 0x1F; 0b11; -0b11; 089; 1_000; 1_0.5;
    9223372036854775807; 99999999999999999999; 2001-01-01; 2001-1-1; 2001-12-14t21:59:43.10-05:00;
    2001-12-14T21:59:43Z; 2001-12-14 21:59:43.10; 2001-12-14T21:59:43; 2001-13-45; "no"; "1.10";
    !!str 1.10; !!binary aGk=; !!float 1; =; <&>é; "a\\tb"; 1234567.0; 123456789.5; 0.00001; _1
"""
PROJECT = """
    name: app
    runtime: python
    stackConfigDir: stacks
    config:
      short: no
      number: 0o17
      list: [no, 1.0, 2001-01-01]
      typed: {type: string, default: from-project}
      float: {default: 1.10}
      date: {default: 2001-01-01}
      empty: {default: ""}
      overridden: {default: a}
      other:value: {value: {b: 1e3, a: True}}
"""
PROGRAM = """
    import json, pulumi
    from pathlib import Path
    keys = json.loads(Path("keys.json").read_text())
    Path("config.json").write_text(json.dumps({k: pulumi.runtime.get_config(k) for k in keys}))
"""


@pytest.mark.whole
def test_every_scalar_is_read_as_the_cli_reads_it(stack):
    scalars = [text.strip() for text in SCALARS.split(";")]
    lines = [f"top{n}: {s}\n  app:inner{n}:\n    v: {s}" for n, s in enumerate(scalars)]
    lines += [
        "overridden: b",
        "app:config:old: a",
        "base: &x {a: 1, b: 1}",
        "merged: {a: 2, <<: *x}",
    ]
    salt = (stack.folder / "Pulumi.dev.yaml").read_text()
    write(stack.folder / "Pulumi.yaml", PROJECT)
    (stack.folder / "stacks").mkdir()
    (stack.folder / "stacks" / "Pulumi.dev.yaml").write_text(
        salt + "\n  ".join(["config:", *lines])
    )
    keys = [f"{place}{n}" for place in ("top", "inner") for n in range(len(scalars))]
    keys += ["short", "number", "list", "typed", "float", "date", "empty", "overridden"]
    keys += ["old", "merged"]
    write(stack.folder / "keys.json", json.dumps(["other:value", *(f"app:{key}" for key in keys)]))

    stack.program(PROGRAM).pulumi("preview")
    theirs = json.loads((stack.folder / "config.json").read_text())
    assert None not in theirs.values()
    render(stack.folder, stack="organization/app/dev")
    assert json.loads((stack.folder / "config.json").read_text()) == theirs
