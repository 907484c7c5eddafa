"""Every second numerical question of some university chapters, in our own words.

They were rebuilt from public worked solutions, not from the books. Each has its source's numbers as
its own. The answers were recomputed by a model, and some differ from the source's.
"""

from math import asin, atan, ceil, cos, degrees, exp, hypot, pi, radians, sin, sqrt, tau

import gearlab as gl
from tests.classroom.chapters_school import Chapters, formula

UNIVERSITY = Chapters()
case = UNIVERSITY.case

_COMPANIONS = "github:FOSSEE/Python-Textbook-Companions"
_MACHINES = f"{_COMPANIONS} Theory_Of_Machines_by_R._S._Khurmi_And_J._K._Gupta"
LIFTING = f"{_COMPANIONS} Engineering_Mechanics_by_Khurmi_R.S./chapter11.ipynb"
BELTS = f"{_MACHINES}/ch11.ipynb"
TEETH = f"{_MACHINES}/ch12.ipynb"
TRAINS = f"{_MACHINES}/ch13.ipynb"
DESIGN = f"{_COMPANIONS} Machine_Design_by_T._H._Wentzell,_P._E/Chapter11 to 14.ipynb"


# Lifting machines. Each `ratio` is a function that gives a variant's velocity ratio.


def efficiency(ratio):
    return formula("Find the efficiency.", "%", lambda v: 100 * v["load"] / v["effort"] / ratio(v))


def friction_as_load(ratio, effort="effort", load="load"):
    return formula("Find the load lost to friction.", "N", lambda v: v[effort] * ratio(v) - v[load])


def friction_as_effort(ratio, effort="effort", load="load"):
    return formula(
        "Find the effort lost to friction.", "N", lambda v: v[effort] - v[load] / ratio(v)
    )


@case("LM-11.1", "wheel and axle", LIFTING, "90%")
def wheel_and_axle():
    return gl.question(
        gl.drive(gl.Wheel(300), gl.Wheel(30, kind="drum")),
        "efficiency",
        loads={"A": "100 N", "B": "900 N"},
        text="An effort of {A.load} on a wheel {A} across lifts {B.load} on an axle {B} across."
        " Find the efficiency.",
        vary={"B.load": [900, 850, 800]},
    )


@case("LM-11.3", "differential axle", LIFTING, "50", "84%", "4 N")
def differential_axle():
    def ratio(v):
        return 2 * v["wheel"] / (v["large"] - v["small"])

    return gl.question(
        text="A wheel {wheel} across turns a differential axle of {large} and {small}. An effort of"
        " {effort} lifts {load}.",
        vary={
            "wheel": ["250 mm", "300 mm", "350 mm"],
            "large": ["80 mm"],
            "small": ["70 mm"],
            "effort": ["25 N"],
            "load": ["1050 N"],
        },
        parts=[
            formula("Find the velocity ratio.", None, ratio),
            efficiency(ratio),
            friction_as_effort(ratio),
        ],
    )


@case("LM-11.6", "Weston block", LIFTING, "75 N")
def weston_block():
    def effort(v):
        ratio = 2 * v["large"] / (v["large"] - v["small"])
        return v["load"] / (ratio * v["share"] / 100)

    return gl.question(
        ask="number",
        text="A Weston block has radii of {large} and {small}, and is {share} efficient. What effort"
        " lifts {load}?",
        vary={
            "large": ["125 mm"],
            "small": ["115 mm"],
            "share": ["80%"],
            "load": ["1500 N", "1800 N", "2000 N"],
        },
        unit="N",
        answer=effort,
    )


@case("LM-11.8", "geared block", LIFTING, "675 N")
def geared_block():
    # A chain on a cogged wheel moves as a rack does. The pitch is ours, and cancels.
    return gl.question(
        gl.drive(gl.Rack(90, pitch="10 mm"), (25, 40), gl.Rack(8, pitch="10 mm")),
        "load",
        loads={"A": "50 N"},
        efficiency="75%",
        text="In a geared block, an effort wheel of {A} cogs turns a pinion of {B} teeth. That drives"
        " a gear of {C}, fixed to a load wheel of {D} cogs. The chains are alike, and the block is"
        " {efficiency} efficient. What does {A.load} lift?",
        vary={"A.load": [50, 60, 80]},
    )


@case("LM-11.11", "worm block", LIFTING, "40%")
def worm_block():
    # The train ends at the drum, whose rope bears half of the load.
    return gl.question(
        gl.drive(gl.Wheel(200), gl.Worm(1, 60), gl.Wheel(radius="40 mm", kind="drum")),
        "efficiency",
        loads={"A": "75 N", "D": "4.5 kN"},
        text="A wheel {A} across turns a worm, whose wheel of {C} teeth is fixed to a drum of radius"
        " {D.radius}. An effort of {A.load} lifts {load}, which hangs from {=two} falls of the drum's"
        " rope. Find the efficiency.",
        values={"load": lambda v: f"{2 * v['D.load']:g} kN"},
        vary={"A.load": [75, 60, 100]},
    )


@case("LM-11.13", "crab winch", LIFTING, "62.5%", "180 N", "7.5 N")
def crab_winch():
    def ratio(v):
        return v["A"] / v["D.radius"] * v["C"] / v["B"]

    # The source lists a handle of 300 mm, but works with one of 100 mm.
    handle, drum = gl.Wheel(radius="100 mm", kind="crank"), gl.Wheel(radius="50 mm", kind="drum")
    return gl.question(
        gl.drive(handle, (25, 300), drum),
        loads={"A": "20 N", "D": "300 N"},
        text="A handle {A} long turns a pinion of {B} teeth. That drives a gear of {C}, on a drum of"
        " radius {D.radius}. An effort of {A.load} lifts {D.load}.",
        vary={"D.load": [300, 360, 240]},
        parts=[
            gl.part("efficiency", text="Find the efficiency."),
            friction_as_load(ratio, "A.load", "D.load"),
            friction_as_effort(ratio, "A.load", "D.load"),
        ],
    )


