"""The machines that a target turns."""

from fractions import Fraction

from gearlab.drawing.core.scene import Shape
from gearlab.puzzles.gearbox.picture.machines.drivers import clock_face, earth
from gearlab.puzzles.gearbox.picture.machines.sketch import Sketch

_BRIGHT = ("fault", "gold", "good")


def _roller(s: Sketch, radius: float, tone: str, x: float, y: float, times: int = 1) -> Shape:
    spokes = s.around(3, s.line(tone, 2, 0, 0, 0, -0.75 * radius))
    return s.turning([s.disc(radius, tone), *spokes], (x, y), times)


def ride(s: Sketch) -> list[Shape]:
    """Draw a big wheel, whose cars hang level."""

    def car(number: int) -> list[Shape]:
        return [s.shape(_BRIGHT[number % 3], -7, 1, 0, -3, 7, 1, 5, 11, -5, 11)]

    wheel = [s.ring(32, "muted"), *s.around(6, s.line("muted", 1.5, 0, 0, 32, 0))]
    return [
        s.line("ink", 3, -19, 44, 0, -4, 19, 44),
        s.turning([*wheel, *s.hanging(6, 32, car), s.disc(5, "gold")], (0, -4)),
    ]


def conveyor(s: Sketch) -> list[Shape]:
    """Draw a belt with parcels on it."""
    parcels = [s.box(tone, x, -14, x + 15, 2) for x, tone in ((-38, "gold"), (-8, "fault"))]
    return [
        s.line("muted", 3, -24, 16, -27, 38),
        s.line("muted", 3, 24, 16, 27, 38),
        s.line("ink", 26, -32, 16, 32, 16),
        s.line("panel", 20, -32, 16, 32, 16),
        *(_roller(s, 10, "good", x, 16) for x in (-32, 0, 32)),
        s.travelling(parcels, 0, 0, 31, 0),
    ]


def fan(s: Sketch) -> list[Shape]:
    """Draw a fan, whose wind blows away from it when it turns clockwise."""
    blade = s.shape("good", 0, 0, -10, -16, -6, -25, 5, -25, 8, -15)
    return [
        s.shape("still", -18, 0, -12, 0, -12, 32, -2, 38, -28, 38, -18, 32),
        s.disc(29, "paper", (-15, -4)),
        s.turning([*s.around(4, blade), s.disc(5, "gold")], (-15, -4)),
        *(s.stream("cw", 2.5, 10, 19, y, 46, 1.3 * y + 1) for y in (-16, -4, 8)),
    ]


def stone(s: Sketch) -> list[Shape]:
    """Draw a grindstone or a millstone."""
    grooves = s.around(7, s.line("muted", 1.5, 4, -10, 14, -26))
    return [
        s.line("gold", 5, -22, 40, 0, -4, 22, 40),
        s.turning([s.disc(33, "still"), *grooves, s.box("gold", -6, -6, 6, 6)], (0, -4)),
        s.stream("gold-soft", 4, 0, 26, 16, 34, 24, 36, 32),
    ]


def record(s: Sketch) -> list[Shape]:
    """Draw a record on its turntable."""
    grooves = [s.ring(radius, "muted", 0.8) for radius in (21, 27, 33)]
    label = [s.disc(14, "fault"), s.shape("gold", 0, 0, -9, -10, 0, -13.5, 9, -10), s.dot(2)]
    return [
        s.turning([s.dot(39), *grooves, *label], (-4, 2)),
        s.line("good", 3.5, 33, -27, 35, 5, 22, 20),
        s.disc(6, "good", (33, -27)),
    ]


def mixer(s: Sketch) -> list[Shape]:
    """Draw a mixing bowl, from above."""
    beaters = s.around(3, s.line("muted", 4, 0, 0, 0, -18, 9, -24))
    berries = s.around(5, s.dot(3, "fault", (26, 3)), s.dot(2, "good", (12, 9)))
    bowl = [s.line("fault", 7, 28, 28, 33, 33), s.disc(41, "fault"), s.disc(34, "gold")]
    return [*bowl, s.turning([*berries, *beaters, s.dot(5)])]


def pump(s: Sketch) -> list[Shape]:
    """Draw a pump, whose water climbs when it turns clockwise."""
    pipe = (-40, 26, -10, 26, 0, 0, 10, -26, 40, -26)
    vanes = s.around(6, s.line("good", 3, 0, 0, 2, -12, -5, -19))
    return [
        s.line("muted", 14, *pipe),
        s.line("cw-soft", 11, *pipe),
        s.stream("cw", 4, 3, *pipe),
        s.disc(27, "good"),
        s.turning([s.disc(22, "paper"), *vanes, s.dot(4)]),
    ]


def press(s: Sketch) -> list[Shape]:
    """Draw two rollers, with paper between them."""
    return [
        s.box("paper", -46, -5, 46, 5),
        s.stream("ink", 3, 9, -42, 0, 42, 0),
        _roller(s, 18, "fault", 0, -24, -1),
        _roller(s, 18, "good", 0, 24),
    ]


def winch(s: Sketch) -> list[Shape]:
    """Draw a drum, which lifts its load when it turns counterclockwise."""
    load = [s.shape("fault", -7, 0, 7, 0, 10, 15, -10, 15), s.ring(3, "ink", at=(0, -2))]
    return [
        s.line("muted", 4, -30, 32, -8, -18, 0, 36),
        s.line("gold", 2, 13, -18, 13, 30),
        _roller(s, 21, "gold", -8, -18),
        s.travelling(load, 15, 6, 15, 27),
    ]


