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


def output_names(field: str, taken: frozenset[str]) -> list[str]:
    """A name that is taken anywhere works with an underscore everywhere."""
    names = [field, f"{field}_"] if field in OF_A_DICT | OF_AN_OUTPUT | taken else [field]
    return [name for name in names if name not in taken]