@case("LM-11.17", "pulley system", LIFTING, "80%", "80 N", "10 N")
def first_system():
    def ratio(v):
        return 2 ** v["pulleys"]

    return gl.question(
        text="In the first system of pulleys, with {pulleys} that move, {effort} lifts {load}.",
        vary={"pulleys": [3], "effort": ["50 N"], "load": ["320 N", "300 N", "360 N"]},
        parts=[efficiency(ratio), friction_as_load(ratio), friction_as_effort(ratio)],
    )


@case("LM-11.19", "pulley system", LIFTING, "160 N", "40 N")
def third_system():
    def ideal(v):
        return v["load"] / (2 ** v["pulleys"] - 1)

    def effort(v):
        return ideal(v) * 100 / v["share"]

    return gl.question(
        text="The third system of pulleys, with {pulleys} of them, is {share} efficient. It lifts"
        " {load}.",
        vary={"pulleys": [4], "share": ["75%"], "load": ["1800 N", "2250 N", "2700 N"]},
        parts=[
            formula("Find the effort.", "N", effort),
            formula("Find the effort lost to friction.", "N", lambda v: effort(v) - ideal(v)),
        ],
    )


@case("LM-11.21", "screw jack", LIFTING, "26.526%")
def differential_jack():
    return gl.question(
        text="A differential screw jack has pitches of {coarse} and {fine}. An effort of {effort} on"
        " an arm of {arm} lifts {load}.",
        vary={
            "coarse": ["12 mm"],
            "fine": ["10 mm"],
            "arm": ["300 mm"],
            "effort": ["30 N", "25 N", "40 N"],
            "load": ["7500 N"],
        },
        parts=[efficiency(lambda v: tau * v["arm"] / (v["coarse"] - v["fine"]))],
    )


@case("LM-11.23", "screw jack", LIFTING, "21.221%")
def worm_jack():
    return gl.question(
        text="A handle of {arm} turns a worm of {starts} starts. Its wheel of {teeth} teeth raises a"
        " screw of pitch {pitch}. An effort of {effort} lifts {load}.",
        vary={
            "arm": ["300 mm"],
            "starts": [2],
            "teeth": [50, 40, 60],
            "pitch": ["10 mm"],
            "effort": ["100 N"],
            "load": ["100000 N"],
        },
        parts=[efficiency(lambda v: tau * v["arm"] * v["teeth"] / v["starts"] / v["pitch"])],
    )


# Belts, ropes and chains. Pulleys go by their diameters.


def rim_speed(diameter, rpm):
    return pi * diameter * rpm / 60


def lap(small, large, centres, crossed=False):
    """Return the lap on the smaller pulley, in radians."""
    if crossed:
        return pi + 2 * asin((large + small) / (2 * centres))
    return pi - 2 * asin((large - small) / (2 * centres))


def grip(mu, angle, groove=180):
    """Return the share of the tight side's pull that drives, when the belt is about to slip."""
    return 1 - exp(-mu * angle / sin(radians(groove / 2)))


def open_length(small, large, centres):
    return pi * (small + large) / 2 + 2 * centres + (large - small) ** 2 / (4 * centres)


def best_speed(tension, mass):
    """Return the belt speed of greatest power, at which a third of the tension is centrifugal."""
    return sqrt(tension / (3 * mass))


def positive_root(a, b, c):
    return (-b + sqrt(b * b - 4 * a * c)) / (2 * a)


@case("KB-11.3", "belt drive", BELTS, "48.889 mm", "56.41 mm", "49.187 mm", "56.967 mm")
def cone_pulleys():
    def step(speed, crossed):
        def radius(v):
            small, large = v["radius"], v["radius"] * v["input"] / v["low"]
            ratio = v["input"] / v[speed]
            if crossed:  # One belt fits every step if the radii have the same sum.
                return (small + large) / (1 + ratio)
            length = pi * (small + large) + (large - small) ** 2 / v["centres"]
            return positive_root((ratio - 1) ** 2 / v["centres"], pi * (1 + ratio), -length)

        belt = "a crossed" if crossed else "an open"
        return formula(f"With {belt} belt, find the driving radius for {{{speed}}}.", "mm", radius)

    return gl.question(
        text="One belt joins stepped pulleys {centres} apart. The driver turns at {input}, and the"
        " steps give {low}, {middle} and {high}. The driver's smallest radius is {radius}.",
        vary={
            "centres": ["720 mm"],
            "input": ["160 rpm"],
            "low": ["60 rpm"],
            "middle": ["80 rpm"],
            "high": ["100 rpm"],
            "radius": ["40 mm", "45 mm", "50 mm"],
        },
        parts=[step(speed, crossed) for crossed in (True, False) for speed in ("middle", "high")],
    )


@case("KB-11.5", "belt drive", BELTS, "177.33 N", "2.7717 kW")
def capstan():
    def pull(v):
        return 1000 * v["load"] / exp(v["mu"] * tau * v["turns"])

    def power(v):
        return (v["load"] - pull(v) / 1000) * rim_speed(v["drum"] / 1000, v["speed"])

    return gl.question(
        text="A rope that holds {load} makes {turns} turns round a drum {drum} across, at {speed}."
        " μ is {mu}.",
        vary={
            "load": ["9 kN", "8 kN", "12 kN"],
            "turns": [2.5],
            "drum": ["300 mm"],
            "speed": ["20 rpm"],
            "mu": [0.25],
        },
        parts=[
            formula("Find the pull on the free end.", "N", pull),
            formula("Find the drum's power.", "kW", power),
        ],
    )


