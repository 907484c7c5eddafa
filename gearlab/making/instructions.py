"""What a kit's builder reads: a summary, the parts, the axles to find, and the steps of assembly."""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import Literal

from gearlab.common import words
from gearlab.common.words import millimetres
from gearlab.making.flat_parts import FlatPart, KitParts, small_noun
from gearlab.making.plates import BY_HAND, TEST_SQUARE, start_mark
from gearlab.making.steps import AssemblySteps, axle_names, together
from gearlab.making.structure.hubs import has_a_flat, is_motors_axis
from gearlab.making.structure.pieces import Peg, Rod
from gearlab.making.structure.rack import PlacedRack
from gearlab.model.motion import Motion
from gearlab.presenters.kit import Instructions

MakingMethod = Literal["laser", "printer", "card"]

_TRY_THE_ROD = (
    "try your rod in the round holes. The smallest that it spins in is your bore=, and the one that grips"
    " it is your axle=."
)
_BEFORE_STARTING = {
    "laser": f"Cut the test piece first. Measure its {TEST_SQUARE} mm square hole, and the square that fell"
    " out of it: half of the difference is your kerf. If that is not the kerf above, give it as kerf= and"
    f" cut again. Then {_TRY_THE_ROD} Measure the sheet too, since the pegs must fit their slots.",
    "printer": f"Print the test piece first, and {_TRY_THE_ROD} If its square hole is under"
    f" {TEST_SQUARE} mm, the pegs will be tight: file them, or use your slicer's horizontal expansion.",
    "card": "Stick the pages to card, cut round each part, and cut out each white circle. Where that is"
    " tiny, prick a hole at its cross, in which a pin turns freely. Leave the small slots uncut: they show"
    " which parts are glued together.",
}
_PURPOSES = {
    "carrier": "Holds the planets' axles",
    "web": "Joins a ring to its axle",
    "platform": "Holds the axles inside a ring",
    "hub": "With two slots",
    "post": "With one slot, for a ring's rim",
    "washer": "Plain",
}


def card_parts(parts: list[FlatPart]) -> list[FlatPart]:
    """Return some parts without the pegs and the test piece, which card has no use for."""
    return [part for part in parts if part.step >= 0 and not isinstance(part.source, Peg)]


def instructions_for(
    parts: KitParts, motion: Motion, method: MakingMethod = "laser"
) -> Instructions:
    """Return the instructions for some parts, given how their train moves."""
    sizes = parts.sizes
    in_card = method == "card"
    settings = {"Module": sizes.module, "bore": sizes.bore, "thickness": sizes.thickness}
    settings |= {"kerf": sizes.kerf} if method == "laser" else {}
    settings |= {"backlash": sizes.backlash}
    steps = AssemblySteps(parts, in_card).sentences()
    steps[-1] += [
        "Let the glue dry, and hold the base down or tape it.",
        _how_to_count(parts, motion),
    ]
    return Instructions(
        " ".join(_summary(parts, motion)),
        ", ".join(f"{name} {millimetres(size)}" for name, size in settings.items()) + ".",
        _BEFORE_STARTING[method],
        _part_rows(parts, card_parts(parts.all) if in_card else parts.all),
        list(_axle_rows(parts, in_card)),
        steps,
    )


def _ratio(motion: Motion) -> str:
    ratio = motion.speed_ratio
    if not ratio:
        return "The pointer does not turn, however the crank does."
    way = "the same way" if ratio > 0 else "the other way"
    if max(abs(ratio.numerator), ratio.denominator) > 200:
        return f"{words.capitalised(words.per_turn(ratio, 'crank', 'pointer'))}."
    crank, pointer = (words.counted(n, "turn") for n in (ratio.denominator, abs(ratio.numerator)))
    return f"For {crank} of the crank, the pointer makes {pointer}, {way}."


def _summary(parts: KitParts, motion: Motion) -> Iterator[str]:
    mechanism = parts.stack.layout.mechanism
    yield _ratio(motion)
    for part in parts.fitted:
        if isinstance(rack := part.source, PlacedRack):
            yield f"The {part.name} can slide {millimetres(round(rack.travel))}, and then stops the crank."
    if left_out := [member for member in mechanism.rims if member not in mechanism.pitched_rims]:
        yield f"Only gears are made, so this leaves out {words.listed(left_out)}."
    if motion.train.positions and not mechanism.positions:
        yield "The axles are not at the train's own positions, which would not have worked."


