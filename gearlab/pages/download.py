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

    cache, name = pooch.os_cache("gearlab") / folder, url.rpartition("/")[2]
    downloader = pooch.HTTPDownloader(progressbar=True, timeout=TIMEOUT)
    try:
        return Path(pooch.retrieve(url, sha256, name, cache, downloader=downloader)).read_bytes()
    except (
        _requests_errors().RequestException
    ) as fault:  # It is an OSError, and may be a ValueError too.
        raise GearlabError(f"{url} could not be fetched. {_explained(fault)}") from None
    except OSError as fault:
        raise GearlabError(f"It could not be kept in {cache}: {fault.strerror or fault}.") from None
    except ValueError:
        raise GearlabError(
            f"What came from {url} has the wrong hash, so it was thrown away. A filter on this"
            " network may have sent a page of its own."
        ) from None


def _requests_errors() -> ModuleType:
    return import_module(
        "requests.exceptions"
    )  # By name, so that the static site does not fetch it.


def _explained(fault: Exception) -> str:
    exceptions = _requests_errors()
    if isinstance(fault, exceptions.HTTPError):
        return f"The server answered {fault.response.status_code} {fault.response.reason}."
    if isinstance(fault, exceptions.ChunkedEncodingError):
        return "The connection broke before the whole file had come."
    party = "proxy" if isinstance(fault, exceptions.ProxyError) else "server"
    cause = _system_error(fault)
    if isinstance(cause, TimeoutError):
        return f"The {party} sent nothing for {TIMEOUT} seconds."
    if isinstance(cause, socket.gaierror):
        return f"The {party}'s name could not be looked up, as happens when there is no network."
    reason = (cause.strerror or cause) if cause else fault
    return f"The connection to the {party} failed: {reason}."


def _system_error(fault: BaseException | None) -> OSError | None:
    """Return the error of the socket, which requests and urllib3 wrap in several of their own."""
    while fault:
        if isinstance(fault, OSError) and not isinstance(
            fault, _requests_errors().RequestException
        ):
            return fault
        fault = fault.__cause__ or fault.__context__
    return None