@case("KB-11.7", "belt drive", BELTS, "1.267 MPa", "1.1838 MPa")
def belt_stress():
    def stress(v, crossed):
        angle = lap(v["small"], v["small"] * v["fast"] / v["slow"], v["centres"], crossed)
        tight = 1000 * v["power"] / rim_speed(v["small"], v["fast"]) / grip(v["mu"], angle)
        return tight / (v["width"] * v["thickness"])

    return gl.question(
        text="A belt of {width} by {thickness} carries {power} from a shaft at {slow} to one at"
        " {fast}, {centres} away. The smaller pulley is {small} across, and μ is {mu}.",
        vary={
            "width": ["100 mm"],
            "thickness": ["10 mm"],
            "power": ["6 kW", "5 kW", "8 kW"],
            "slow": ["200 rpm"],
            "fast": ["300 rpm"],
            "centres": ["4 m"],
            "small": ["0.5 m"],
            "mu": [0.3],
        },
        parts=[
            formula("Find the stress in an open belt.", "MPa", lambda v: stress(v, False)),
            formula("Find it in a crossed belt.", "MPa", lambda v: stress(v, True)),
        ],
    )


@case("KB-11.9", "belt drive", BELTS, "80.709 mm")
def belt_width():
    def width(v):
        small = v["small"] / 1000
        speed = rim_speed(small, v["fast"])
        angle = lap(small, small * v["fast"] / v["slow"], v["centres"])
        tight = 1000 * v["power"] / speed / grip(v["mu"], angle)
        return tight / (v["thickness"] * (v["stress"] - v["density"] * speed**2 / 1e6))

    return gl.question(
        ask="number",
        text="An open belt carries {power} from a pulley {small} across, at {fast}, to one at {slow},"
        " {centres} away. It is {thickness} thick, has a density of {density}, and may bear {stress}."
        " μ is {mu}. Find its width.",
        vary={
            "power": ["15 kW", "12 kW", "18 kW"],
            "small": ["300 mm"],
            "fast": ["900 rpm"],
            "slow": ["300 rpm"],
            "centres": ["3 m"],
            "thickness": ["9.75 mm"],
            "density": ["1000 kg/m³"],  # Inferred: it gives the recomputed answer.
            "stress": ["2.5 MPa"],
            "mu": [0.3],
        },
        unit="mm",
        answer=width,
    )


@case("KB-11.11", "belt drive", BELTS, "656.92 N m", "273.72 N m", "13.758 kW", "93.75%")
def slipping_belt():
    def pull(v):
        centrifugal = v["mass"] * rim_speed(v["large"], v["slow"]) ** 2
        angle = lap(v["small"], v["large"], v["centres"])
        return (v["tension"] - centrifugal) * grip(v["mu"], angle)

    def power(v, pulley, speed):
        return pull(v) * rim_speed(v[pulley], v[speed]) / 1000

    return gl.question(
        text="A pulley {large} across, at {slow}, drives one of {small} at {fast}, {centres} away. The"
        " open belt has a mass of {mass}, and may bear {tension}. μ is {mu}.",
        vary={
            "large": ["1.2 m"],
            "slow": ["200 rpm"],
            "small": ["0.5 m"],
            "fast": ["450 rpm", "460 rpm"],
            "centres": ["4 m"],
            "mass": ["0.9 kg/m"],
            "tension": ["2000 N", "2400 N"],
            "mu": [0.3],
        },
        parts=[
            formula("Find the driver's torque.", "N m", lambda v: pull(v) * v["large"] / 2),
            formula("Find the follower's torque.", "N m", lambda v: pull(v) * v["small"] / 2),
            formula("Find the power put in.", "kW", lambda v: power(v, "large", "slow")),
            formula(
                "Find the efficiency.",
                "%",
                lambda v: 100 * power(v, "small", "fast") / power(v, "large", "slow"),
            ),
        ],
    )


@case("KB-11.13", "belt drive", BELTS, "41.84 kW")
def initial_tension():
    def power(v):
        speed = rim_speed(v["small"], v["speed"])
        both_sides = 2 * (1000 * v["initial"] - v["mass"] * speed**2)
        share = grip(v["mu"], lap(v["small"], v["large"], v["centres"]))
        return both_sides * share / (2 - share) * speed / 1000

    return gl.question(
        ask="number",
        text="An open belt of {mass} joins pulleys {large} and {small} across, {centres} apart. At"
        " rest its tension is {initial}, and μ is {mu}. What power can it carry with the smaller"
        " pulley at {speed}?",
        vary={
            "mass": ["1.5 kg/m"],
            "large": ["1.5 m"],
            "small": ["1 m"],
            "centres": ["4.8 m"],
            "initial": ["3 kN", "2.5 kN", "3.5 kN"],
            "mu": [0.3],
            "speed": ["400 rpm"],
        },
        unit="kW",
        answer=power,
    )


@case("KB-11.15", "belt drive", BELTS, "178.01 mm", "1249.6 N", "7.3303 m")
def flat_belt():
    def pulls(v):
        difference = 1000 * v["power"] / rim_speed(v["small"] / 1000, v["speed"])
        tight = difference / grip(v["mu"], lap(v["small"], v["large"], 1000 * v["centres"]))
        return tight, tight - difference

    return gl.question(
        text="An open belt carries {power} from a pulley {small} across, at {speed}, to one of"
        " {large}, {centres} away. It may bear {limit} of its width, and μ is {mu}.",
        vary={
            "power": ["4 kW", "5 kW"],
            "small": ["240 mm"],
            "speed": ["300 rpm"],
            "large": ["600 mm"],
            "centres": ["3 m", "2.5 m"],
            "limit": ["10 N/mm"],
            "mu": [0.3],
        },
        parts=[
            formula("Find its least width.", "mm", lambda v: pulls(v)[0] / v["limit"]),
            formula("Find its initial tension.", "N", lambda v: sum(pulls(v)) / 2),
            formula(
                "Find its length.",
                "m",
                lambda v: open_length(v["small"] / 1000, v["large"] / 1000, v["centres"]),
            ),
        ],
    )