def _how_to_count(parts: KitParts, motion: Motion) -> str:
    forms = parts.stack.layout.forms
    racks = (part.source for part in parts.fitted if isinstance(part.source, PlacedRack))
    pinions = [
        (rack.travel, rack.pinion.member) for rack in racks if motion.speeds[rack.pinion.member]
    ]
    if pinions:
        turns = min(
            travel / (math.tau * forms.pitch_radius(pinion) * abs(motion.speeds[pinion]))
            for travel, pinion in pinions
        )
        count = words.rounded(turns, 3) if turns >= 1 else f"only {round(360 * turns)}°"
        return f"Turn until the rack stops, and count the crank's turns to its other stop. It takes {count}."
    start = "the arrow on the base" if start_mark(parts.stack) else "something in the room"
    return f"Turn until the pointer is at {start}, and then count. {_ratio(motion)}"


def _purpose(parts: KitParts, part: FlatPart) -> str:
    source = part.source
    if isinstance(source, Peg):
        return f"{_length(parts, source)} long"
    if isinstance(source, PlacedRack):
        return f"Driven by {source.pinion.member}"
    if source is None:
        return "Holds the axles" if part is parts.base else "To check the fit"
    if source.gear:
        teeth = parts.stack.layout.mechanism.gears[source.member]
        return f"{source.kind.capitalize()}, {teeth} teeth"
    if source.kind in ("hub", "washer"):
        return f"{_PURPOSES[source.kind]}, {millimetres(round(2 * source.outer, 1))} across"
    return _PURPOSES.get(source.kind, f"Turns with {source.member}")


def _part_rows(parts: KitParts, listed: list[FlatPart]) -> list[tuple[str, str]]:
    """Return a row for each wide part, and one for each set of spacers or pegs that are alike."""
    rows = []
    alike = defaultdict(list)
    for part in listed:
        purpose = _purpose(parts, part)
        if noun := small_noun(part.source):
            alike[noun, purpose].append(part.name)
        else:
            marked = "" if part.mark in (part.name, "") else f", marked {part.mark}"
            rows.append((part.name, purpose + marked))
    return rows + [(together(names), purpose) for (_, purpose), names in sorted(alike.items())]


def _length(parts: KitParts, upright: Rod | Peg) -> str:
    return millimetres(parts.sizes.height(upright.low, upright.high))


def _axle_rows(parts: KitParts, in_card: bool) -> Iterator[tuple[str, str]]:
    stack, sizes = parts.stack, parts.sizes
    rod_size = f"Rod of {'' if sizes.axle < sizes.bore else 'just under '}{millimetres(sizes.axle)}"
    rod_size = (
        f"A pin or a stick for a hole of {millimetres(sizes.bore)}, at least"
        if in_card
        else f"{rod_size},"
    )
    by_length = defaultdict(list)
    for rod in sorted(stack.rods, key=lambda rod: parts.numbers[rod.axis]):
        if rod is stack.handle:
            continue
        if sizes.motor and is_motors_axis(stack.layout, rod.axis):
            lowest = min(p.level for p in stack.pieces if has_a_flat(stack.layout, p))
            diameter, across = map(millimetres, sizes.motor)
            length = _length(parts, rod._replace(high=lowest))
            size = f"A motor's shaft of {diameter}, {across} across its flat, and at least {length} long"
            yield axle_names(parts, [rod]), size
        else:
            by_length[_length(parts, rod)].append(rod)
    for length, rods in by_length.items():
        yield axle_names(parts, rods), f"{rod_size} {length} long"
    yield "handle", f"{rod_size} {_length(parts, stack.handle)} long"


def as_text(instructions: Instructions) -> str:
    """Return instructions as plain text."""
    sections = {
        BY_HAND: [instructions.summary, instructions.settings, instructions.trial],
        "Parts": (f"{name}: {what}" for name, what in instructions.parts),
        "To find": (f"{name}: {size}" for name, size in instructions.axles),
        "Steps": (f"{n}. {' '.join(step)}" for n, step in enumerate(instructions.steps, 1)),
    }
    return "\n".join(
        "".join(f"{line}\n" for line in (title, *lines)) for title, lines in sections.items()
    )
