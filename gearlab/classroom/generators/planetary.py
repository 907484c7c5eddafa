"""The speed ratio of a planetary set with its sun or its ring held."""

from fractions import Fraction

from gearlab.classroom.asks.speed_ratio import SpeedRatio
from gearlab.classroom.generators import screening
from gearlab.classroom.generators.generator import ExerciseDraft, Generator
from gearlab.classroom.scenario.arguments import QuestionArguments
from gearlab.common.seeded_random import SeededRandom
from gearlab.model.builders import planetary_train
from gearlab.model.train import Train, copy_train


def _graded(rng: SeededRandom, difficulty: int) -> ExerciseDraft | None:
    # The easiest has its ring held, and a whole reduction. The hardest asks for the planet's speed.
    train: Train | None
    if difficulty == 1:
        sun = 12 + 2 * rng.below(12)
        train = planetary_train(sun, sun * rng.choice((2, 3, 4)) // 2)
    else:
        train = _any_set(rng)
    if not train or not screening.is_workable_by_hand(train.solve().speed_ratio):
        return None
    of = "planet" if difficulty == 3 else train.target
    ratio = abs(train.solve().speeds[of])
    mistaken = _wrong_planet_speeds(train) if difficulty == 3 else _wrong_set_ratios(train)
    confusions = {name: [each / ratio for each in found] for name, found in mistaken.items()}
    is_distinct = screening.are_distinct(screening.ratio_confusions([ratio]), confusions)
    if is_distinct and screening.is_workable_by_hand(ratio):
        return ExerciseDraft(SpeedRatio, QuestionArguments(train, of))
    return None


def _any_set(rng: SeededRandom) -> Train | None:
    sun = 14 + rng.below(27)
    planet = 12 + rng.below(13)
    ring = sun + 2 * planet
    held, free = rng.choice((("ring", "sun"), ("sun", "ring")))
    driver, target = rng.choice(((free, "carrier"), (free, "carrier"), ("carrier", free)))
    planets = 4 if (sun + ring) % 3 else 3
    if sun == planet or (sun + ring) % planets or (planets == 4 and planet > sun):
        return None
    train = planetary_train(sun, planet, ring, held=held, planets=planets)
    return copy_train(train, driver=driver, target=target)


def _wrong_set_ratios(train: Train) -> screening.Confusions:
    """Return the ratios that come of forgetting the carrier, and of counting the planet."""
    sun, planet, ring = (Fraction(train.gears[gear]) for gear in ("sun", "planet", "ring"))
    free = sun if train.held == ("ring",) else ring
    power = 1 if train.target == "carrier" else -1
    counted = [(free / below) ** power for below in (free + planet, sun + planet + ring)]
    return {"carrier": [sun / ring, ring / sun], "idler": counted}


def _wrong_planet_speeds(train: Train) -> screening.Confusions:
    """Return the planet's speeds that come of forgetting the carrier."""
    speeds = train.solve().speeds
    teeth = train.gears
    fixed = [Fraction(teeth[train.driver], teeth["planet"])] if train.driver in teeth else []
    return {"carrier": [*fixed, abs(speeds["planet"] - speeds["carrier"])]}


GENERATOR = Generator("planetary", "Planetary train", _graded)