@case("KB-11.17", "belt drive", BELTS, "171.69 kW", "2807.2 rpm")
def v_belts():
    def power(v):
        speed = rim_speed(v["pulley"] / 1000, v["speed"])
        tight = v["area"] * (v["stress"] - v["density"] * speed**2 / 1e6)
        return v["belts"] * tight * grip(v["mu"], pi, v["groove"]) * speed / 1000

    def best(v):
        return best_speed(1e6 * v["stress"], v["density"]) / rim_speed(v["pulley"] / 1000, 1)

    # That the pulleys are equal is inferred: a lap of 180° gives the recomputed power.
    return gl.question(
        text="Equal pulleys {pulley} across, at {speed}, carry {belts} V-belts in grooves of {groove}."
        " Each has a section of {area} and a density of {density}, and may bear {stress}. μ is {mu}.",
        vary={
            "pulley": ["300 mm", "250 mm", "350 mm"],
            "speed": ["1500 rpm"],
            "belts": [2],
            "groove": ["30°"],
            "area": ["750 mm²"],
            "density": ["1200 kg/m³"],
            "stress": ["7 MPa"],
            "mu": [0.12],
        },
        parts=[
            formula("What power can they carry?", "kW", power),
            formula("At what speed could they carry the most?", "rpm", best),
        ],
    )


@case("KB-11.19", "belt drive", BELTS, 6, "5.6579 m")
def how_many_belts():
    def layout(v):
        return v["large"] * v["slow"] / v["fast"], v["large"], v["centres"]

    def belts(v):
        speed = v["speed"] / 60
        tight = v["area"] * (v["stress"] - v["density"] * speed**2 / 1e6)
        each = tight * grip(v["mu"], lap(*layout(v)), v["groove"]) * speed
        return ceil(1000 * v["power"] / each)

    # The belt's speed is the source's, though a pulley of 1 m at 250 rpm would give 785 m/min.
    return gl.question(
        text="V-belts carry {power} from a shaft at {fast} to a pulley {large} across, at {slow} and"
        " {centres} away. Take their speed as {speed}. Each has a section of {area} and a density of"
        " {density}, and may bear {stress}. The grooves are of {groove}, and μ is {mu}.",
        vary={
            "power": ["90 kW", "60 kW", "120 kW"],
            "fast": ["750 rpm"],
            "large": ["1 m"],
            "slow": ["250 rpm"],
            "centres": ["1.75 m"],
            "speed": ["1600 m/min"],
            "area": ["375 mm²"],
            "density": ["1000 kg/m³"],  # Inferred: it gives the recomputed answer.
            "stress": ["2.5 MPa"],
            "groove": ["35°"],
            "mu": [0.25],
        },
        parts=[
            formula("How many belts are needed?", None, belts),
            formula("Find the length of each.", "m", lambda v: open_length(*layout(v))),
        ],
    )


@case("KB-11.21", "belt drive", BELTS, "77.487 rpm", "124.22 kW")
def rope_drive():
    def speed(v):
        return best_speed(v["tension"], v["mass"])

    def power(v):
        tight = v["tension"] - v["mass"] * speed(v) ** 2
        return v["ropes"] * tight * grip(v["mu"], radians(v["lap"]), v["groove"]) * speed(v) / 1000

    return gl.question(
        text="A pulley {pulley} across has {ropes} ropes, which lap {lap} in grooves of {groove}. Each"
        " has a mass of {mass}, and may bear {tension}. μ is {mu}.",
        vary={
            "pulley": ["3.6 m"],
            "ropes": [15],
            "lap": ["170°"],
            "groove": ["45°"],
            "mass": ["1.5 kg/m"],
            "tension": ["960 N", "1080 N", "1200 N"],
            "mu": [0.28],
        },
        parts=[
            formula(
                "At what speed does the pulley carry the most power?",
                "rpm",
                lambda v: speed(v) / rim_speed(v["pulley"], 1),
            ),
            formula("Find that power.", "kW", power),
        ],
    )


@case("KB-11.23", "belt drive", BELTS, 40, "47.075 mm", "3.0402 m")
def chain_drive():
    def pitch(v):
        return v["large"] * sin(pi / v["B"])

    def length(v):
        small = pitch(v) / sin(pi / v["A"])
        slant = (v["large"] - small) ** 2 / (4 * v["centres"])
        return (pitch(v) * (v["A"] + v["B"]) / 2 + 2 * v["centres"] + slant) / 1000

    return gl.question(
        gl.drive(gl.Chain(20, 40)),
        given={"A": "240 rpm", "B": "120 rpm"},
        text="A sprocket of {A} teeth at {A.speed} is chained to one at {B.speed}, which is {large}"
        " across and {centres} away.",
        vary={"B": [40, 48, 60], "large": ["600 mm"], "centres": ["800 mm"]},
        parts=[
            gl.part("teeth", of="B", text="How many teeth has the driven sprocket?"),
            formula("Find the chain's pitch.", "mm", pitch),
            formula("Find its length.", "m", length),
        ],
    )


# Involute teeth. Where a pressure angle of 20° is not among a question's facts, it is inferred:
# it gives the recomputed answers.


def reach(v, teeth):
    """Return the part of the path of contact that one gear's addendum gives, in mm."""
    radius, angle = v["m"] * teeth / 2, radians(v["angle"])
    return sqrt((radius + v["addendum"]) ** 2 - (radius * cos(angle)) ** 2) - radius * sin(angle)


