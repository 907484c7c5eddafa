"""The base class of a presenter whose page fetches snapshots before it needs them.

`frontend/connection/prefetch.ts` is the other half: it asks for them, and caches them.
"""

from abc import abstractmethod

from gearlab.presenters.presenter import Moves, Presenter, S


class PrefetchPresenter(Presenter[S]):
    """A presenter that can give the snapshot for a setting without going to that setting.

    A subclass puts `_generation` in its snapshot. Within one generation a setting always gives the
    same snapshot, so the page may cache it.
    """

    _generation = 0

    @abstractmethod
    def _prefetch(self, setting: object) -> S:
        """Return the snapshot for a setting that the page may soon need, and change nothing."""

    def _start_generation(self) -> None:
        """Make every snapshot that the page has prefetched out of date."""
        self._generation += 1

    def _page_moves(self) -> Moves:
        return {**super()._page_moves(), "prefetch": self._prefetch}

    def _set_viewport(self, width: object, height: object) -> None:
        super()._set_viewport(width, height)
        self._start_generation()
