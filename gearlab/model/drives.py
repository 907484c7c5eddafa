"""Trains that are strung together from stages, and a car's differential."""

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
from gearlab.model.joints.wheel import Wheel
from gearlab.model.joints.worm import Worm
from gearlab.model.train import Train, axles_of, mechanism_of, unplaced
from gearlab.parts.names import lettered
from gearlab.parts.shaft import by_first


def drive(*stages: JointSpec | Train | Iterable[Any]) -> Train:
    """Return stages in a row, each one's output fixed to the next one's input.

    A stage is a row of spur gears such as `(12, 36)`, a joint with sizes, or a whole train. The
    members are lettered A, B, C… in order. The stages may be one list. A stage with no module takes
    the last that is stated before it, or else the first.

    >>> from gearlab import Chain
    >>> bike = drive(Chain(40, 20), Wheel("27 in"))
    >>> round(bike.solve({"A": "50 rpm"}).speed("C", "mph"), 2)
    8.03
    """
    if len(stages) == 1 and is_list(stages[0]):
        only = checks.items(stages[0], "A drive's list of stages")
        is_of_stages = any(is_list(each) or isinstance(each, JointSpec | Train) for each in only)
        stages = only if is_of_stages else (only,)
    if not stages:
        raise GearlabError('A drive needs a stage, as in gl.drive((12, 36), gl.Wheel("27 in")).')
    builder = _Builder()
    ends = [builder.add(stage, f"stage {number}") for number, stage in enumerate(stages, 1)]
    builder.shafts += _shafts(ends)
    shafts = [*((name,) for name in builder.named), *builder.shafts]
    return Train(
        builder.gears,
        builder.joints,
        diameters=builder.diameters,
        internal=builder.internal,
        shafts=by_first(shafts) if builder.named else shafts,
        axes=builder.axes,
        held=builder.held,
        planets=builder.planets,
        driver=ends[0][0],
        target=ends[-1][1],
        module=_module(builder.modules, builder.gears),
    )


def differential(pinion: Number, crown: Number) -> Train:
    """Return a car's final drive, from "pinion" to "right", with "crown", "left" and "spider".

    It takes two speeds. The crown carries the spider, whose speed is its spin on its own pin.

    >>> differential(pinion=12, crown=60).solve({"pinion": 1000, "left": -210}).speeds["right"]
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
    )


def _module(own: dict[str, Any], gears: Iterable[str]) -> Any:
    """Return the drive's module. A gear with none of its `own` takes the last before it, or the first."""
    each, module = {}, next(iter(own.values()), 1)
    for gear in gears:
        module = each[gear] = own.get(gear, module)
    return module if len(set(each.values())) <= 1 else each


def _shafts(ends: list[tuple[str, str]]) -> Iterator[tuple[str, ...]]:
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


class _Builder:
    """The arguments of a train, which grow by a stage at a time."""

    def __init__(self) -> None:
        self.gears: dict[str, Any] = {}
        self.diameters: dict[str, Any] = {}
        self.joints: list[Any] = []
        self.shafts: list[tuple[str, ...]] = []
        self.named: list[str] = []
        self.axes: list[tuple[str, ...]] = []
        self.modules: dict[str, Any] = {}
        self.internal: list[str] = []
        self.held: list[str] = []
        self.planets: dict[str, int] = {}
        self._count = 0

    def add(self, stage: Any, where: str) -> tuple[str, str]:
        """Add a stage, and return its input and its output."""
        if isinstance(stage, Train):
            return self._train(stage)
        if isinstance(stage, Wheel):
            name = self._wheel(stage.diameter, where, stage.radius)
            self.joints.append(Wheel(name, kind=stage.kind))
            return name, name
        if isinstance(stage, Rack):
            name = self._gear(stage.pinion, where)
            self.joints.append(Rack(name, stage.pitch))
            return name, name
        if isinstance(stage, Belt | Chain | Worm | Bevel):
            if isinstance(stage, Bevel) and stage.carrier is not None:
                raise GearlabError(
                    f"The Bevel in {where} has a carrier, which a stage cannot have."
                    " Use gl.differential, or write the train with gl.Train."
                )
            sized = self._wheel if isinstance(stage, Belt) else self._gear
            a, b = sized(stage.a, where), sized(stage.b, where)
            if isinstance(stage, Worm) and self.gears[a] > self.gears[b]:
                raise GearlabError(
                    f"The worm in {where} has more starts than its wheel has teeth. The starts come"
                    f" first, as in gl.Worm({self.gears[b]}, {self.gears[a]})."
                )
            self.joints.append(replace(stage, a=a, b=b))
            return a, b
        if not (is_list(stage) and (row := checks.items(stage, f"The row of gears in {where}"))):
            raise GearlabError(
                f"{where.capitalize()} is {quoted(stage)}. A stage is a row of gears such as (12, 36),"
                " a train, or a gl.Belt, gl.Chain, gl.Worm, gl.Bevel, gl.Rack or gl.Wheel."
                " For a gearbox that is known only by its ratio, such as 25:1, write (1, 25)."
            )
        names = [self._gear(teeth, where) for teeth in row]
        self.joints += pairwise(names)
        return names[0], names[-1]

    def _name(self) -> str:
        if self._count == checks.MAX_GEARS:
            raise GearlabError(f"A drive may have at most {checks.MAX_GEARS:,} members.")
        self._count += 1
        return lettered(self._count - 1)

    def _gear(self, teeth: Any, where: str) -> str:
        name = self._name()
        self.gears[name] = checks.tooth_count(teeth, f"{name} in {where}")
        return name

    def _wheel(self, diameter: Any, where: str, radius: Any = None) -> str:
        name = self._name()
        if radius is None:
            self.diameters[name] = quantities.length(diameter, f"The diameter of {name} in {where}")
        else:
            half = quantities.length(radius, f"The radius of {name} in {where}")
            self.diameters[name] = half._replace(number=2 * half.number)
        return name

    def _train(self, train: Train) -> tuple[str, str]:
        train = unplaced(train)
        mechanism, name = mechanism_of(train), {member: self._name() for member in train.members}
        self.gears |= {name[gear]: teeth for gear, teeth in train.gears.items()}
        self.diameters |= {name[wheel]: size for wheel, size in mechanism.diameters.items()}
        self.joints += (
            joint.renamed(name.__getitem__).on(joint.carrier and name[joint.carrier])
            for joint in mechanism.listed
        )
        self.joints += (replace(rim, member=name[m]) for m, rim in mechanism.stated_rims.items())
        self.shafts += (tuple(map(name.__getitem__, shaft)) for shaft in train.shafts)
        self.named += map(name.__getitem__, mechanism.named)
        self.axes += (tuple(map(name.__getitem__, axis)) for axis in train.axes)
        # Its names and its driver will no longer show which gears are suns.
        self.axes += ((name[arm], name[gear]) for gear, arm in axles_of(train).hinted.items())
        module = mechanism.typed_module
        for gear in train.gears if module != 1 else ():  # A bare 1 is no size at all.
            self.modules[name[gear]] = module[gear] if isinstance(module, dict) else module
        self.internal += map(name.__getitem__, train.internal)
        self.held += map(name.__getitem__, train.held)
        self.planets |= {name[carrier]: count for carrier, count in train.planets.items()}
        return name[train.driver], name[train.target]
