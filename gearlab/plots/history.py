"""How a game of Ratchet went."""

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from gearlab.common.errors import GearlabError, quoted
from gearlab.plots.axes import axes_for, colours_for, entitle, tidy
from gearlab.puzzles.game import state_of
from gearlab.puzzles.ratchet.game import Ratchet
from gearlab.puzzles.ratchet.par import fewest_turns
from gearlab.puzzles.ratchet.picture import summary


def plot_history(game: Ratchet, ax: Axes | None = None) -> Axes:
    """Plot the fewest turns still needed after each turn of a game, and return the Axes.

    A best turn takes the line down by one. Above the turns left, the game cannot be won.
    """
    if not isinstance(game, Ratchet):
        raise GearlabError(
            f"plot_history takes a gl.Ratchet, such as widget.game, not {quoted(game)}."
        )
    play = state_of(game)
    needed = [fewest_turns(play.board_at(position)) for position in (*play.past, play.now)]
    ax = axes_for(ax, 6.4, 3.6)
    colours, budget = colours_for(ax), game.budget
    top = max(*needed, budget) + 0.5
    tidy(ax)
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
    entitle(ax, summary(game))
    return ax
