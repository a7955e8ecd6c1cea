"""What can be said of an expression without running it. In doubt, the answer is the careful one."""

import ast
import re

from .variables_in import FileNames

_OF_TEXT = "decode encode format hexdigest join lower removeprefix removesuffix replace strip upper"
_OF_OUTPUTS = "all apply concat from_input json_dumps require_output get_output secret"
_GIVE_A_VALUE = re.compile(
    rf"({'|'.join(f'{_OF_TEXT} {_OF_OUTPUTS}'.split())}|require(_\w+)?|read_text)"
)
_ONLY_READ = re.compile(
    r"get(_(bool|float|int|object|secret\w*))?|items|joinpath|keys|split|values"
)
_FUNCTIONS = re.compile(
    r"\*\.(bool|dict|float|int|len|list|max|min|range|sorted|str|tuple)|pathlib\.Path"
    r"|json\.dumps|base64\.\w+|hashlib\.\w+|textwrap\.\w+|yaml\.(safe_)?dump"
    r"|pulumi\.(Alias|CustomTimeouts|ResourceOptions(\.merge)?|\w+Asset|get_project|get_stack)"
    r"|pulumi_kubernetes\..*Args(Dict)?"
)
_NEVER_NONE = (
    ast.BinOp,
    ast.Compare,
    ast.Dict,
    ast.DictComp,
    ast.JoinedStr,
    ast.List,
    ast.ListComp,
)


def has_effects(node: ast.AST, names: FileNames) -> bool:
    if isinstance(node, ast.Await | ast.NamedExpr | ast.Yield | ast.YieldFrom):
        return True
    if isinstance(node, ast.Call) and not _gives_a_value(node, names):
        method = node.func.attr if isinstance(node.func, ast.Attribute) else ""
        if not (_ONLY_READ.fullmatch(method) or names.full_name(node.func) == "os.getenv"):
            return True
    is_later = isinstance(node, ast.Lambda)
    return not is_later and any(has_effects(child, names) for child in ast.iter_child_nodes(node))


def _gives_a_value(call: ast.Call, names: FileNames) -> bool:
    method = call.func.attr if isinstance(call.func, ast.Attribute) else ""
    return bool(_GIVE_A_VALUE.fullmatch(method) or _FUNCTIONS.fullmatch(names.full_name(call.func)))


def is_never_none(node: ast.AST | None, names: FileNames, depth: int = 0) -> bool:
    def inner(other: ast.AST | None) -> bool:
        return depth < 5 and is_never_none(other, names, depth + 1)

    if isinstance(node, ast.Constant):
        return node.value is not None
    if isinstance(node, ast.Call):
        return _gives_a_value(node, names)
    if isinstance(node, ast.IfExp):
        return inner(node.body) and inner(node.orelse)
    if isinstance(node, ast.BoolOp):
        return isinstance(node.op, ast.Or) and inner(node.values[-1])
    if isinstance(node, ast.Name):
        return inner(names.origin(node))
    if isinstance(node, ast.arg):
        return node.annotation is not None and ast.unparse(node.annotation) in ("int", "str")
    if isinstance(node, ast.Attribute | ast.Subscript):  # an Output, or a variable that must be set
        is_output = isinstance(node.value, ast.Attribute) and node.value.attr == "metadata"
        return is_output or names.full_name(node.value) == "os.environ"
    return isinstance(node, _NEVER_NONE)


def may_swap(first: ast.AST, second: ast.AST, names: FileNames) -> bool:
    """Whether each gives the same in either order."""
    acting = [node for node in (first, second) if has_effects(node, names)]
    if len(acting) != 1:
        return not acting
    other = second if acting[0] is first else first
    touched = {node.id for node in ast.walk(acting[0]) if isinstance(node, ast.Name)}
    for node in ast.walk(other):
        if isinstance(node, ast.Name) and (binding := names.binding(node)):
            is_touched = node.id in touched and not binding.imports
            if is_touched or binding.changes or node.id in names.shared:
                return False
    return True


def changed_later(call: ast.Call, names: FileNames) -> tuple[str, int] | None:
    """A dict or a list that the call is given, and the line that changes it afterwards."""
    loops = [n for n in names.around(call) if isinstance(n, ast.For | ast.While | ast.AsyncFor)]
    scope, end = names.scope_of(call), call.end_lineno or 0

    def may_run_later(change: ast.AST) -> bool:
        own = names.scope_of(change)
        return own is not scope and own not in names.around(call)

    for name in _given_as_they_are(call):
        if isinstance(name, ast.Attribute):
            for found in names.changed_attributes.get(text := ast.unparse(name), ()):
                if found.lineno > end or may_run_later(found):
                    return text, found.lineno
            continue
        if not (binding := names.binding(name)):
            continue
        stores = [getattr(store, "lineno", 0) for store in binding.stores]
        statements = [next(names.around(store)) for store in binding.stores]
        values = (getattr(statement, "value", None) for statement in statements)
        grows_in_place = any(isinstance(value, ast.List | ast.Dict) for value in values)
        more = [s for s in statements if isinstance(s, ast.AugAssign) and grows_in_place]
        for change in [*binding.changes, *more]:
            line = change.lineno
            is_after = line > end and not any(end < store < line for store in stores)
            is_in_next_round = any(
                loop.lineno <= line <= (loop.end_lineno or 0)
                and not any(loop.lineno <= store <= line for store in stores)
                for loop in loops
            )
            if is_after or is_in_next_round or may_run_later(change):
                return name.id, line
    return None


def _given_as_they_are(node: ast.AST | None, is_top: bool = True) -> list[ast.Name | ast.Attribute]:
    inside: list[ast.expr] = []
    if isinstance(node, ast.Name | ast.Attribute):
        return [node]
    if isinstance(node, ast.Call) and (is_top or ast.unparse(node.func).endswith(("Args", "dict"))):
        inside = [*node.args, *(k.value for k in node.keywords if k.arg not in (None, "opts"))]
    elif isinstance(node, ast.Dict):
        inside = [value for key, value in zip(node.keys, node.values, strict=True) if key]
    elif isinstance(node, ast.List | ast.Tuple):
        inside = node.elts
    elif isinstance(node, ast.IfExp):
        inside = [node.body, node.orelse]
    return [name for child in inside for name in _given_as_they_are(child, False)]
