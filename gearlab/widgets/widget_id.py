"""An id from where in its notebook a widget is made, so that two alike store their work apart.

It goes to the page in the `_widget_id` trait. A host that leaves that out loses nothing else.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from IPython.core.getipython import get_ipython


def next_widget_id() -> str:
    """Return the id of the running cell, if the host sends one, and a count of its widgets so far."""
    kernel = getattr(get_ipython(), "kernel", None)
    request = kernel.get_parent() if kernel and hasattr(kernel, "get_parent") else {}
    cell = request.get("metadata", {}).get("cellId", "")
    request_id = request.get("header", {}).get("msg_id")
    return f"{cell}.{next(_counter(request_id))}"


@lru_cache(maxsize=1)
def _counter(request_id: str | None) -> Iterator[int]:
    """Return a counter that starts again each time that a cell is run."""
    return count()
