"""The machines that turn a driver."""

from gearlab.drawing.core.scene import Shape
from gearlab.puzzles.gearbox.picture.machines.sketch import Sketch


def motor(s: Sketch) -> list[Shape]:
    """Draw an electric motor, seen along its shaft."""
    return [
        s.shape("still", -18, 18, 18, 18, 27, 37, -27, 37),
        s.box("good", -11, -41, 11, -26),
        s.line("gold", 2.5, 2, -39, -3, -34, 3, -34, -2, -30),
        *s.around(16, s.line("good", 3, 27, 0, 32, 0)),
        s.disc(27, "good"),
        s.turning([s.disc(17, "paper"), *s.around(3, s.line("muted", 4, 0, 0, 0, -13)), s.dot(5)]),
    ]


def handle(s: Sketch) -> list[Shape]:
    """Draw a crank handle."""
    arm = [s.line("muted", 10, 0, 0, 0, -31), s.line("still-soft", 7, 0, 0, 0, -31)]
    knob = s.disc(11, "fault", (0, -32))
    return [s.disc(15, "still"), s.turning([*arm, knob, s.disc(8, "gold"), s.dot(3)])]


def water_wheel(s: Sketch) -> list[Shape]:
    """Draw a wheel in a stream."""
    paddles = s.around(8, s.line("gold", 2.5, 0, 0, 0, -28), s.box("gold", -2.5, -40, 2.5, -22))
    return [
        s.turning([s.ring(27, "gold", 3), *paddles, s.dot(5)]),
        s.shape("cw", -40, 28, 40, 28, 30, 39, 15, 47, 0, 49, -15, 47, -30, 39),
        s.stream("paper", 2, 7, 26, 37, -26, 37),
    ]


def turbine(s: Sketch) -> list[Shape]:
    """Draw a wind turbine on a hill."""
    blade = s.shape("paper", -2, 0, -7, -12, -1, -37, 2, -37, 3, 0)
    return [
        s.shape("good", -35, 35, -14, 30, 14, 31, 35, 35, 19, 45, 0, 49, -19, 45),
        s.shape("still", -2, -9, 2, -9, 5, 38, -5, 38),
        s.turning([*s.around(3, blade), s.disc(5, "fault")], (0, -9)),
    ]


def minute_hand(s: Sketch) -> list[Shape]:
    """Draw a clock with its minute hand."""
    return [*clock_face(s), s.turning([s.line("ink", 3, 0, 7, 0, -35)]), s.dot(4, "fault")]


def clock_face(s: Sketch) -> list[Shape]:
    """Draw a clock with no hands."""
    hours = s.around(12, s.line("muted", 1.5, 0, -33, 0, -37))
    quarters = s.around(4, s.line("ink", 3, 0, -30, 0, -37))
    return [s.disc(47, "gold"), s.disc(41, "paper"), *hours, *quarters]


def chuck(s: Sketch) -> list[Shape]:
    """Draw a lathe's chuck."""
    jaws = s.around(3, s.box("good", -6, -38, 6, -9))
    return [s.turning([s.disc(35, "still"), s.ring(24, "muted", 1), *jaws, s.disc(9, "gold")])]


def year(s: Sketch) -> list[Shape]:
    """Draw the Earth going round the Sun."""
    return [
        s.ring(36, "muted", 1),
        *s.around(12, s.line("gold", 2, 0, -18, 0, -23)),
        s.disc(14, "gold"),
        s.turning(earth(s, 9, (0, -36))),
    ]


def earth(s: Sketch, radius: float, at: tuple[float, float] = (0, 0)) -> list[Shape]:
    """Draw the Earth."""
    x, y = at
    lands = ((-0.3, -0.3, 0.42), (0.4, 0.35, 0.3))
    dots = [s.dot(size * radius, "good", (x + u * radius, y + v * radius)) for u, v, size in lands]
    return [s.disc(radius, "cw", at), *dots]
