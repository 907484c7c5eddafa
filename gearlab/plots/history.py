"""The plot of how a game of Ratchet went."""

from __future__ import annotations

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from gearlab.common.errors import GearlabError, quoted
from gearlab.plots.axes import axes_for, colours_for, set_title, style_axes
from gearlab.puzzles.game import state_of
from gearlab.puzzles.ratchet.game import Ratchet
from gearlab.puzzles.ratchet.par import fewest_turns
from gearlab.puzzles.ratchet.picture import status_sentence


def plot_history(game: Ratchet, ax: Axes | None = None) -> Axes:
    """Plot the fewest turns still needed to win, after each turn of a game of Ratchet.

    A best turn takes the line down by one, as the dotted line of perfect play does. Once it is above
    the dashed line of the turns left, the game cannot be won.

    Args:
        game: A `gl.Ratchet`, finished or not. For the game in a widget, pass `widget.game`.
        ax: The matplotlib Axes to draw on. By default, a new figure is made.

    Returns:
        The Axes. Save the plot with `ax.figure.savefig("history.png")`.

    Examples:
        >>> import gearlab as gl
        >>> import matplotlib.pyplot as plt
        >>> game = gl.Ratchet.generate("small", seed=3)
        >>> for move in game.solution():
        ...     game.play(move)
        >>> ax = gl.plot_history(game)
        >>> ax.get_title("left")
        'Solved in 3 turns. That is par: it cannot be done in fewer.'
        >>> plt.close(ax.figure)  # In a notebook, leave this out to see the plot.
    """
    if not isinstance(game, Ratchet):
        raise GearlabError(
            f"plot_history takes a gl.Ratchet, such as widget.game, not {quoted(game)}."
        )
    state = state_of(game)
    needed = [fewest_turns(state.board_at(position)) for position in (*state.past, state.now)]
    ax = axes_for(ax, 6.4, 3.6)
    colours = colours_for(ax)
    budget = game.budget
    top = max(*needed, budget) + 0.5
    style_axes(ax)
    ax.plot(needed, "o-", color=colours["ink"], label="turns still needed", zorder=3, clip_on=False)
    ax.plot(
        [0, game.par], [game.par, 0], ":", color=colours["good"], linewidth=2, label="perfect play"
    )
    ax.plot([0, budget], [budget, 0], "--", color=colours["fault"], label="turns left")
    ax.fill_between(
        [0, budget],
        [budget, 0],
        top,
        color=colours["fault-soft"],
        alpha=0.3,
        linewidth=0,
        label="too late to win",
    )
    ax.set(xlim=(0, budget), ylim=(0, top), xlabel="turns made", ylabel="turns")
    for axis in (ax.xaxis, ax.yaxis):
        axis.set_major_locator(MaxNLocator(integer=True))
    ax.legend(loc="upper right", frameon=False, fontsize="small")
    set_title(ax, status_sentence(game))
    return ax
