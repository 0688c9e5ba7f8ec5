"""Strips a module of what the browser never runs: docstrings, comments, types, and the imports of types."""

from __future__ import annotations

import ast

from sitegen.cache import cached


@cached
def shrunk_file(path: str, source: bytes) -> bytes:
    """A module as it ships. A package's `__init__` only re-exports, so it ships empty."""
    return b"" if path.endswith("/__init__.py") else shrink(source.decode()).encode()


def shrink(source: str) -> str:
    """The module's code alone.

    MicroPython drops annotations. So each dataclass lists its fields, and a `TypedDict` whose keys have
    shapes becomes a list of (key, shape). Any other class that names `TypedDict` as a base is dropped.
    """
    shrinker = _Shrinker(source)
    tree = shrinker.visit(ast.parse(source))
    used = shrinker.in_strings | {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    tree.body = [node for node in tree.body if _keep_used(node, used)]
    for node in ast.walk(tree):
        if getattr(node, "body", None) == [] and not isinstance(node, ast.Module):
            node.body = [ast.Pass()]  # type: ignore[attr-defined]
    return ast.unparse(ast.fix_missing_locations(tree)) + "\n"


def _keep_used(node: ast.stmt, used: set[str]) -> bool:
    """Cut an import down to the names that are used, and say whether anything is left of the statement."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        node.names = [each for each in node.names if (each.asname or each.name).split(".")[0] in used]
        return bool(node.names)
    return True


def _shape_of(key: ast.AnnAssign) -> str:
    """The `Shape` of a key that is declared as `Annotated[type, shape]`."""
    match key.annotation:
        case ast.Subscript(value=ast.Name(id="Annotated"), slice=ast.Tuple(elts=[_, shape])):
            return ast.unparse(shape)
    return ""


class _Shrinker(ast.NodeTransformer):
    def __init__(self, source: str) -> None:
        self._lines = source.encode().splitlines(keepends=True)
        self.in_strings: set[str] = set()

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST | None:
        typing_only = isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING"
        return None if typing_only else self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        if ast.unparse(node.targets[0]) == "__all__":
            # Names that are imported only for other modules to use must stay.
            self.in_strings.update(ast.literal_eval(node.value))
            return None
        only_a_type = ast.unparse(node.value).startswith(("TypeVar(", "ParamSpec(", "Literal["))
        return None if only_a_type else self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if ast.unparse(node.annotation) == "TypeAlias":
            return None
        # CPython's dataclasses need some annotation, but never look at which.
        node.annotation = ast.Constant(0)
        return self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST | None:
        shapes = [(each.target, _shape_of(each)) for each in node.body if isinstance(each, ast.AnnAssign)]
        if shapes and all(shape for _, shape in shapes):
            own = ", ".join(f"({ast.unparse(key)!r}, {shape})" for key, shape in shapes)
            inherited = [ast.unparse(base) for base in node.bases if ast.unparse(base) != "TypedDict"]
            return ast.parse(f"{node.name} = {' + '.join([*inherited, f'[{own}]'])}").body[0]
        if "TypedDict" in map(ast.unparse, node.bases):
            return None
        # MicroPython cannot subscript a class.
        bases = [base.value if isinstance(base, ast.Subscript) else base for base in node.bases]
        node.bases = [base for base in bases if ast.unparse(base) != "Generic"]
        if any("dataclass" in ast.unparse(each) for each in node.decorator_list):
            names = tuple(ast.unparse(each.target) for each in node.body if isinstance(each, ast.AnnAssign))
            node.body += ast.parse(f"_fields = {names!r}").body
        return self.generic_visit(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        # Kept as written: newer Pythons unparse f-strings with nested quotes that MicroPython cannot read.
        lines = self._lines[node.lineno - 1 : node.end_lineno]
        lines[-1] = lines[-1][: node.end_col_offset]
        written = b"".join(lines)[node.col_offset :].decode()
        self.in_strings.update(each.id for each in ast.walk(node) if isinstance(each, ast.Name))
        return ast.Name(f"({written})" if len(lines) > 1 else written)
