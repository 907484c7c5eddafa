"""`gl.drive`, which strings stages together, and `gl.differential`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any

from gearlab.common import checks, quantities
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import Number
from gearlab.model.builders import is_list
from gearlab.model.joints.belt import Belt
from gearlab.model.joints.bevel import Bevel
from gearlab.model.joints.chain import Chain
from gearlab.model.joints.conversion import JointSpec
from gearlab.model.joints.rack import Rack
from gearlab.model.joints.reducer import Reducer, read_reduction
from gearlab.model.joints.screw import MAX_STARTS, Screw
from gearlab.model.joints.wheel import Wheel, diameter_of
from gearlab.model.joints.worm import Worm
from gearlab.model.train import Train, axles_of, mechanism_of, without_positions
from gearlab.parts.names import letter_name
from gearlab.parts.shaft import shafts_by_first_member

StageSpec = Iterable[Number] | JointSpec | Train
"""One stage of `gl.drive`: a row of tooth counts, a joint with sizes, or a whole train."""


def drive(*stages: StageSpec | Iterable[StageSpec], module: Number | None = None) -> Train:
    """Return a train of stages in a row, with each one's output fixed to the next one's input.

    Only proportions matter to speeds. For gears or sprockets that are known by radius, use whole numbers
    in the same proportion as their teeth.

    Args:
        *stages: The stages, in order, or one list of them. Each is a row of spur gears such as
            (12, 36); a `gl.Belt`, `gl.Chain`, `gl.Worm`, `gl.Bevel`, `gl.Reducer`, `gl.Rack`,
            `gl.Screw` or `gl.Wheel`, with sizes; or a whole `Train`, from its driver to its target.
        module: The size of the teeth in each stage that has none of its own, such as "2 mm" or
            "32 DP". By default such a stage takes the last that is stated before it, or else the first.

    Returns:
        A `Train` whose members are lettered A, B, C… in order, from the first stage's input to the last
        one's output. A rack, a screw or a wheel takes one letter, a whole train one for each of its
        `members`, and any other joint two. Print the train to see them.

    Examples:
        >>> import gearlab as gl
        >>> bike = gl.drive(gl.Chain(40, 20), gl.Wheel("27 in"))
        >>> bike
        <Train of A 40, B 20 and C 27 in, from A to C>
        >>> round(bike.solve({"A": "50 rpm"}).speed("C", "mph"), 2)
        8.03
    """
    if len(stages) == 1 and is_list(stages[0]):
        entries = checks.ordered_items(stages[0], "A drive's list of stages")
        is_of_stages = any(is_list(each) or isinstance(each, JointSpec | Train) for each in entries)
        stages = entries if is_of_stages else (entries,)
    if not stages:
        raise GearlabError('A drive needs a stage, as in gl.drive((12, 36), gl.Wheel("27 in")).')
    builder = _DriveBuilder()
    ends = [builder.add(stage, f"stage {number}") for number, stage in enumerate(stages, 1)]
    driver, _ = ends[0]
    _, target = ends[-1]
    builder.shafts += _connecting_shafts(ends)
    shafts = [*((name,) for name in builder.named_shafts), *builder.shafts]
    return Train(
        builder.gears,
        builder.joints,
        diameters=builder.diameters,
        internal=builder.internal,
        shafts=shafts_by_first_member(shafts) if builder.named_shafts else shafts,
        axes=builder.axes,
        held=builder.held,
        planets=builder.planets,
        driver=driver,
        target=target,
        module=_drive_module(builder.modules, builder.gears, module),
    )


def differential(pinion: Number, crown: Number, *, module: Number = 1) -> Train:
    """Return a car's differential, with the pinion and the crown wheel that drive it.

    Solving it takes two speeds. Give `"spider": 0` to go straight. Both road wheels are seen from the
    left, so they have one sign, which is the opposite of the pinion's.

    Args:
        pinion: The teeth of the pinion, which the engine turns.
        crown: The teeth of the crown wheel, which carries the spider round.
        module: The size of the teeth, such as "3 mm" or "8 DP".

    Returns:
        A `Train` from "pinion" to "right", whose other members are "crown", "left" and "spider".
        The spider's speed is its spin on its own pin.

    Examples:
        >>> import gearlab as gl
        >>> car = gl.differential(pinion=12, crown=60)
        >>> car.solve({"pinion": 1000, "left": -210}).speeds["right"]
        Fraction(-190, 1)
    """
    return Train(
        {"pinion": pinion, "crown": crown, "left": 16, "right": 16, "spider": 10},
        joints=[
            Bevel("pinion", "crown"),
            Bevel("left", "spider", carrier="crown"),
            Bevel("right", "spider", carrier="crown", facing=True),
        ],
        driver="pinion",
        target="right",
        planets={"crown": 2},
        module=module,
    )


def _drive_module(stated: dict[str, Any], gears: Iterable[str], default: Any) -> Any:
    """Return the `module` argument. With no default, a gear takes the last before it, or the first."""
    if default is not None:
        return {gear: stated.get(gear, default) for gear in gears} if stated else default
    module = next(iter(stated.values()), 1)
    modules = {}
    for gear in gears:
        module = stated.get(gear, module)
        modules[gear] = module
    return module if len(set(modules.values())) <= 1 else modules


def _reducer_for(ratio: Any) -> str:
    """Return the call for a reducer, with this ratio if it is one."""
    try:
        return f'gl.Reducer("{quantities.exact_number(read_reduction(ratio))}:1")'
    except GearlabError:
        return 'gl.Reducer("25:1")'


def _connecting_shafts(ends: list[tuple[str, str]]) -> Iterator[tuple[str, ...]]:
    """Yield what joins each stage to the next. A stage of one member does not end a shaft."""
    shaft: list[str] = []
    for first, last in ends:
        shaft.append(first)
        if first != last:
            if len(shaft) > 1:
                yield tuple(shaft)
            shaft = [last]
    if len(shaft) > 1:
        yield tuple(shaft)


class _DriveBuilder:
    """The arguments of a train, which grow by a stage at a time."""

    def __init__(self) -> None:
        self.gears: dict[str, Any] = {}
        self.diameters: dict[str, Any] = {}
        self.joints: list[Any] = []
        self.shafts: list[tuple[str, ...]] = []
        self.named_shafts: list[str] = []
        self.axes: list[tuple[str, ...]] = []
        self.modules: dict[str, Any] = {}
        self.internal: list[str] = []
        self.held: list[str] = []
        self.planets: dict[str, int] = {}
        self._count = 0

    def add(self, stage: Any, where: str) -> tuple[str, str]:
        """Add a stage, and return its input and its output."""
        if isinstance(stage, Train):
            return self._add_train(stage)
        if isinstance(stage, Wheel):
            name = self._next_name()
            self.diameters[name] = diameter_of(stage, f"{name} in {where}")
            self.joints.append(Wheel(name, kind=stage.kind))
            return name, name
        if isinstance(stage, Rack):
            name = self._add_gear(stage.pinion, where)
            self.joints.append(Rack(name, stage.pitch))
            return name, name
        if isinstance(stage, Screw):
            name = self._next_name()
            self.gears[name] = checks.whole_number(
                stage.starts, f"The starts in {where}", 1, MAX_STARTS
            )
            self.joints.append(replace(stage, starts=name))
            return name, name
        if isinstance(stage, Reducer):
            a, b = self._next_name(), self._next_name()
            self.joints.append(replace(stage, a=a, b=b))
            return a, b
        if isinstance(stage, Belt | Chain | Worm | Bevel):
            if isinstance(stage, Bevel) and stage.carrier is not None:
                raise GearlabError(
                    f"The Bevel in {where} has a carrier, which a stage cannot have."
                    " Use gl.differential, or write the train with gl.Train."
                )
            is_smooth = isinstance(stage, Belt) and stage.pitch is None
            add_member = self._add_pulley if is_smooth else self._add_gear
            a = add_member(stage.a, where)
            b = add_member(stage.b, where)
            if isinstance(stage, Worm) and self.gears[a] > self.gears[b]:
                raise GearlabError(
                    f"The worm in {where} has more starts than its wheel has teeth. The starts come"
                    f" first, as in gl.Worm({self.gears[b]}, {self.gears[a]})."
                )
            self.joints.append(replace(stage, a=a, b=b))
            return a, b
        row = checks.ordered_items(stage, f"The row of gears in {where}") if is_list(stage) else ()
        if not row:
            raise GearlabError(
                f"{where.capitalize()} is {quoted(stage)}. A stage is a row of gears such as (12, 36),"
                " a train, or a gl.Belt, gl.Chain, gl.Worm, gl.Bevel, gl.Rack, gl.Screw or gl.Wheel."
                f" For a gearbox that is known only by its ratio, write {_reducer_for(stage)}."
            )
        if len(row) == 2 and row[0] == 1 and isinstance(row[1], float) and row[1] % 1:
            raise GearlabError(
                f"{where.capitalize()} is a pair of gears, and {quoted(row[1])} is no count of teeth."
                f" For a gearbox of that ratio, write {_reducer_for(row[1])}."
            )
        names = [self._add_gear(teeth, where) for teeth in row]
        self.joints += pairwise(names)
        return names[0], names[-1]

    def _next_name(self) -> str:
        if self._count == checks.MAX_GEARS:
            raise GearlabError(f"A drive may have at most {checks.MAX_GEARS:,} members.")
        self._count += 1
        return letter_name(self._count - 1)

    def _add_gear(self, teeth: Any, where: str) -> str:
        name = self._next_name()
        self.gears[name] = checks.tooth_count(teeth, f"{name} in {where}")
        return name

    def _add_pulley(self, diameter: Any, where: str) -> str:
        name = self._next_name()
        self.diameters[name] = quantities.read_length(
            diameter, f"The diameter of {name} in {where}"
        )
        return name

    def _add_train(self, train: Train) -> tuple[str, str]:
        """Add a whole train, with a letter in place of each member's name."""
        train = without_positions(train)
        mechanism = mechanism_of(train)
        letter = {member: self._next_name() for member in train.members}

        def renamed(members: Iterable[str]) -> tuple[str, ...]:
            return tuple(letter[member] for member in members)

        self.gears |= {letter[gear]: teeth for gear, teeth in train.gears.items()}
        self.diameters |= {letter[wheel]: size for wheel, size in mechanism.diameters.items()}
        for joint in mechanism.listed_joints:
            carrier = letter[joint.carrier] if joint.carrier else None
            self.joints.append(joint.with_ends_renamed(letter.__getitem__).with_carrier(carrier))
        for member, rim in mechanism.stated_rims.items():
            self.joints.append(replace(rim, member=letter[member]))
        self.shafts += map(renamed, train.shafts)
        self.named_shafts += renamed(mechanism.named_shafts)
        self.axes += map(renamed, train.axes)
        # Its names and its driver will no longer show which gears are suns.
        self.axes += (renamed((arm, gear)) for gear, arm in axles_of(train).hinted.items())
        module = mechanism.module_argument
        if module != 1:  # A bare 1 is the default, which states no size.
            for gear in train.gears:
                self.modules[letter[gear]] = module[gear] if isinstance(module, dict) else module
        self.internal += renamed(train.internal)
        self.held += renamed(train.held)
        self.planets |= {letter[carrier]: count for carrier, count in train.planets.items()}
        return letter[train.driver], letter[train.target]
