"""Fetching a file into the user's cache, and naming the cause if that fails."""

import socket
from importlib import import_module
from pathlib import Path
from types import ModuleType

from gearlab.common.errors import GearlabError

TIMEOUT = 30  # How many seconds the server may be silent.


def download(url: str, sha256: str, folder: str) -> bytes:
    """Return a file that has this hash. It is fetched unless that folder of the cache has it."""
    import pooch  # It is slow to load, and a local copy has no need of it.

    cache = pooch.os_cache("gearlab") / folder
    name = url.rpartition("/")[2]
    downloader = pooch.HTTPDownloader(progressbar=True, timeout=TIMEOUT)
    try:
        return Path(pooch.retrieve(url, sha256, name, cache, downloader=downloader)).read_bytes()
    # This comes first, since it is an OSError, and may be a ValueError too.
    except _requests_exceptions().RequestException as error:
        raise GearlabError(f"{url} could not be fetched. {_explain(error)}") from None
    except OSError as error:
        raise GearlabError(f"It could not be kept in {cache}: {error.strerror or error}.") from None
    except ValueError:
        raise GearlabError(
            f"What came from {url} has the wrong hash, so it was thrown away. A filter on this"
            " network may have sent a page of its own."
        ) from None


def _requests_exceptions() -> ModuleType:
    # Imported by name, so that the static site does not fetch it.
    return import_module("requests.exceptions")


def _explain(error: Exception) -> str:
    exceptions = _requests_exceptions()
    if isinstance(error, exceptions.HTTPError):
        return f"The server answered {error.response.status_code} {error.response.reason}."
    if isinstance(error, exceptions.ChunkedEncodingError):
        return "The connection broke before the whole file had come."
    party = "proxy" if isinstance(error, exceptions.ProxyError) else "server"
    cause = _socket_error(error)
    if isinstance(cause, TimeoutError):
        return f"The {party} sent nothing for {TIMEOUT} seconds."
    if isinstance(cause, socket.gaierror):
        return f"The {party}'s name could not be looked up, as happens when there is no network."
    reason = (cause.strerror or cause) if cause else error
    return f"The connection to the {party} failed: {reason}."


def _socket_error(error: BaseException | None) -> OSError | None:
    """Return the error of the socket, which requests and urllib3 wrap in several of their own."""
    wrapper = _requests_exceptions().RequestException
    while error:
        if isinstance(error, OSError) and not isinstance(error, wrapper):
            return error
        error = error.__cause__ or error.__context__
    return None
