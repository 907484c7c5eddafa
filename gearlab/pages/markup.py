"""A notebook's Markdown, code and finished outputs, as HTML."""

import re
from base64 import b64encode
from collections.abc import Mapping
from html import escape
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup
from nbconvert.filters.ansi import strip_ansi
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

from gearlab.pages.maths import mathml

ONLY_IN_JUPYTER = "jupyter-only"  # A cell's tag, or the class of an element in Markdown.
_NOTEBOOK_LINK = re.compile(r"^([^:?#]*)\.ipynb(?=#|$)")


class _Renderer(IPythonRenderer):
    def block_code(self, code: str, info: str | None = None) -> str:
        return _preformatted(code)

    # To embed pictures, nbconvert would parse each tag alone, and so close it at once.
    def block_html(self, html: str) -> str:
        return html

    inline_html = block_html

    def block_math(self, body: str) -> str:
        return mathml(body, is_block=True)

    def inline_math(self, body: str) -> str:
        return mathml(body, is_block=False)

    def latex_environment(self, name: str, body: str) -> str:
        return mathml(rf"\begin{{{name}}}{body}\end{{{name}}}", is_block=True)


def markdown_html(text: str, folder: Path, attachments: Any = None) -> BeautifulSoup:
    """Return Markdown as HTML for a page. Its pictures are embedded, from `folder`."""
    renderer = _Renderer(
        escape=False,
        embed_images=True,
        exclude_anchor_links=True,
        path=str(folder),
        attachments=attachments,
    )
    # Parsing closes whatever a cell leaves open. Jupyter runs no script in Markdown either.
    soup = BeautifulSoup(MarkdownWithMath(renderer).render(text), "html.parser")
    for unwanted in soup.select(f"script, .{ONLY_IN_JUPYTER}"):
        parent = unwanted.parent
        unwanted.extract()
        if parent and parent.name in ("li", "p") and not parent.decode_contents().strip():
            parent.extract()
    for heading in soup.select("h1, h2, h3, h4, h5, h6"):
        heading["id"] = heading.get_text().replace(" ", "-")  # As Jupyter names it.
    for picture in soup.select("img[src]:not([src^='data:'])"):
        embedded = BeautifulSoup(renderer.image("", str(picture["src"])), "html.parser")
        picture["src"] = embedded.select("img")[0]["src"]
    for link in soup.select("a[href]"):
        link["href"] = _NOTEBOOK_LINK.sub(r"\1.html", str(link["href"]))
    for table in soup.select("table"):
        table.wrap(soup.new_tag("div", attrs={"class": "scrolls", "tabindex": "0"}))
    return soup


def code_html(source: str) -> str:
    """Return a cell's code, folded away."""
    return f'<details class="code"><summary>Code</summary>{_preformatted(source)}</details>'


def output_html(output: Mapping[str, Any], folder: Path) -> str:
    """Return what a cell printed or displayed, in the richest form that needs no Python."""
    match output["output_type"]:
        case "stream":
            shown = _preformatted(output["text"])
        case "error":  # The cell is tagged as one that raises.
            shown = _preformatted(f"{output['ename']}: {output['evalue']}")
        case _:
            shown = _rich_output_html(output["data"], folder)
    return f'<div class="output">{shown}</div>'


def _rich_output_html(data: Mapping[str, str], folder: Path) -> str:
    if "text/html" in data:
        return f'<div class="scrolls" tabindex="0">{BeautifulSoup(data["text/html"], "html.parser")}</div>'
    text = data.get("text/markdown") or data.get("text/latex")
    if text:
        # A formula on its own is inline for Jupyter, and could not scroll.
        return str(markdown_html(re.sub(r"\A\$([^$]+)\$\Z", r"$$\1$$", text), folder))
    for mimetype in ("image/svg+xml", "image/png", "image/jpeg"):
        if mimetype in data:
            is_text = mimetype == "image/svg+xml"  # The others are in base64 already.
            content = (
                b64encode(data[mimetype].encode()).decode() if is_text else data[mimetype].strip()
            )
            return f'<img src="data:{mimetype};base64,{content}" alt="A plot">'
    return _preformatted(data.get("text/plain", ""))


def _preformatted(text: str) -> str:
    return f'<pre tabindex="0">{escape(strip_ansi(text).rstrip())}</pre>'
