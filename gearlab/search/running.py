"""Running searches in turns, with a progress bar and a limit."""

from collections.abc import Callable, Iterator, Sequence
from time import monotonic
from typing import Any

from gearlab.common.errors import GearlabError

SearchProgress = Iterator[float]
"""A search that pauses often, to say how many steps it has taken since it last did."""

MAX_STEPS = 1_000_000_000
OVERHEAD = 1_000
"""The steps that a round of numpy calls is worth, however small its arrays."""
CALL = 250
"""The steps that a call of the user's own condition is worth."""
TRAIN = 1_000
"""The steps that making a `Train` is worth."""
QUIET_SECONDS = 1.0


def run(
    searches: Sequence[SearchProgress],
    why: Callable[[], str] = str,
    *,
    slow: bool = False,
    enough: Callable[[], bool] = lambda: False,
) -> None:
    """Give the next turn to whichever search has had least, until one ends or `enough()`.

    A bar appears after a second, or at once if the work is known to be `slow`. At the limit, `why`
    gives the cause and the way out.
    """
    steps = [0.0] * len(searches)
    quiet_until = monotonic() + (0 if slow else QUIET_SECONDS)
    bar = None
    try:
        while not enough():
            least = min(steps)
            if least > MAX_STEPS:
                raise GearlabError(
                    f"The search stopped at its limit of {MAX_STEPS:,} steps. {why()}"
                )
            turn = steps.index(least)
            if (taken := next(searches[turn], None)) is None:
                return
            steps[turn] += taken
            if bar is not None:
                bar.update(int(least) - bar.n)
            elif monotonic() >= quiet_until:
                bar = _bar(int(least))
    finally:
        if bar is not None:
            bar.total = bar.n  # In a notebook, a bar that closes short of its total stays, in red.
            bar.close()


def _bar(steps: int) -> Any:
    from tqdm.auto import tqdm  # Importing it takes longer than most searches.

    class Bar(tqdm):  # type: ignore[type-arg]
        monitor_interval = 0  # The monitor is a thread, and a browser can start none.

    shape = "Searching {bar} {percentage:.1f}% of the step limit, {elapsed}"
    return Bar(total=MAX_STEPS, initial=steps, bar_format=shape, leave=False, miniters=1)
