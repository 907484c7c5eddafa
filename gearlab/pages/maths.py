"""LaTeX as MathML, which a browser sets with no script and no network."""

import re
from html import escape, unescape
from xml.etree import ElementTree

from latex2mathml.converter import convert_to_element

_CHARACTER = re.compile(r"&#x[0-9A-F]{4,5};")  # How the converter writes a sign.


def mathml(latex: str, is_block: bool) -> str:
    """Return a formula as HTML. One that cannot be read is shown as it was written."""
    # The converter knows this environment only by another name, and no space between its rows.
    plain = re.sub(r"(?<=\\\\)\[\d+pt\]", "", latex).replace("{aligned}", "{align*}")
    try:
        root = convert_to_element(plain, display="block" if is_block else "inline")
    except Exception:  # Its own errors have no common base, and it lets others through.
        return f"<code>{escape(latex)}</code>"
    for element in root.iter():
        element.attrib.pop("href", None)
        element.text = element.text and _CHARACTER.sub(lambda sign: unescape(sign[0]), element.text)
    written = ElementTree.tostring(root, encoding="unicode", short_empty_elements=False)
    return f'<div class="scrolls" tabindex="0">{written}</div>' if is_block else written