def addendum_for(v, teeth, length):
    """Return the addendum whose `reach` is a given length."""
    radius, angle = v["m"] * teeth / 2, radians(v["angle"])
    return hypot(radius * cos(angle), radius * sin(angle) + length) - radius


def path(v):
    return reach(v, v["wheel"]) + reach(v, v["pinion"])


def arc(v):
    return path(v) / cos(radians(v["angle"]))


def sliding(v, length):
    """Return the speed of sliding at some length from the pitch point, in mm/s."""
    return tau * v["speed"] / 60 * (1 + v["pinion"] / v["wheel"]) * length


def fewest_teeth(ratio, angle, addendum=1):
    """Return the least pinion that is free of interference. The addendum is in modules."""
    spread = (1 / ratio + 2) / ratio * sin(radians(angle)) ** 2
    return ceil(2 * addendum / (ratio * (sqrt(1 + spread) - 1)))


def helix_angle(shafts, ratio):
    """Return one crossed gear's helix angle. The other's has `ratio` times as great a cosine."""
    return degrees(atan((ratio - cos(radians(shafts))) / sin(radians(shafts))))


@case("KT-12.2", "toothed gearing", TEETH, "6.1444 mm")
def addendum():
    def answer(v):
        length = v["pitches"] * pi * v["m"] * cos(radians(v["angle"]))
        return addendum_for(v, v["teeth"], length / 2)

    return gl.question(
        ask="number",
        text="Equal gears of {teeth} teeth have a module of {m} and a pressure angle of {angle}."
        " What addendum gives an arc of contact of {pitches} circular pitches?",
        vary={"teeth": [40], "m": ["6 mm", "5 mm", "8 mm"], "angle": ["20°"], "pitches": [1.75]},
        unit="mm",
        answer=answer,
    )


@case("KT-12.6", "toothed gearing", TEETH, "1.633", "34.581°", "11.997°", "0.4096", "0.35432")
def contact():
    def turn(gear):
        return lambda v: degrees(arc(v) / (v["m"] * v[gear] / 2))

    def slide(tip):
        return lambda v: reach(v, v[tip]) * 2 / v["m"] * (1 / v["pinion"] + 1 / v["wheel"])

    return gl.question(
        text="A pinion of {pinion} teeth drives a wheel of {wheel}. The module is {m}, the addendum"
        " {addendum} and the pressure angle {angle}.",
        vary={
            "pinion": [17, 19, 21],
            "wheel": [49],
            "m": ["6 mm"],
            "addendum": ["6 mm"],
            "angle": ["20°"],
        },
        parts=[
            formula("How many pairs touch, on average?", None, lambda v: arc(v) / (pi * v["m"])),
            formula("How far does the pinion turn while a pair touches?", "°", turn("pinion")),
            formula("How far does the wheel?", "°", turn("wheel")),
            formula("Find sliding ÷ rolling as contact starts.", None, slide("wheel")),
            formula("Find it as contact ends.", None, slide("pinion")),
        ],
    )


@case("KT-12.9", "toothed gearing", TEETH, 15, 13)  # Recomputed as 14.981 and 12.323.
def least_pinion():
    return gl.question(
        text="Teeth have a pressure angle of {angle} and an addendum of one module. Find the fewest"
        " that a pinion may have without interference.",
        vary={"angle": ["20°", "14.5°", "25°"], "times": [3]},
        parts=[
            formula(
                "Its wheel is {times} times as large.",
                None,
                lambda v: fewest_teeth(v["times"], v["angle"]),
            ),
            formula("Its wheel is of the same size.", None, lambda v: fewest_teeth(1, v["angle"])),
        ],
    )


@case(
    "KT-12.11",
    "toothed gearing",
    TEETH,
    *("10.76 mm", "4.5648 mm", "36.384 mm", "522.53 mm/s", "914.43 mm/s"),
)
def longest_teeth():
    def limit(v, gear):
        """Return the length from the pitch point to a gear's point of interference."""
        return v["m"] * v[gear] / 2 * sin(radians(v["angle"]))

    def tip(gear, mate):
        return lambda v: addendum_for(v, v[gear], limit(v, mate))

    return gl.question(
        text="A pinion of {pinion} teeth at {speed} drives a wheel of {wheel}. The module is {m} and"
        " the pressure angle {angle}. Each addendum only just avoids interference.",
        vary={
            "pinion": [16],
            "wheel": [28, 24, 32],
            "speed": ["240 rpm"],
            "m": ["6 mm"],
            "angle": ["16°"],
        },
        parts=[
            formula("Find the pinion's addendum.", "mm", tip("pinion", "wheel")),
            formula("Find the wheel's.", "mm", tip("wheel", "pinion")),
            formula(
                "Find the path of contact.", "mm", lambda v: limit(v, "pinion") + limit(v, "wheel")
            ),
            formula(
                "Find the speed of sliding as contact starts.",
                "mm/s",
                lambda v: sliding(v, limit(v, "pinion")),
            ),
            formula("Find it as contact ends.", "mm/s", lambda v: sliding(v, limit(v, "wheel"))),
        ],
    )


