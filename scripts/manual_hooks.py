"""MkDocs' hooks for the manual."""

import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

_WORKER_SHIM = Path(__file__).parents[1] / "node_modules/iframe-worker/shim/index.js"
_BUTTON_MARK = "<!-- button to the pages -->"
# Users do not make these, so their constructors are private. All but one are not in `gl` itself.
_RESULT_TYPE = re.compile(r"^::: gearlab\.(Motion|.+\.[A-Z]\w+)$", re.MULTILINE)
_GENERATED_BOOST = 0.1  # Generated pages have the most words, and would win every search.


def on_files(files: Files, config: MkDocsConfig) -> Files:
    """Add the script that lets search work from disk, which the theme would fetch from the web."""
    (address,) = config.extra["polyfills"]
    files.append(File.generated(config, address, abs_src_path=str(_WORKER_SHIM)))
    return files


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    """Settle how a generated page is shown and ranked, and add any button to the published pages."""
    if "\n::: " in markdown:
        page.meta["search"] = {"boost": _GENERATED_BOOST}
        markdown = _RESULT_TYPE.sub(r"\g<0>\n    options: {merge_init_into_class: false}", markdown)
    if not config.extra["beside_the_pages"]:
        return markdown
    manual = get_relative_url("index.html", page.url).removesuffix("index.html")
    button = (
        f'<a class="md-button md-button--primary" href="{manual}../index.html">Play and learn</a>'
    )
    return markdown.replace(_BUTTON_MARK, button)
