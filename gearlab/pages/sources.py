"""The Python that a page carries, and the check that it has all that it imports.

Bytecode would start sooner, but only Pyodide's own version of Python can make it.

Every page has the same source of gearlab, less the modules that no page can run, and only a listed part
of the standard library. An import that is not among those is refused, even inside a function.
"""

import ast
import io
import re
import sys
import warnings
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

from gearlab.common.errors import GearlabError

_PACKAGE = Path(__file__).parents[1]

# In these lists, a name that ends in a slash is a whole package.

# Left out of pages: the modules that cannot run there, and the lessons and the bank, which hold answers.
_LEFT_OUT = """
    __main__ cli edition making/ pages/ plots/ search/ symbolic/ widgets/ classroom/lessons/ classroom/bank/
    classroom/authoring/functions classroom/authoring/part classroom/authoring/pictures
    classroom/authoring/question
    classroom/markbook/ classroom/printing/ classroom/quiz/collecting classroom/quiz/mark_class
    classroom/quiz/class_marker classroom/quiz/quiz classroom/quiz/worksheet
    presenters/marks presenters/marks_answers presenters/marks_case presenters/marks_entries
"""
# What a page needs from those packages all the same.
_KEPT = """
    pages/__init__ pages/host classroom/markbook/__init__ classroom/markbook/submissions
    classroom/bank/__init__ classroom/bank/bank_question
"""

# What Pyodide imports as it starts, and then what gearlab adds. A browser test imports them all.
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

    csv datetime decimal difflib fractions hashlib html/__init__ html/entities numbers pickle
    statistics
"""
_UNUSED_STANDARD = re.compile(
    r"windows_|proactor_|__main__|/tools?\.py|pyodide/(console|http|testing)"
)
# What is compiled into Pyodide, and so has no source.
BUILT_IN = """
    _collections _functools _operator _random array atexit binascii builtins cmath errno gc
    itertools marshal math sys time unicodedata zlib
"""
_NEVER_TRUE = ("TYPE_CHECKING", "_TYPE_CHECKING", "typing.TYPE_CHECKING")


def standard_library(archive: bytes) -> dict[str, str]:
    """Return the source of each module that is needed, by path, from Pyodide's whole library."""
    with ZipFile(io.BytesIO(archive)) as library:
        paths = (path for path in library.namelist() if path.endswith(".py") and _is_standard(path))
        return {path: _without_docstrings(path, library.read(path).decode()) for path in paths}


def own_modules() -> dict[str, str]:
    """Return the source of gearlab's modules, by path. Refuse if one imports what a page lacks."""
    found = {}
    for file in sorted(_PACKAGE.rglob("*.py")):
        path = file.relative_to(_PACKAGE).as_posix()
        # An editor's backup, such as one in .ipynb_checkpoints, is no module.
        if _is_own(path) and all(map(str.isidentifier, path.removesuffix(".py").split("/"))):
            source = file.read_text(encoding="utf-8")
            tree = ast.parse(source)
            _check_imports(path, tree)
            found[f"gearlab/{path}"] = _with_blank_docstrings(source, tree)
    return found


def can_import(module: str) -> bool:
    """Return whether a page can import a module, given its dotted name."""
    stem = module.replace(".", "/")
    if module.partition(".")[0] == "gearlab":
        stem = stem.removeprefix("gearlab/")
        return _is_own(f"{stem}/__init__.py" if (_PACKAGE / stem).is_dir() else f"{stem}.py")
    is_listed = _is_standard(f"{stem}.py") or _is_standard(f"{stem}/__init__.py")
    return is_listed or module in BUILT_IN.split() or module == "os.path"


def _is_own(path: str) -> bool:
    return _is_listed(path, _KEPT) or not _is_listed(path, _LEFT_OUT)


def _is_standard(path: str) -> bool:
    return _is_listed(path, _STANDARD) and not _UNUSED_STANDARD.search(path)


def _is_listed(path: str, names: str) -> bool:
    return path.startswith(_prefixes(names))


@cache
def _prefixes(names: str) -> tuple[str, ...]:
    return tuple(name if name.endswith("/") else f"{name}.py" for name in names.split())


def _check_imports(path: str, tree: ast.Module) -> None:
    for line, module in _imports(tree):
        package = module.partition(".")[0]
        if can_import(module):
            continue
        if package in sys.stdlib_module_names:
            remedy = "Add it, with all that it imports, to _STANDARD"
        else:
            remedy = "Do without it or, if no page runs this file, add the file to _LEFT_OUT"
        raise GearlabError(
            f"No page was written, since line {line} of gearlab/{path} imports {module}, which a"
            f" page would lack. {remedy} in gearlab/pages/sources.py."
        )


def _imports(node: ast.AST) -> Iterator[tuple[int, str]]:
    """Yield the line and the module of each import that can run, in a function or outside one."""
    if isinstance(node, ast.Import):
        yield from ((node.lineno, alias.name) for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield node.lineno, node.module
        if can_import(node.module):  # A page may have a package, and yet lack a module in it.
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (
                (node.lineno, name) for name in names if not can_import(name) and _is_module(name)
            )
    elif isinstance(node, ast.If) and ast.unparse(node.test) in _NEVER_TRUE:
        for statement in node.orelse:
            yield from _imports(statement)
    elif not isinstance(node, ast.expr):
        for child in ast.iter_child_nodes(node):
            yield from _imports(child)


def _is_module(name: str) -> bool:
    try:
        return find_spec(name) is not None
    except ModuleNotFoundError:  # What it is taken from is not a package.
        return False


def _with_blank_docstrings(source: str, node: ast.Module | ast.ClassDef | ast.FunctionDef) -> str:
    """Return source with a full stop for each docstring. A traceback's line numbers stay true."""
    lines = source.split("\n")
    blocks = [node]
    for block in blocks:
        blocks += (each for each in block.body if isinstance(each, ast.ClassDef | ast.FunctionDef))
        first = block.body[0] if ast.get_docstring(block, clean=False) else None
        if first and first.end_lineno and not lines[first.lineno - 1][: first.col_offset].strip():
            blank = [""] * (first.end_lineno - first.lineno)
            lines[first.lineno - 1 : first.end_lineno] = [" " * first.col_offset + '"."', *blank]
    return "\n".join(lines)


def _without_docstrings(path: str, source: str) -> str:
    if path.startswith(("pyodide/", "_pyodide/")):  # It reads its own docstrings.
        return source
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.unparse(_DocstringRemover().visit(ast.parse(source)))
    except SyntaxError:  # It is written for a newer Python than this one.
        return source


class _DocstringRemover(ast.NodeTransformer):
    """A transformer that cuts each docstring down to a full stop."""

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        is_text = isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)
        # A dataclass with no docstring makes one, slowly.
        return ast.Expr(ast.Constant(".")) if is_text else node
