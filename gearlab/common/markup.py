"""HTML helpers for a notebook's outputs: escaping users' text, and scrolling what is too wide."""

from base64 import b64encode
from html import escape

# An output cannot run a script, so this arrow is shown and hidden by CSS alone. It comes after the
# content, where it is clipped away, and sticks to the right edge only while that place is out of view.
_OVERFLOW_ARROW = (
    '<div aria-hidden="true" style="position:sticky;right:14px;flex:none;width:0">'
    '<div style="box-sizing:border-box;width:14px;height:100%;display:grid;place-items:center;'
    'border-left:1px dashed;backdrop-filter:blur(6px)">'
    '<div style="border:8px solid transparent;border-left:9px solid;border-right:0"></div>'
    "</div></div>"
)


def html_text(text: str) -> str:
    r"""Return text for a notebook's HTML, where MathJax would take $…$ and \(…\) for formulas."""
    # MathJax looks for a formula only within a single run of text.
    return "".join(f"<span>{c}</span>" if c in "$\\" else escape(c) for c in text)


def html_paragraphs(text: str) -> str:
    """Return each line of some text as a paragraph, in which it can wrap between words."""
    return "".join(f"<p>{html_text(line)}</p>" for line in text.splitlines())


def svg_data_url(svg: str) -> str:
    """Return a picture as an address, for an image's `src`."""
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"


def scrollable(html: str) -> str:
    """Return a table or a picture that scrolls sideways if it must, with an arrow while there is more."""
    return (
        '<div style="max-width:100%;overflow-x:auto">'
        '<div style="display:flex;width:fit-content;overflow-x:clip;border-right:14px solid transparent">'
        f"<div>{html}</div>{_OVERFLOW_ARROW}</div></div>"
    )
