"""The Python that a page carries: only what it imports, and only what running it needs.

Bytecode would start sooner, but only Pyodide's own version of Python can make it.
"""

import ast
import io
import re
import warnings
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from zipfile import ZipFile

_PACKAGE = Path(__file__).parents[1]

# What Pyodide imports as it starts, and then what gearlab adds. The page tests import them all.
_STANDARD = """
    __future__ _collections_abc _colorize _compat_pickle _opcode_metadata _py_warnings _pyodide/
    _sitebuiltins _ssl _weakrefset abc annotationlib ast asyncio/ base64 bisect bz2 codecs codeop
    collections/ compression/ concurrent/__init__ concurrent/futures/__init__
    concurrent/futures/_base contextlib contextvars copy copyreg dataclasses dis encodings/__init__
    encodings/aliases encodings/ascii encodings/latin_1 encodings/utf_8 enum fnmatch functools
    genericpath glob heapq importlib/__init__ importlib/_abc importlib/abc importlib/machinery
    importlib/util inspect io json/ keyword linecache locale logging/__init__ lzma ntpath opcode
    operator os pathlib/ posixpath pyodide/ random re/ reprlib selectors shutil signal site socket
    ssl stat string/ struct subprocess tempfile textwrap threading token tokenize traceback types
    typing warnings weakref zipfile/

    datetime decimal difflib fractions hashlib html/__init__ html/entities numbers pickle statistics
"""
_UNUSED = re.compile(r"windows_|proactor_|__main__|/tools?\.py|pyodide/(console|http|testing)")


def standard_library(archive: bytes) -> dict[str, str]:
    """Return the source of each module that is needed, by path, from Pyodide's whole library."""
    wanted = tuple(name if name.endswith("/") else f"{name}.py" for name in _STANDARD.split())
    with ZipFile(io.BytesIO(archive)) as library:
        paths = (p for p in library.namelist() if p.startswith(wanted) and p.endswith(".py"))
        used = (path for path in paths if not _UNUSED.search(path))
        return {path: _standard_module(path, library.read(path).decode()) for path in used}


def own_modules(names: Iterable[str]) -> dict[str, str]:
    """Return the source of some of gearlab's modules, and of all that they import, by path."""
    found: dict[str, str] = {}
    queue = list(names)
    for name in queue:
        if (module := _own_module(name)) and module[0] not in found:
            path, source, imports = module
            found[path] = source
            queue += [name.rpartition(".")[0], *imports]
    return dict(sorted(found.items()))


@cache
def _own_module(name: str) -> tuple[str, str, list[str]] | None:
    """Return a module's path, its source and what it imports, or None if it is not gearlab's."""
    package, *parts = name.split(".")
    stem = _PACKAGE.joinpath(*parts)
    path = stem / "__init__.py" if stem.is_dir() else stem.with_suffix(".py")
    # Where the case of file names is ignored, the class Level would pass for the module level.
    if package != "gearlab" or name != name.lower() or not path.is_file():
        return None
    tree = _Lean(keeps_types=False).visit(ast.parse(path.read_bytes()))
    return path.relative_to(_PACKAGE.parent).as_posix(), ast.unparse(tree), list(_imports(tree))


def _imports(tree: ast.Module) -> Iterator[str]:
    """Only what a notebook displays is imported further down, and a page has no need of that."""
    for node in tree.body:
        if isinstance(node, ast.ImportFrom) and node.module:
            yield from (node.module, *(f"{node.module}.{each.name}" for each in node.names))


def _standard_module(path: str, source: str) -> str:
    if path.startswith(("pyodide/", "_pyodide/")):  # It reads its own docstrings.
        return source
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.unparse(_Lean(keeps_types=True).visit(ast.parse(source)))
    except SyntaxError:  # It is written for a newer Python than this one.
        return source


class _Lean(ast.NodeTransformer):
    """Empties docstrings. Unless it `keeps_types`, it also drops each function's annotations."""

    def __init__(self, keeps_types: bool) -> None:
        self._keeps_types = keeps_types

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        is_text = isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)
        # A dataclass with no docstring makes one, slowly.
        return ast.Expr(ast.Constant(".")) if is_text else node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        if not self._keeps_types:
            node.returns = None
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
        return self.generic_visit(node)
