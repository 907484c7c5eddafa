"""The loop that runs searches in turns, with a progress bar and a limit on their steps."""

from collections.abc import Callable, Iterator, Sequence
from time import monotonic
from typing import Any

from gearlab.common.errors import GearlabError

SearchProgress = Iterator[float]
"""A search that pauses often, to say how many steps it has taken since it last did."""

MAX_STEPS = 1_000_000_000
NUMPY_STEPS = 1_000
"""The steps that a round of numpy calls is worth, however small its arrays."""
WHERE_STEPS = 250
"""The steps that a call of the user's own condition is worth."""
TRAIN_STEPS = 1_000
"""The steps that making a `Train` is worth."""
QUIET_SECONDS = 1.0


def run(
    searches: Sequence[SearchProgress],
    explain_limit: Callable[[], str] = str,
    *,
    slow: bool = False,
    is_done: Callable[[], bool] = lambda: False,
) -> None:
    """Give the next turn to whichever search has had least, until one ends or `is_done()`.

    A bar appears after a second, or at once for `slow` work. At the limit, `explain_limit`
    gives the cause and the way out.
    """
    steps = [0.0] * len(searches)
    quiet_until = monotonic() + (0 if slow else QUIET_SECONDS)
    bar = None
    try:
        while not is_done():
            least = min(steps)
            if least > MAX_STEPS:
                raise GearlabError(
                    f"The search stopped at its limit of {MAX_STEPS:,} steps. {explain_limit()}"
                )
            turn = steps.index(least)
            taken = next(searches[turn], None)
            if taken is None:
                return
            steps[turn] += taken
            if bar is not None:
                bar.update(int(least) - bar.n)
            elif monotonic() >= quiet_until:
                bar = _progress_bar(int(least))
    finally:
        if bar is not None:
            bar.total = bar.n  # In a notebook, a bar that closes short of its total stays, in red.
            bar.close()


def _progress_bar(steps: int) -> Any:
    from tqdm.auto import tqdm  # Importing it takes longer than most searches.

    class Bar(tqdm):  # type: ignore[type-arg]
        monitor_interval = 0  # The monitor is a thread, and a browser can start none.

    shape = "Searching {bar} {percentage:.1f}% of the step limit, {elapsed}"
    return Bar(total=MAX_STEPS, initial=steps, bar_format=shape, leave=False, miniters=1)
