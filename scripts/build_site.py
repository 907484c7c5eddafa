"""Build the course as a static JupyterLite site in build/site: `make site`.

The site holds Pyodide, the kernel, gearlab and sympy. Compiled libraries such as numpy and
matplotlib come from Pyodide's own server. For when that is blocked, the site has a spare numpy.
"""

import inspect
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import grimp
from jupyterlite_pyodide_kernel.constants import (
    PYODIDE_CDN_URL,
    PYODIDE_KERNEL_PLUGIN_ID,
    PYODIDE_PYTHON_VERSION,
)

import gearlab as gl
from gearlab.edition import START, course, for_pupils

Packages = dict[str, dict[str, Any]]  # The entries of Pyodide's lock file, by name.

ROOT = Path(__file__).parents[1]
SITE = ROOT / "build/site"
RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
# What the site takes from Pyodide's list and serves itself, with their dependencies.
SERVED = ["beautifulsoup4", "ipython", "jedi", "micropip", "python-dateutil", "sympy", "tqdm"]
SERVED += ["typing-extensions"]
# What that list lacks. The versions must be this environment's, whose front ends the site gets.
WIDGETS = ["anywidget", "comm", "ipywidgets", "psygnal"]
# What it lacks too, for reading a class's answers.
SPREADSHEETS = {"openpyxl": ["et-xmlfile"], "et-xmlfile": []}
# PyPI has no finished numpy for the browser yet. Pyodide's is tried first, since its matplotlib
# was built with that.
SPARES = {"numpy": "2.6.0rc1"}
# What the kernel loads before its first cell. All else that gearlab imports is loaded later.
AT_START = ["gearlab", "ipython", "traitlets", "typing-extensions", *WIDGETS]


def python(*arguments: str | Path, cwd: Path = ROOT) -> None:
    subprocess.run([sys.executable, "-m", *arguments], cwd=cwd, check=True)


def with_dependencies(names: Iterable[str], packages: Packages) -> set[str]:
    found = {name.lower().replace("_", "-") for name in names}
    return found.union(*(with_dependencies(packages[name]["depends"], packages) for name in found))


def shelved(wheel: Path) -> dict[str, str]:
    """Move a wheel to a folder whose name no browser has cached, and return where it is."""
    digest = sha256(wheel.read_bytes()).hexdigest()
    place = wheel.parent / digest[:8] / wheel.name
    place.parent.mkdir()
    wheel.rename(place)
    return {"file_name": f"{digest[:8]}/{wheel.name}", "sha256": digest}


def serve(wheel: Path, packages: Packages) -> None:
    """Point the lock file at a wheel."""
    name, release, *_ = wheel.name.lower().split("-")
    new = {"name": name, "version": release, "imports": [name], "depends": []}
    entry = packages.setdefault(name.replace("_", "-"), new)
    entry.update(shelved(wheel))
    entry.update(install_dir="site", package_type="package", unvendored_tests=False)


def loading_plan(packages: Packages, spares: Packages) -> dict[str, object]:
    """Return the wheels that each public name can come to import, for `site_kernel.py`."""
    graph = grimp.build_graph(
        "gearlab",
        include_external_packages=True,
        exclude_type_checking_imports=True,
        cache_dir=None,
    )
    providers = {module: name for name, entry in packages.items() for module in entry["imports"]}
    at_start = with_dependencies(AT_START, packages)
    needs = {}
    for name in gl.__all__:
        home = inspect.getmodule(getattr(gl, name))
        if home is None or home is gl:  # It came with `import gearlab`.
            continue
        for module in graph.find_upstream_modules(home.__name__) & providers.keys():
            if wheels := with_dependencies([providers[module]], packages) - at_start:
                needs[module] = wheels  # A cell may import the library itself.
                needs[name] = needs.get(name, set()) | wheels
    needs["plots"] = needs["matplotlib"]  # The methodology imports from `gearlab.plots`.
    sources = {
        name: [
            (each["file_name"], each["sha256"])
            for each in (packages[name], spares.get(name))
            if each
        ]
        for name in sorted(set().union(*needs.values()))
    }
    return {"needs": {word: sorted(needs[word]) for word in sorted(needs)}, "wheels": sources}


