"""Uses a package as users stored it in format 2. Never generate `stored_kilns` again."""

from stored_kilns import kiln

with kiln("x") as k:
    k.spec(fuel="Gas").stages(name="bisque", celsius=1000)
