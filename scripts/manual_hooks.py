"""MkDocs' hooks for the manual."""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

_WORKER_SHIM = Path(__file__).parents[1] / "node_modules/iframe-worker/shim/index.js"


def on_files(files: Files, config: MkDocsConfig) -> Files:
    """Add the script that lets search work from disk, which the theme would fetch from the web."""
    (address,) = config.extra["polyfills"]
    files.append(File.generated(config, address, abs_src_path=str(_WORKER_SHIM)))
    return files