@case("KT-12.13", "toothed gearing", TEETH, 15, "29.406 mm", "31.293 mm", "197.72 mm/s")
def path_and_sliding():
    # The fewest teeth were recomputed as 14.98. The source finds 19, by taking the addendum in mm
    # for its coefficient, and the other figures are for 19 and 57, so part (b) states those.
    return gl.question(
        text="A pinion at {speed} drives a wheel {times} times as large. The module is {m}, the"
        " addendum {addendum} and the pressure angle {angle}.",
        vary={
            "speed": ["90 rpm"],
            "times": [3, 2, 4],
            "m": ["6 mm"],
            "addendum": ["6 mm"],
            "angle": ["20°"],
            "pinion": [19],
        },
        values={"wheel": lambda v: v["times"] * v["pinion"]},
        parts=[
            formula(
                "Find the fewest teeth that the pinion may have without interference.",
                None,
                lambda v: fewest_teeth(v["times"], v["angle"], v["addendum"] / v["m"]),
            ),
            formula("With {pinion} and {wheel} teeth, find the path of contact.", "mm", path),
            formula("Find the arc of contact.", "mm", arc),
            formula(
                "Find the greatest speed of sliding.",
                "mm/s",
                lambda v: sliding(v, max(reach(v, v["wheel"]), reach(v, v["pinion"]))),
            ),
        ],
    )


@case("KT-12.15", "toothed gearing", TEETH, "54.648°", "15.352°", "1268.7 N", "411.8 N")
def crossed_thrusts():
    def pinion(v):
        wheel_diameter = 2 * v["centres"] - v["pinion"]
        return helix_angle(v["shafts"], v["times"] * v["pinion"] / wheel_diameter)

    def wheel(v):
        return v["shafts"] - pinion(v)

    def thrust(helix):
        def answer(v):
            normal = 2000 * v["torque"] / v["pinion"] / cos(radians(pinion(v)))
            return normal * sin(radians(helix(v)))

        return answer

    return gl.question(
        text="Helical gears join shafts that cross at {shafts}, {centres} apart. The pinion is"
        " {pinion} across, has a torque of {torque}, and turns {times} times as fast as the wheel."
        " Ignore friction.",
        vary={
            "shafts": ["70°", "75°", "80°"],
            "centres": ["175 mm"],
            "pinion": ["100 mm"],
            "torque": ["75 N m"],
            "times": [1.5],
        },
        parts=[
            formula("Find the wheel's helix angle.", "°", wheel),
            formula("Find the pinion's.", "°", pinion),
            formula("Find the thrust on the wheel.", "N", thrust(wheel)),
            formula("Find that on the pinion.", "N", thrust(pinion)),
        ],
    )


@case("KT-12.17", "toothed gearing", TEETH, "32.457°", "47.543°", "82.966%")
def crossed_efficiency():
    def driver(v):
        return helix_angle(v["shafts"], 1 / v["times"])

    def follower(v):
        return v["shafts"] - driver(v)

    def share(v):
        a, b, friction = map(radians, (driver(v), follower(v), v["friction"]))
        return 100 * cos(b + friction) * cos(a) / (cos(a - friction) * cos(b))

    # That the slower gear drives is inferred: it gives the recomputed efficiency, and the faster
    # would give 83.7%. No answer depends on the centres or the pitch.
    return gl.question(
        text="Helical gears of equal diameter and a normal pitch of {=12.5 mm} join shafts that cross"
        " at {shafts}, about {=134 mm} apart. The follower turns {times} times as fast as the driver."
        " The angle of friction is {friction}.",
        vary={"shafts": ["80°", "70°", "90°"], "times": [1.25], "friction": ["6°"]},
        parts=[
            formula("Find the driver's helix angle.", "°", driver),
            formula("Find the follower's.", "°", follower),
            formula("Find the efficiency.", "%", share),
        ],
    )


# Epicyclic trains.


def stepped_planet(sun, large, small, fixed, output, **more):
    """Return a train whose sun and fixed ring mesh with one step, and output ring with the other."""
    return gl.Train(
        {"sun": sun, "P": large, "Q": small, "fixed": fixed, "output": output},
        [("sun", "P", "arm"), ("P", "fixed", "arm"), ("Q", "output", "arm")],
        shafts=[("P", "Q")],
        internal=["fixed", "output"],
        held=["fixed"],
        driver="sun",
        target="output",
        **more,
    )


@case("KG-13.5", "gear trains", TRAINS, "400 rpm anticlockwise")
def reverted_epicyclic():
    train = gl.Train(
        {"A": 75, "B": 45, "C": 90, "D": 30},
        [("A", "B", "arm"), ("C", "D", "arm")],
        shafts=[("B", "C")],
        held=["A"],
        driver="arm",
        target="D",
    )
    return gl.question(
        train,
        "speed",
        given={"arm": "100 rpm clockwise"},
        direction=True,
        text="An arm at {arm.speed} clockwise carries a planet of {B} teeth round a fixed gear of {A}."
        " The planet is joined to one of {C}, which meshes with a central gear of {D}. Find that"
        " gear's speed and direction.",
        vary={"arm.speed": [100, 120, 150]},
    )


@case("KG-13.8", "gear trains", TRAINS, 64, 62, "4.1475 rpm clockwise", "5.4378 rpm anticlockwise")
def two_rings():
    train = gl.Train(
        {"A": 64, "B": 62, "C": 28, "D": 26, "E": 18, "F": 18},
        [("C", "E", "arm"), ("E", "A", "arm"), ("D", "F", "arm"), ("F", "B", "arm")],
        shafts=[("C", "D")],
        internal=["A", "B"],
        driver="arm",
        target="B",
    )
    # A question can hide only one size, so the rings need formulas, and a picture without counts.
    sketch = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-70 -70 140 140" fill="none" stroke="black">'
        '<circle r="64"/><circle r="28"/><circle cx="46" r="18"/></svg>'
    )
    return gl.question(
        train,
        picture=sketch,
        given={"arm": "100 rpm clockwise", "A": "10 rpm anticlockwise"},
        text="Suns C ({C} teeth) and D ({D}) are joined. Planet E ({E}) meshes with C and ring A, and"
        " planet F ({F}) with D and ring B. Both are on an arm that turns clockwise at {arm.speed}.",
        vary={"A.speed": [10, 15, 20]},  # Not the arm's, which would stay as it is in part (c).
        parts=[
            formula("How many teeth has A?", None, lambda v: v["C"] + 2 * v["E"]),
            formula("How many has B?", None, lambda v: v["D"] + 2 * v["F"]),
            gl.part(
                "speed",
                direction=True,
                given={"arm": "100 rpm clockwise", "A": 0},
                text="With A held, find B's speed and direction.",
            ),
            gl.part(
                "speed",
                direction=True,
                text="Find them with A turning anticlockwise at {A.speed}.",
            ),
        ],
    )