def download(folder: Path, platform: str, pins: Iterable[str]) -> list[Path]:
    """Put wheels for Pyodide's Python in a folder that has none, and return them."""
    only = ["--only-binary=:all:", f"--platform={platform}"]
    only.append(f"--python-version={PYODIDE_PYTHON_VERSION}")
    python("pip", "download", "--quiet", "--no-deps", *only, "--dest", folder, *pins)
    return sorted(folder.glob("*.whl"))


def add_gearlab(folder: Path, packages: Packages, spares: Packages) -> None:
    """Build gearlab's wheel, and add to it what runs as the kernel starts."""
    python("pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, ROOT)
    (wheel,) = folder.glob("gearlab-*.whl")
    packages["gearlab"] = {"name": "gearlab", "version": version("gearlab")}
    packages["gearlab"].update(imports=[], depends=[])
    with ZipFile(wheel, "a") as archive:
        archive.write(ROOT / "scripts/site_kernel.py", "gearlab_site.py")
        archive.writestr("gearlab_site.json", json.dumps(loading_plan(packages, spares)))
        archive.writestr("gearlab_start.py", "__import__('gearlab_site').start(get_ipython())")
    serve(wheel, packages)


def assemble_pyodide(folder: Path) -> None:
    """Fill a folder with Pyodide, the wheels that the site serves, and a lock file for them."""
    pyodide = ROOT / "node_modules/pyodide"
    folder.mkdir(parents=True)
    for name in RUNTIME:
        shutil.copy(pyodide / name, folder)
    lock = json.loads((pyodide / "pyodide-lock.json").read_text(encoding="utf-8"))
    packages: Packages = lock["packages"]
    for entry in packages.values():
        entry["file_name"] = f"{PYODIDE_CDN_URL}/{entry['file_name']}"
    pins = [f"{name}=={packages[name]['version']}" for name in with_dependencies(SERVED, packages)]
    pins += [f"{name}=={version(name)}" for name in [*WIDGETS, *SPREADSHEETS]]
    for wheel in download(folder, "any", pins):
        serve(wheel, packages)
    for name, needs in SPREADSHEETS.items():
        packages[name]["depends"] = needs
    browser = f"pyemscripten_{lock['info']['abi_version']}_wasm32"
    wheels = download(folder, browser, map("==".join, SPARES.items()))
    add_gearlab(folder, packages, {wheel.name.split("-")[0]: shelved(wheel) for wheel in wheels})
    write_json(folder / "pyodide-lock.json", lock)


def configure(folder: Path) -> None:
    """Write the site's settings, and a workspace that opens at the first notebook."""
    startup = f"/lib/python{PYODIDE_PYTHON_VERSION}/site-packages/gearlab_start.py"
    kernel = {"loadPyodideOptions": {"packages": AT_START, "env": {"PYTHONSTARTUP": startup}}}
    settings = {"appName": "gearlab", "litePluginSettings": {PYODIDE_KERNEL_PLUGIN_ID: kernel}}
    write_json(folder / "jupyter-lite.json", {"jupyter-config-data": settings})
    tab = f"notebook:{START}"
    dock = {"type": "tab-area", "currentIndex": 0, "widgets": [tab]}
    left = {"collapsed": False, "current": "filebrowser", "widgets": ["filebrowser"]}
    workspace = {
        "layout-restorer:data": {"main": {"dock": dock, "current": tab}, "left": left},
        tab: {"data": {"path": START, "factory": "Notebook"}},
    }
    write_json(
        folder / "workspaces/default.jupyterlab-workspace",
        {"data": workspace, "metadata": {"id": "default"}},
    )


def write_json(path: Path, content: object) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(content), encoding="utf-8")


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        assemble_pyodide(folder / "static/pyodide")
        configure(folder)
        (folder / "files").mkdir()
        for notebook in course():
            (folder / "files" / notebook.name).write_bytes(for_pupils(notebook))
        shutil.rmtree(SITE, ignore_errors=True)
        options = ["--no-sourcemaps", "--output-dir", str(SITE)]
        python("jupyterlite_core", "build", *options, cwd=folder)
    print("The site is in build/site. To try it: python3 -m http.server --directory build/site")


if __name__ == "__main__":
    main()
