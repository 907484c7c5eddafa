"""The habits that keep the layers apart, beyond the imports that import-linter sees."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import pytest

from gearlab.common.display import import_by_path
from gearlab.drawing.core.still_view import StillView
from gearlab.drawing.drives.rims.rim_picture import RimPicture
from gearlab.drawing.solid.layers.layer import SolidLayer

PACKAGE = Path(__file__).parents[1] / "gearlab"
MODULES = {
    path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_text(encoding="utf-8"))
    for path in PACKAGE.rglob("*.py")
}


def is_private(name):
    """Names such as `__init__` and `_repr_svg_` belong to protocols, as a named tuple's do."""
    is_a_tuples = name in ("_replace", "_asdict", "_fields")
    return name.startswith("_") and not name.endswith("_") and not is_a_tuples


def defined(tree):
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                yield name
            case ast.Name(id=name, ctx=ast.Store()):
                yield name
            case ast.Attribute(value=ast.Name(id="self"), attr=name, ctx=ast.Store()):
                yield name


def borrowed(tree):
    """Return the private names that a module uses and does not define, other than by `self.`."""
    used = set()
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(value=ast.Name(id="self") | ast.Call(func=ast.Name(id="super"))):
                pass
            case ast.Attribute(attr=name) | ast.alias(name=name) if is_private(name):
                used.add(name)
    return used - set(defined(tree))


def late_imports(tree):
    """Return the modules of gearlab that are imported anywhere but at the top."""
    nested = (node for node in ast.walk(tree) if node not in tree.body)
    modules = (node.module for node in nested if isinstance(node, ast.ImportFrom))
    return {module for module in modules if module.startswith("gearlab")}


@pytest.mark.parametrize(
    ("code", "found"),
    [
        ("train._axles", {"_axles"}),
        ("self.game._past = ()", {"_past"}),
        ("from gearlab.gallery import _MACHINES", {"_MACHINES"}),
        ("class Train:\n  _axles: int\ntrain._axles, self._state, row._replace()", set()),
    ],
)
def test_a_borrowed_name_is_noticed(code, found):
    assert borrowed(ast.parse(code)) == found


def test_an_underscore_means_local():
    assert {name: found for name, tree in MODULES.items() if (found := borrowed(tree))} == {}


def test_few_modules_are_imported_late():
    late = {name: found for name, tree in MODULES.items() if (found := late_imports(tree))}
    del late["__init__.py"]  # It names, for type checkers, what it loads on first use.
    assert late == {
        "cli.py": {"gearlab.pages"},
        "pages/content.py": {"gearlab.pages.notebook_content"},
        "making/kit.py": {"gearlab.making.finished"},  # It needs the `make` extra.
        "puzzles/gearbox/level.py": {"gearlab.puzzles.gearbox.built_in"},  # Those are `Level`s.
        "model/train.py": {
            "gearlab.model.motion",
            "gearlab.model.teeth.from_train",
            "gearlab.model.teeth.pair",
        },
    }


def type_names(tree):
    """Yield the classes and type aliases that a module defines."""
    for node in tree.body:
        match node:
            case ast.ClassDef(name=name):
                yield name.lstrip("_")
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                if name.lstrip("_")[:1].isupper() and not name.isupper():
                    yield name.lstrip("_")


def test_no_two_types_have_one_name():
    homes = defaultdict(list)
    for path, tree in MODULES.items():
        for name in type_names(tree):
            homes[name].append(path)
    assert homes["Train"] == ["model/train.py"]
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}


def test_each_view_and_picture_that_a_class_names_is_there():
    texts = (
        n.value for tree in MODULES.values() for n in ast.walk(tree) if isinstance(n, ast.Constant)
    )
    paths = {text for text in texts if re.fullmatch(r"gearlab\.[\w.]+:\w+", str(text))}
    assert "gearlab.drawing.stills:TrainStill" in paths
    for path in paths:
        assert issubclass(import_by_path(path), StillView | RimPicture | SolidLayer)


def test_each_source_file_that_the_manual_or_a_docstring_names_is_there():
    root = PACKAGE.parent
    files = [
        path.as_posix()
        for top in ("gearlab", "scripts", "tests")
        for path in (root / top).rglob("*.*")
    ]
    prose = [*root.glob("docs/**/*.md"), *PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.ts")]
    named = {
        (name, path.name)
        for path in prose
        for name in re.findall(r"`([\w/-]+\.(?:py|ts))`", path.read_text(encoding="utf-8"))
    }
    assert ("parts/joint.py", "architecture.md") in named
    assert {each for each in named if not any(f.endswith(f"/{each[0]}") for f in files)} == set()