@case("KG-13.13", "gear trains", TRAINS, "0.009901 clockwise", "0.010101 anticlockwise")
def fergusons_paradox():
    train = gl.Train(
        {"A": 100, "B": 101, "C": 99, "P": 20},
        [("A", "P", "arm"), ("B", "P", "arm"), ("C", "P", "arm")],
        held=["A"],
        driver="arm",
        target="B",
    )
    return gl.question(
        train,
        given={"arm": 1},
        text="A planet of {P} teeth meshes with gears A ({A} teeth), B ({B}) and C ({C}), on one axis."
        " A is fixed, and the planet's arm makes one turn clockwise.",
        vary={"B": [101, 102], "C": [99, 98]},
        parts=[
            gl.part("speed", of="B", direction=True, text="Find B's turns, and their direction."),
            gl.part("speed", of="C", direction=True, text="Find C's."),
        ],
    )


@case("KG-13.19", "gear trains", TRAINS, "37.5 rpm", "2666.7 N m")
def output_ring():
    return gl.question(
        stepped_planet(15, 20, 15, 55, 50),
        given={"sun": "1000 rpm"},
        loads={"sun": "100 N m"},
        text="A sun of {sun} teeth is driven with {sun.load} at {sun.speed}. A planet of {P} meshes"
        " with it and a fixed ring of {fixed}. Joined to that planet, one of {Q} drives a ring of"
        " {output}.",
        vary={"sun.speed": [1000, 1200], "sun.load": [100, 150]},
        parts=[
            gl.part("speed", text="Find that ring's speed."),
            gl.part("load", text="Find its torque."),
        ],
    )


@case("KG-13.24", "gear trains", TRAINS, "15.504 kN m", "177.18 kN", "58.516 kN")
def tooth_forces():
    # Which step meshes with which gear is inferred: it gives the recomputed answers. As spur gears
    # these counts could not be assembled, but the ratios and forces do not depend on that.
    return gl.question(
        stepped_planet(34, 120, 38, 150, 50, module="3.5 mm"),
        given={"sun": "500 rpm"},
        loads={"sun": "7.5 kW"},
        text="A sun of {sun} teeth is driven with {sun.load} at {sun.speed}. A planet of {P} meshes"
        " with it and a fixed ring of {fixed}. Joined to that planet, one of {Q} drives a ring of"
        " {output}. The module is {module}.",
        vary={"sun.load": [7.5, 6, 9]},
        parts=[
            gl.part("load", unit="kN m", text="Find the output torque."),
            gl.part("load", unit="kN", text="Find the tangential force on the output ring."),
            gl.part("load", of="fixed", unit="kN", text="Find that on the fixed ring."),
        ],
    )


# Machine design, in inches and pounds.


def feet_a_minute(diameter, rpm):
    return pi * diameter * rpm / 12


def barth(speed, constant=600):
    """Return the dynamic load on a tooth, for each pound that it transmits."""
    return (constant + speed) / constant


@case("WZ-11.3", "machine design", DESIGN, "2 in", "4 in", "0.3927 in", "3 in")
def diametral_pitch():
    # The ask "diameter" is for pulleys, wheels and drums, and not for gears.
    return gl.question(
        gl.Train({"A": 16, "B": 32}, [("A", "B")], module="0.125 in"),
        text="Gears of {A} and {B} teeth mesh, with a diametral pitch of {pitch}.",
        vary={"B": [32, 40, 48]},
        values={"pitch": lambda v: 1 / v["module"]},
        parts=[
            formula("Find the pinion's pitch diameter.", "in", lambda v: v["A"] / v["pitch"]),
            formula("Find the wheel's.", "in", lambda v: v["B"] / v["pitch"]),
            formula("Find the circular pitch.", "in", lambda v: pi / v["pitch"]),
            gl.part("centre_distance", of=("A", "B"), unit="in", text="Find the centre distance."),
        ],
    )


@case("WZ-11.6", "machine design", DESIGN, "120")
def suitable_train():
    # Many trains would do, so gearlab marks only their reduction, and the teacher judges the rest.
    return gl.question(
        text="A motor at {fast} must drive a shaft at {slow}.",
        vary={"fast": ["2400 rpm", "1800 rpm", "3000 rpm"], "slow": ["20 rpm"]},
        parts=[
            formula("What reduction is needed?", None, lambda v: v["fast"] / v["slow"]),
            gl.part("written", text="Choose the teeth of a train that gives it."),
        ],
    )


@case("WZ-12.2", "machine design", DESIGN, "1129 ft/min")
def pitch_line_speed():
    return gl.question(
        gl.drive(gl.Wheel("2.5 in")),
        "speed",
        given={"A": "1725 rpm"},
        unit="ft/min",
        text="A pitch circle {A} across turns at {A.speed}. Find its pitch-line speed, in ft/min.",
        vary={"A.speed": [1725, 1150, 3450]},
    )


@case("WZ-12.4", "machine design", DESIGN, "420.72 lb")
def dynamic_load():
    return gl.question(
        ask="number",
        text="Teeth transmit {force} at {speed}. Find the dynamic load, by Barth's equation with a"
        " constant of {=600 ft/min}.",
        vary={"force": ["146 lbf", "120 lbf", "180 lbf"], "speed": ["1129 ft/min"]},
        unit="lbf",
        answer=lambda v: v["force"] * barth(v["speed"]),
    )


