"""The Python names of a custom resource's outputs.

The sets are frozen: a name added here would rename an output in users' programs.
"""

OF_A_DICT = frozenset(
    {
        *("clear", "copy", "fromkeys", "get", "items", "keys", "pop", "popitem"),
        *("setdefault", "update", "values"),
    }
)
OF_AN_OUTPUT = frozenset(
    {
        *("all", "apply", "concat", "format", "from_input", "future", "get", "is_known"),
        *("is_secret", "json_dumps", "json_loads", "recover", "resources", "secret", "unsecret"),
    }
)
OF_A_RESOURCE = frozenset({"get", "get_provider", "id", "urn"})


def output_name(field: str, taken: frozenset[str]) -> str:
    return f"{field}_" if field in taken else field
