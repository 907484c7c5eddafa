"""A teacher's own picture for a question. It is only ever shown as an image, in which nothing runs."""

import re
from base64 import b64encode
from typing import Any, NamedTuple

from gearlab.common.errors import GearlabError

MAX_BYTES = 1_000_000
DESCRIPTION = "The question's picture."
_DATA_URL = re.compile(r"data:image/(?:png|jpeg|svg\+xml);base64,[A-Za-z0-9+/]+={0,2}")


class OwnPicture(NamedTuple):
    """A PNG, a JPEG or an SVG."""

    url: str  # A data URL, which holds the whole file.

    @classmethod
    def of(cls, content: bytes, subtype: str) -> "OwnPicture":
        """Return the picture in a file whose media type is "image/" and then `subtype`."""
        return cls(f"data:image/{subtype};base64,{b64encode(content).decode()}")

    @classmethod
    def from_url(cls, url: Any) -> "OwnPicture":
        """Return the picture that a quiz file holds."""
        if not (isinstance(url, str) and len(url) < 1.4 * MAX_BYTES and _DATA_URL.fullmatch(url)):
            raise GearlabError("A question's picture is damaged.")
        return cls(url)

    @property
    def html(self) -> str:
        """An element that shows it on white, since it may be a transparent drawing in black."""
        style = "max-width:min(100%,480px);max-height:320px;background:#fff"
        return f'<img src="{self.url}" alt="{DESCRIPTION}" style="{style}">'