@case("WZ-12.6", "machine design", DESIGN, "1.0467 in")
def face_width():
    def width(v):
        speed = feet_a_minute(v["teeth"] / v["pitch"], v["speed"])
        load = 33000 * v["power"] / speed * barth(speed)
        return v["safety"] * load * v["pitch"] / (1000 * v["stress"] * v["Y"])

    # Barth's constant is from the worked solution.
    return gl.question(
        ask="number",
        text="A gear of {teeth} teeth and diametral pitch {pitch} carries {power} at {speed}. It may"
        " bear {stress}, its Lewis factor is {Y}, and Barth's constant is {=600 ft/min}. Find the"
        " face width for a safety factor of {safety}.",
        vary={
            "teeth": [48],
            "pitch": [12],
            "power": ["2 hp", "1.5 hp", "2.5 hp"],
            "speed": ["900 rpm"],
            "stress": ["12 ksi"],
            "Y": [0.344],
            "safety": [2],
        },
        unit="in",
        answer=width,
    )


@case("WZ-12.8", "machine design", DESIGN, "515.45 lb", "Not suitable")
def wear():
    def limit(v):
        return v["diameter"] * v["face"] * v["K"] * 2 * v["wheel"] / (v["pinion"] + v["wheel"])

    # The face and the safety factor are from the worked solution, as is the verdict.
    return gl.question(
        text="A pinion of {pinion} teeth, {diameter} across with a face of {face}, drives a wheel of"
        " {wheel}. The wear factor is {K}, and the dynamic load is {load}.",
        vary={
            "pinion": [24],
            "diameter": ["1.5 in"],
            "face": ["1 in"],
            "wheel": [42],
            "K": ["270 psi", "350 psi", "470 psi"],
            "load": ["699 lbf"],
            "safety": [1.2],
        },
        parts=[
            formula("Find the load that wear allows.", "lbf", limit),
            gl.part(
                "choice",
                text="Is the pair suitable, with a safety factor of {safety}?",
                choices=["Suitable", "Not suitable"],
                answer=lambda v: (
                    "Suitable" if limit(v) >= v["safety"] * v["load"] else "Not suitable"
                ),
            ),
        ],
    )


@case("WZ-13.2", "machine design", DESIGN, "1.4512 hp")
def helical_rating():
    def power(v):
        normal_pitch = v["pitch"] / cos(radians(v["helix"]))
        allowed = 1000 * v["stress"] * v["face"] * v["Y"] / normal_pitch
        speed = feet_a_minute(v["teeth"] / v["pitch"], v["speed"])
        return allowed / barth(speed) * speed / 33000

    # Barth's constant is from the worked solution.
    return gl.question(
        ask="number",
        text="A helical gear has {teeth} teeth of diametral pitch {pitch}, a helix of {helix} and a"
        " face of {face}. It may bear {stress}, its Lewis factor is {Y}, and Barth's constant is"
        " {=600 ft/min}. What power can it carry at {speed}?",
        vary={
            "teeth": [24],
            "pitch": [16],
            "helix": ["45°"],
            "face": ["0.5 in"],
            "stress": ["30 ksi"],
            "Y": [0.427],
            "speed": ["600 rpm", "900 rpm", "1200 rpm"],
        },
        unit="hp",
        answer=power,
    )


@case("WZ-13.5", "machine design", DESIGN, "1.348")
def worm_wheel_safety():
    def safety(v):
        normal_pitch = v["pitch"] * cos(radians(v["lead"]))
        allowed = 1000 * v["stress"] * v["Y"] * v["face"] * normal_pitch / pi
        speed = feet_a_minute(v["wheel"], v["speed"])
        return allowed / (33000 * v["power"] / speed * barth(speed, 1200))

    # The face and Barth's constant are from the worked solution.
    return gl.question(
        ask="number",
        text="A worm wheel {wheel} across, with a face of {face}, carries {power} at {speed}. Its"
        " circular pitch is {pitch}, and the lead angle {lead}. It may bear {stress}, its Lewis factor"
        " is {Y}, and Barth's constant is {=1200 ft/min}. Find the safety factor.",
        vary={
            "wheel": ["10 in"],
            "face": ["1 in"],
            "power": ["5 hp", "4 hp", "3 hp"],
            "speed": ["29.2 rpm"],
            "pitch": ["0.524 in"],
            "lead": ["4.77°"],
            "stress": ["47.5 ksi"],
            "Y": [0.392],
        },
        answer=safety,
    )


@case("WZ-14.2", "machine design", DESIGN, "53.761 in", "19.12 in", "1.5", "1885 ft/min", "174°")
def stock_belt():
    def length(v):
        return open_length(v["A"], v["B"], v["about"])

    def centres(v):
        straight = ceil(length(v)) - pi * (v["A"] + v["B"]) / 2
        return positive_root(2, -straight, (v["B"] - v["A"]) ** 2 / 4)

    # That belts come in whole inches is inferred from the source's 54.
    return gl.question(
        gl.drive(gl.Belt("4 in", "6 in")),
        given={"A": "1800 rpm"},
        text="A pulley {A} across, at {A.speed}, is belted to one of {B}, about {about} away.",
        vary={"B": ["6 in", "8 in", "10 in"], "about": ["19 in"]},
        parts=[
            formula("Find the belt's length.", "in", length),
            formula("Round that up to a whole inch, and find the centre distance.", "in", centres),
            gl.part("reduction", text="Find the reduction."),
            gl.part("speed", of="A", unit="ft/min", text="Find the belt's speed, in ft/min."),
            formula(
                "Find the lap on the smaller pulley.",
                "°",
                lambda v: degrees(lap(v["A"], v["B"], centres(v))),
            ),
        ],
    )
