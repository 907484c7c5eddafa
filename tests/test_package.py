import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

import gearlab as gl
from gearlab import edition
from gearlab.widgets.bundles import script, styles

ROOT = Path(__file__).parents[1]
STATIC = ROOT / "gearlab/widgets/static"


def test_the_engine_and_its_pictures_load_only_the_standard_library():
    program = """
import sys
before = set(sys.modules)
import gearlab as gl
gl.Gearbox()._repr_svg_(), gl.Ratchet.generate()._repr_svg_(), gl.simple_train(12, 30).solve()
print(*{name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == [
        "gearlab"
    ]


def test_every_public_name_loads():
    assert all(getattr(gl, name) for name in gl.__all__)
    assert not hasattr(gl, "ratio")


def test_the_wheel_holds_the_package_and_the_course_and_no_litter(tmp_path):
    for name in ["gearlab", "notebooks"]:
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in [".gitignore", "LICENSE", "README.md", "pyproject.toml"]:
        shutil.copy(ROOT / name, tmp_path)
    checkpoints = tmp_path / "notebooks/.ipynb_checkpoints"
    checkpoints.mkdir(exist_ok=True)
    (checkpoints / "00_start-checkpoint.ipynb").touch()
    (tmp_path / "notebooks/train.json").touch()

    (wheel,) = WheelBuilder(str(tmp_path)).build(directory=str(tmp_path), versions=["standard"])

    names = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    package = {
        path.relative_to(ROOT).as_posix()
        for path in ROOT.glob("gearlab/**/*.*")
        if not {"__pycache__", "frontend", ".ipynb_checkpoints"} & {*path.relative_to(ROOT).parts}
    }
    course = {f"gearlab/course/{path.name}" for path in edition.course() + edition.for_teacher()}
    assert names == package | course
    assert {"gearlab/widgets/static/ratchet.js", "gearlab/course/00_start.ipynb"} <= names


@pytest.mark.parametrize("name", sorted({path.stem for path in STATIC.glob("*.*")}))
def test_each_bundle_is_a_script_and_a_style_sheet_of_a_bounded_size(name):
    files = {path.name for path in STATIC.iterdir() if path.stem == name}
    assert files == {f"{name}.js", f"{name}.css"}
    # It is sent again for every widget.
    assert len((script(name) + styles(name)).encode()) < (55_000 if name == "gearbox" else 45_000)
