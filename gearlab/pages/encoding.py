"""The form in which a page holds a file: gzipped, and then in base85. `worker.ts` decodes it."""

import gzip
from base64 import b85encode

# Base85 is 6% shorter than base64. Three of its digits are replaced, as HTML gives them a meaning.
_SAFE_DIGITS = bytes.maketrans(b"&<>", b",.:")


def encode_file(content: bytes) -> dict[str, str]:
    """Return a file as a JSON value that can stand in a script element."""
    return {"gzipped": b85encode(gzip.compress(content, mtime=0)).translate(_SAFE_DIGITS).decode()}
