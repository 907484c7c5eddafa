"""The gallery's machines that do not shift."""

from itertools import pairwise
from typing import Any

from gearlab.gallery.machine import Machine
from gearlab.model.builders import planetary_train
from gearlab.model.drives import differential
from gearlab.model.joints.chain import Chain
from gearlab.model.joints.wheel import Wheel
from gearlab.model.speeds.roles import MachineLabels
from gearlab.model.train import Train, copy_train


def _compound(gears: dict[str, int], **others: Any) -> Train:
    """Return a compound train from gears listed as driver, driven, driver, driven and so on."""
    links = list(pairwise(gears))
    return Train(gears, links[::2], shafts=links[1::2], **others)


_PRIUS = planetary_train(sun=30, planet=23, ring=78, held="ring", planets=4)
_HUB = planetary_train(sun=20, planet=20, ring=60, held="sun", planets=4)
_HANDS = {"cannon": "minute hand", "hour wheel": "hour hand"}
_COIN_GEARS = [f"g{number}" for number in range(1, 20)]

TRAINS = {
    "clock": Machine(
        "A clock's motion work",
        _compound(
            {"cannon": 12, "minute wheel": 40, "pinion": 10, "hour wheel": 36},
            axes=[("cannon", "hour wheel")],
            module={"cannon": 0.46, "minute wheel": 0.46, "pinion": 0.52, "hour wheel": 0.52},
        ),
        "The cannon pinion carries the minute hand. Two stages slow it twelve times for the hour"
        " hand, and reverse it twice, so both hands go clockwise. The two hands share an"
        " axis, but turn apart. The tooth sums differ, so the two stages need teeth of different sizes.",
        "Let's get Mathematical, Part 6 (2012),"
        " https://the-smoking-barrel.blogspot.com/2012/12/lets-get-mathematical-part-6.html."
        " The modules are our own",
        _labels=MachineLabels(_HANDS, fittings=_HANDS),
    ),
    "watch": Machine(
        "A pocket watch's going train",
        _compound(
            {
                "centre": 80,
                "third pinion": 10,
                "third": 60,
                "fourth pinion": 8,
                "fourth": 60,
                "escape": 6,
            }
        ),
        "Large wheels drive small pinions, so this train gains speed. The centre wheel turns once an"
        " hour, the fourth wheel once a minute, and the escape pinion 600 times an hour. Its wheel"
        " has 15 teeth, each worth two ticks, which makes 18,000 ticks an hour.",
        "The Hour Lounge, numbers of teeth and leaves (2008), http://www.thehourlounge.com/en/"
        "vacheron-constantin-discussions/numbers-teeth-and-leaves-555995",
        _labels=MachineLabels(
            {"centre": "minute hand", "fourth": "seconds hand"},
            fittings={"centre": "lone minute hand", "fourth": "seconds hand"},
        ),
    ),
    "antikythera": Machine(
        "The Antikythera mechanism's Moon train",
        _compound({"b2": 64, "c1": 38, "c2": 48, "d1": 24, "d2": 127, "e2": 32}),
        "This Greek calculator, from about the second century BC, was raised from a wreck in 1900–01."
        " The Moon goes round the sky very nearly 254 times in 19 years, and these six gears give"
        " just that: 127 is half of 254, and 38 is twice 19. Further gears, not shown, vary the"
        " Moon's pace and turn it the right way.",
        "Freeth and others, Nature 444 (2006), for the date. Tooth counts at second hand, from"
        " https://github.com/taciclei/antikythera-mechanism, which cites that paper and Price (1974)",
        _labels=MachineLabels(
            {"b2": "year", "e2": "Moon"}, fittings={"b2": "crank", "e2": "moon pointer"}
        ),
    ),
    "prius": Machine(
        "The Toyota Prius power split",
        copy_train(_PRIUS, driver="carrier", target="sun"),
        "The engine turns the carrier, the ring goes to the wheels, and the sun turns a generator."
        " Here the car stands still, so the ring is held and the engine spins the generator. Nothing"
        " is held on the road: two of the speeds fix the third. The ring has two teeth more than the"
        " textbook rule allows.",
        "Tooth counts: https://priuschat.com./goto/post?id=1048061. Connections and four planets:"
        " http://www.moxproject.info/prius/PSD.aspx",
        _labels=MachineLabels(
            {"carrier": "engine", "sun": "generator", "ring": "wheels"},
            fittings={"carrier": "engine", "sun": "motor"},
        ),
    ),
    "bicycle hub": Machine(
        "A three-speed bicycle hub, in top gear",
        copy_train(_HUB, driver="carrier", target="ring"),
        "The sun is fixed to the axle. In top gear the chain turns the carrier and the ring turns"
        " the wheel, 4/3 as fast. Bottom gear swaps the two, for 3/4, and middle gear is direct."
        " These tooth counts are an example that gives the Sturmey-Archer hub's ratios.",
        "Ratios: Jobst Brandt, https://www.sheldonbrown.com/brandt/sturmey-archer.html. Sun and"
        " ring: https://defietssite.nl/principle-operation-the-hub/",
        _labels=MachineLabels(
            {"carrier": "chain", "sun": "axle", "ring": "wheel"},
            fittings={"carrier": "sprocket", "ring": "shell"},
        ),
    ),
    "model t": Machine(
        "The Ford Model T's gearbox, in low gear",
        Train(
            {"output": 27, "B": 27, "low": 21, "D": 33, "reverse": 30, "E": 24},
            [("output", "B", "flywheel"), ("low", "D", "flywheel"), ("reverse", "E", "flywheel")],
            shafts=[("B", "D", "E")],
            held=["low"],
            driver="flywheel",
            target="output",
            planets={"flywheel": 3},
        ),
        "A planetary gearbox with no ring. The flywheel carries three triple planets round three"
        " suns. Hold the low sun, and the engine turns 2.75 times for each turn of the output. Hold"
        " the reverse sun instead, and the output goes backward at a quarter of the engine's speed.",
        "http://model-t-forever.com/model-t-planetary-transmission",
        _labels=MachineLabels(
            {"flywheel": "engine", "output": "wheels"},
            names={"output": "output sun", "low": "low sun", "reverse": "reverse sun"},
            fittings={"flywheel": "engine", "output": "road wheel"},
        ),
    ),
    "ferguson": Machine(
        "Ferguson's mechanical paradox",
        Train(
            {"A": 39, "B": 39, "axis": 39, "nodes": 37, "apogee": 44},
            [(gear, "B", "arm") for gear in ("A", "axis", "nodes", "apogee")],
            axes=[("axis", "nodes", "apogee")],
            held=["A"],
            driver="arm",
            target="nodes",
        ),
        "James Ferguson described this orrery in 1764. One gear, B, drives three others, yet as the"
        " arm goes round, one turns forward, one turns backward and one does not turn at all. The"
        " three are stacked on one pin and cut to one diameter, so their teeth differ a little in size.",
        "Tooth counts of a modern copy, http://armstrongmetalcrafts.com/Products/"
        "ParadoxDemonstrator.aspx. Date: Coote and Donnelly, James Ferguson's Mechanical Paradox Orrery",
        _labels=MachineLabels(
            {},
            names={"axis": "Earth's axis", "nodes": "Moon's nodes", "apogee": "Moon's apogee"},
            fittings={"arm": "crank"},
        ),
    ),
    "coin": Machine(
        "The ring of gears on the British £2 coin",
        Train(dict.fromkeys(_COIN_GEARS, 20), pairwise([*_COIN_GEARS, _COIN_GEARS[0]])),
        "Bruce Rushin's design, in circulation from 1998, celebrates technology with a ring of 19"
        " gears. Nineteen is odd, so they could never turn. The tooth counts here are our own; no"
        " choice of them would help.",
        "Designer and date: The Royal Mint, https://www.royalmint.com/discover/uk-coins/coin-design-"
        "and-specifications/two-pound-coin/1997-history-of-technological-achievement/. The count:"
        " http://www.worldofcoins.eu/forum/index.php?topic=18020.0",
    ),
    "stepper": Machine(
        "The gearbox of the 28BYJ-48 stepper motor",
        _compound({"p1": 9, "w1": 32, "p2": 11, "w2": 22, "p3": 9, "w3": 26, "p4": 10, "w4": 31}),
        "This hobby motor is sold as 64 to 1. Makers who opened one and counted found 25792/405,"
        " about 63.68, so a pointer driven as if it were 64 drifts by nearly two degrees a turn.",
        "https://forum.arduino.cc/t/geared-stepper-motor/71308/22",
        _labels=MachineLabels(
            {"p1": "motor", "w4": "pointer"}, fittings={"p1": "motor", "w4": "pointer"}
        ),
    ),
    "bicycle": Machine(
        "A bicycle",
        Train(
            {"chainring": 48, "sprocket": 20},
            diameters={"pedals": "350 mm", "wheel": "26 in"},
            joints=[Chain("chainring", "sprocket", pitch="0.5 in"), Wheel("pedals", kind="crank")],
            shafts=[("pedals", "chainring"), ("sprocket", "wheel")],
            driver="pedals",
            target="wheel",
        ),
        "A chain keeps the direction, so the wheel turns the way the pedals do, and here 2.4 times as"
        " fast. A bicycle gives up force to gain speed: it goes 4.53 times as far as the rider's foot,"
        " so the tyre pushes on the road with less than a quarter of the push on the pedal.",
        "Sizes and the figure 4.53: http://cycletourist.com/gearchart, after Sheldon Brown's gain"
        " ratio. The chain has the usual half-inch pitch",
        _speeds={"pedals": "60 rpm"},
    ),
    "town bicycle": Machine(
        "A bicycle with round numbers",
        Train(
            {"chainring": 40, "sprocket": 20},
            diameters={"pedals": "32 cm", "wheel": "64 cm"},
            joints=[Chain("chainring", "sprocket", pitch="0.5 in"), Wheel("pedals", kind="crank")],
            shafts=[("pedals", "chainring"), ("sprocket", "wheel")],
            driver="pedals",
            target="wheel",
        ),
        "The pedals' circle is about 1 m round, and the wheel about 2 m. The wheel turns twice for"
        " each turn of the pedals, so the bicycle goes 4 m while the rider's foot goes 1 m.",
        "The sizes are our own, to make the sums easy",
        _speeds={"pedals": "60 rpm"},
    ),
    "winch": Machine(
        "A hand winch",
        Train(
            {"A": 15, "B": 45, "C": 20, "D": 40},
            [("A", "B"), ("C", "D")],
            diameters={"crank": "80 cm", "drum": "20 cm"},
            joints=[Wheel("crank", kind="crank"), Wheel("drum", kind="drum")],
            shafts=[("crank", "A"), ("B", "C"), ("D", "drum")],
            driver="crank",
            target="drum",
        ),
        "A winch gives up speed to gain force. The gears slow the drum six times, and the handle goes"
        " round a circle four times the drum's, so the hand moves 24 times as far as the load. With"
        " only 40% of the work getting through, a push of 26 N still lifts 250 N.",
        "R. K. Bansal, Engineering Mechanics, example 9.17(A), as worked in"
        " https://github.com/FOSSEE/Python-Textbook-Companions",
        _speeds={"crank": "30 rpm"},
    ),
    "differential": Machine(
        "A car's differential, in a bend",
        differential(pinion=12, crown=60),
        "The engine turns the pinion, and the pinion turns the crown wheel, which carries the spider"
        " round with it. Going straight, the spider does not spin, and both road wheels keep pace with"
        " the crown. In a bend it spins, so that one wheel gains just what the other loses, while both"
        " get the same torque. It takes two speeds to solve. The tooth counts are an example.",
        "The layout: http://paul-ryan.info/illustrations/final-drive",
        _speeds={"pinion": "1000 rpm", "left": "-210 rpm"},
        _labels=MachineLabels({}, fittings={"pinion": "from the engine"}),
    ),
    "longcase clock": Machine(
        "A longcase clock, with a moon dial",
        Train(
            {
                "great": 96,
                "p1": 8,
                "centre": 60,
                "p2": 8,
                "third": 56,
                "escape": 7,
                "cannon": 36,
                "minute": 36,
                "p3": 6,
                "hour": 72,
                "p4": 24,
                "day": 48,
                "pin": 1,
                "moon": 118,
            },
            [
                ("great", "p1"),
                ("centre", "p2"),
                ("third", "escape"),
                ("cannon", "minute"),
                ("p3", "hour"),
                ("p4", "day"),
                ("pin", "moon"),
            ],
            shafts=[
                ("p1", "centre", "cannon"),
                ("p2", "third"),
                ("minute", "p3"),
                ("hour", "p4"),
                ("day", "pin"),
            ],
            axes=[("cannon", "hour")],
            driver="cannon",
            target="hour",
        ),
        "A weight pulls the great wheel round. The centre wheel turns once an hour, with the cannon and"
        " the minute hand, and the escape pinion once a minute. The hour wheel runs loose on the"
        " centre's axis, and turns another wheel once a day. Its one pin moves the moon's disc on by a"
        " tooth, so 118 teeth last four months of 29½ days. The gears p1 to p4 are pinions.",
        "The layout: Encyclopaedia Britannica, http://www.britannica.com/EBchecked/topic/121951/clock/"
        "258097/The-wheelwork. The tooth counts are an example",
        _labels=MachineLabels(
            {"great": "weight", "cannon": "minute hand", "hour": "hour hand"},
            power="great",
            names={f"p{n}": f"pinion {n}" for n in range(1, 5)}
            | {
                name: f"{name} wheel"
                for name in ("great", "centre", "third", "minute", "hour", "day")
            },
            fittings={
                "great": "weight",
                "cannon": "minute hand",
                "hour": "hour hand",
                "escape": "seconds hand",
                "moon": "moon disc",
            },
        ),
    ),
}
