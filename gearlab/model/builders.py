"""The builders of simple, compound and planetary trains, from their tooth counts."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain, pairwise
from typing import Any

from gearlab.common import checks
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import Number
from gearlab.geometry.contact import planets_clear
from gearlab.model.train import Train
from gearlab.parts.names import letter_names


def simple_train(*teeth: Number | Iterable[Number], module: Number = 1) -> Train:
    """Return a row of gears, each in mesh with the next.

    Args:
        *teeth: The teeth of each gear, from 1 to 10,000. One list of them will do too.
        module: The size of the teeth, such as "2 mm" or "32 DP". A bare number is in mm, but the
            default of 1 gives no real size.

    Returns:
        A `Train` of gears named A, B, C…, from the first to the last. AA follows Z.

    Examples:
        >>> import gearlab as gl
        >>> train = gl.simple_train(12, 30, 24)
        >>> train
        <Train of A 12, B 30 and C 24, from A to C>
        >>> train.solve().speed_ratio
        Fraction(1, 2)
    """
    is_one_list = len(teeth) == 1 and is_list(teeth[0])
    counts = checks.ordered_items(teeth[0] if is_one_list else teeth, "A train's list of gears")
    names = letter_names(len(counts))
    return Train(dict(zip(names, counts, strict=True)), pairwise(names), module=module)


def compound_train(
    *stages: Sequence[Number] | Iterable[Sequence[Number]], module: Number = 1
) -> Train:
    """Return pairs of gears in a row, with each driven gear fixed to the next pair's driver.

    Args:
        *stages: The teeth of each pair, as (driver, driven), from 1 to 10,000. One list of pairs
            will do too.
        module: The size of the teeth, such as "2 mm" or "32 DP". A bare number is in mm, but the
            default of 1 gives no real size.

    Returns:
        A `Train` of gears named A, B, C…, from the first to the last. A meshes with B, which shares
        a shaft with C, and so on.

    Examples:
        >>> import gearlab as gl
        >>> gl.compound_train((12, 36), (10, 40)).solve().speed_ratio
        Fraction(1, 12)
    """
    if len(stages) == 1 and is_list(stages[0]):
        entries = checks.ordered_items(stages[0], "A train's list of stages")
        stages = entries if all(map(is_list, entries)) else (entries,)
    pairs = [checks.fixed_tuple(stage, "Each stage", "driver", "driven") for stage in stages]
    teeth = checks.ordered_items(chain.from_iterable(pairs), "A train's list of gears")
    names = letter_names(len(teeth))
    links = list(pairwise(names))
    return Train(
        dict(zip(names, teeth, strict=True)), links[::2], shafts=links[1::2], module=module
    )


def is_list(value: Any) -> bool:
    """Return whether a value holds several others."""
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


_ENDS_BY_HELD = {
    None: ("sun", "carrier"),
    "ring": ("sun", "carrier"),
    "sun": ("ring", "carrier"),
    "carrier": ("sun", "ring"),
}


def planetary_train(
    sun: Number | None = None,
    planet: Number | None = None,
    ring: Number | None = None,
    *,
    held: str | None = "ring",
    planets: int | None = None,
    module: Number = 1,
) -> Train:
    """Return a planetary set: a sun, planets on a carrier, and a ring round them.

    Give any two tooth counts, and the third follows from ring = sun + 2·planet. Or give all three,
    for a real set that bends that rule.

    Args:
        sun: The sun's teeth.
        planet: Each planet's teeth.
        ring: The ring's teeth.
        held: The member that is held still: "ring", "sun" or "carrier". With None, nothing is, and
            `solve` needs two speeds.
        planets: The number of planets, from 1 to 24, which does not affect speeds. By default it is
            the first of 3, 4, 2 and 1 that can be evenly spaced.
        module: The size of the teeth, such as "2 mm" or "32 DP". A bare number is in mm, but the
            default of 1 gives no real size.

    Returns:
        A `Train` with the members "sun", "planet", "ring" and "carrier". The driver is the sun, or
        the ring if the sun is held. The target is the carrier, or the ring if the carrier is held.

    Examples:
        >>> import gearlab as gl
        >>> gl.planetary_train(sun=18, ring=42).solve().speed_ratio
        Fraction(3, 10)
        >>> free = gl.planetary_train(sun=18, ring=42, held=None)
        >>> free.solve({"sun": 100, "ring": 50}).speeds["carrier"]
        Fraction(65, 1)
    """
    if not isinstance(held, str | None) or held not in _ENDS_BY_HELD:
        raise GearlabError(f'held must be "ring", "sun", "carrier" or None, not {quoted(held)}.')
    teeth = _planetary_teeth({"sun": sun, "planet": planet, "ring": ring})
    if planets is None:
        planets = _default_planet_count(**teeth)
    driver, target = _ENDS_BY_HELD[held]
    return Train(
        teeth,
        [("sun", "planet", "carrier"), ("planet", "ring", "carrier")],
        internal=["ring"],
        held=[held] if held else [],
        driver=driver,
        target=target,
        planets={"carrier": planets},
        module=module,
    )


def _default_planet_count(sun: int, planet: int, ring: int) -> int:
    orbit = (sun + planet) / 2
    for count in (3, 4, 2):
        is_evenly_spaced = (sun + ring) % count == 0
        if is_evenly_spaced and planets_clear(count, orbit, planet):
            return count
    return 1


def _planetary_teeth(given: dict[str, Number | None]) -> dict[str, int]:
    teeth = {
        name: checks.tooth_count(count, f'gear "{name}"')
        for name, count in given.items()
        if count is not None
    }
    if len(teeth) < 2:
        raise GearlabError(
            "Give at least two of sun, planet and ring, as in gl.planetary_train(sun=24, ring=60)."
        )
    if "ring" not in teeth:
        teeth["ring"] = teeth["sun"] + 2 * teeth["planet"]
    elif "sun" not in teeth:
        teeth["sun"] = _sun_teeth(**teeth)
    elif "planet" not in teeth:
        teeth["planet"] = _planet_teeth(**teeth)
    return {name: teeth[name] for name in given}


def _sun_teeth(planet: int, ring: int) -> int:
    if ring <= 2 * planet:
        raise GearlabError(
            f"Planets of {planet} teeth leave no room for a sun in a ring of {ring}, since ring ="
            f" sun + 2·planet. Use smaller planets, or a ring of more than {2 * planet} teeth."
        )
    return ring - 2 * planet


def _planet_teeth(sun: int, ring: int) -> int:
    planet, odd = divmod(ring - sun, 2)
    if planet < 1:
        raise GearlabError(
            f"A sun of {sun} teeth leaves no room for planets in a ring of {ring}, since ring ="
            f" sun + 2·planet. Use a smaller sun, or a ring of at least {sun + 2} teeth."
        )
    if odd:
        raise GearlabError(
            f"The planets would need ({ring} − {sun}) / 2 = {planet}.5 teeth. Use a ring of"
            f" {ring - 1} or {ring + 1}. For a real set with shifted teeth, give planet={planet} too."
        )
    return planet
