"""Uses a package as users stored it in format 1. Never generate `frozen_kilns` again."""

from frozen_kilns import kiln

with kiln("x") as k:
    k.spec(fuel="Gas").stages(name="bisque", celsius=1000)
