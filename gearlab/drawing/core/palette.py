"""One set of colours for every picture, plot and widget.

Clockwise is blue and counterclockwise is orange, a pair that colour blindness keeps apart. Each
tone, such as "cw", has a strong colour for lines and text, and a soft one, "cw-soft", for fills.
"""

from fractions import Fraction

_COLOURS = {  # Light theme, dark theme.
    "paper": ("#fbfaf7", "#1b1f26"),
    "panel": ("#f1eee7", "#252b34"),
    "ink": ("#1f2933", "#eceff3"),
    "muted": ("#56616d", "#aab4c0"),
    "line": ("#d5d0c5", "#3d4652"),
    "cw": ("#17609f", "#86c1f5"),
    "cw-soft": ("#a9d0f0", "#27557f"),
    "ccw": ("#9e4a06", "#ffb570"),
    "ccw-soft": ("#f9c995", "#80491a"),
    "still": ("#56616d", "#aab4c0"),
    "still-soft": ("#d3d8de", "#434d5a"),
    "fault": ("#b3204f", "#ff94b4"),
    "fault-soft": ("#f7c6d5", "#70283f"),
    "gold": ("#765600", "#f5d264"),
    "gold-soft": ("#f7d662", "#695312"),
    "good": ("#146b4c", "#7fdcb4"),
    "good-soft": ("#b4e3cd", "#1f5943"),
}

LIGHT = {name: light for name, (light, _) in _COLOURS.items()}
DARK = {name: dark for name, (_, dark) in _COLOURS.items()}
THEMED = {name: f"var(--gl-{name})" for name in _COLOURS}
"""For a widget, whose style sheet sets each variable from `LIGHT` or `DARK`."""


def tone_of(speed: Fraction | int | None) -> str:
    """Return the tone of a member that turns at `speed`."""
    if not speed:
        return "still"
    return "cw" if speed > 0 else "ccw"


def text_colour(tone: str) -> str:
    """Return the colour for the name of a member with this tone."""
    return "ink" if tone == "still" else tone