def spit(s: Sketch) -> list[Shape]:
    """Draw a roast over a fire."""
    flames = (-27, 40, -25, 22, -15, 31, -8, 16, 0, 29, 10, 17, 15, 30, 25, 21, 27, 40)
    leg = [s.line("ccw", 6, 0, 0, 20, -13), s.disc(4, "paper", (22, -15))]
    return [
        s.shape("gold", *flames),
        s.line("muted", 3, -33, 33, 0, -13, 33, 33),
        s.turning([*leg, s.disc(18, "ccw"), s.ring(8, "ccw", 1.5, (-5, 3)), s.dot(3)], (0, -13)),
    ]


def roundabout(s: Sketch) -> list[Shape]:
    """Draw a roundabout, from above."""

    def sector(tone: str) -> Shape:
        return s.shape(tone, 0, 0, -21.5, -37, -11, -41.5, 0, -43, 11, -41.5, 21.5, -37)

    rider = s.line("ink", 5, -6, 30, 6, 30), s.disc(5, "gold", (0, 30))
    deck = [s.disc(43, "good"), *s.around(3, sector("fault"), *rider)]
    return [s.turning([*deck, s.disc(7, "gold")])]


def loom(s: Sketch) -> list[Shape]:
    """Draw a loom, whose shuttle goes there and back in each turn."""
    shuttle = [s.shape("gold", -13, 0, -6, -4, 6, -4, 13, 0, 6, 4, -6, 4)]
    return [
        *(s.line("muted", 1, x, -32, x, 4) for x in range(-24, 25, 6)),
        *(s.box(_BRIGHT[row % 3], -26, 6 * row, 26, 6 * row + 6) for row in range(5)),
        s.line("gold", 5, -30, -33, 30, -33),
        s.travelling(shuttle, -24, -9, 24, -9, -24, -9),
        _roller(s, 11, "good", 0, 36),
    ]


def counter(s: Sketch) -> list[Shape]:
    """Draw two dials, for turns and for tens of turns."""

    def dial(radius: float, x: float, y: float, times: Fraction) -> list[Shape]:
        marks = s.around(10, s.line("muted", 1.5, 0, 4 - radius, 0, 1 - radius))
        hand = [s.line("fault", 3, 0, 3, 0, 6 - radius), s.dot(2.5)]
        face = s.turning([s.disc(radius, "paper"), *marks], (x, y), 0)
        return [face, s.turning(hand, (x, y), times)]

    return [s.disc(46, "good"), *dial(25, 13, 9, Fraction(1)), *dial(15, -21, -15, Fraction(1, 10))]


def hour_hand(s: Sketch) -> list[Shape]:
    """Draw a clock with its hour hand."""
    hand = s.shape("fault", 0, 8, -6, -12, 0, -27, 6, -12)
    return [*clock_face(s), s.turning([hand]), s.dot(4)]


def drill(s: Sketch) -> list[Shape]:
    """Draw a drill bit in a plank, from above."""
    flutes = s.around(2, s.line("ink", 3, 0, 0, 6, -6, 3, -13))
    chips = s.around(5, s.line("ccw", 2.5, 0, -20, 5, -24, 2, -28))
    return [
        s.box("gold", -38, -30, 38, 30),
        *(s.line("gold", 0.8, -38, y, 0, y + 3, 38, y - 1) for y in (-18, -4, 16)),
        s.turning([*chips, s.disc(15, "still"), *flutes]),
    ]


def generator(s: Sketch) -> list[Shape]:
    """Draw a generator, wired to a lamp."""
    magnet = [s.box("fault", -6, -17, 6, 0), s.box("still", -6, 0, 6, 17), s.dot(2.5)]
    wire = (-25, 18, -36, 18, -36, -19, 36, -19, 36, 18, 25, 18)
    return [
        s.line("muted", 1.5, *wire),
        s.stream("gold", 4, 0, *wire),
        s.disc(12, "gold", (0, -33)),
        s.box("still", -5, -23, 5, -14),
        s.disc(27, "good", (0, 18)),
        s.turning([s.disc(21, "paper"), *magnet], (0, 18)),
    ]


def lathe(s: Sketch) -> list[Shape]:
    """Draw a lead screw, which moves a tool along a bolt."""
    tool = [s.shape("fault", -4, 8, -4, -3, 0, -11, 4, -3, 4, 8), s.box("good", -10, 8, 10, 28)]
    return [
        s.box("still", -40, -29, -28, -5),
        s.box("gold", -28, -24, 38, -10),
        *(s.line("gold", 1.2, x, -24, x + 3, -10) for x in range(-22, 34, 6)),
        s.line("muted", 6, -40, 19, 28, 19),
        s.travelling(tool, -24, 0, 14, 0, turns=3),
        _roller(s, 11, "still", 34, 19),
    ]


def moon(s: Sketch) -> list[Shape]:
    """Draw the Moon going round the Earth."""
    craters = [s.ring(size, "gold", 1, at) for size, at in ((2.5, (-3, -37)), (1.5, (4, -32)))]
    stars = [s.dot(1.3, "gold", at) for at in ((-20, -12), (22, 8), (-9, 23), (15, -19))]
    orbit = s.turning([s.disc(10, "gold", (0, -35)), *craters])
    return [*stars, s.ring(35, "muted", 1), *earth(s, 14), orbit]
