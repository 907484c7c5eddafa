"""The public names and signatures, which every later release must keep."""

import inspect
from pathlib import Path

import gearlab as gl

ROOT = Path(__file__).parents[1]
PINNED = ROOT / "tests/data/surface.txt"


def results():
    """One of each kind of object that users are given but do not make."""
    train, question = gl.simple_train(12, 30), gl.exercise("simple", seed=1)
    designs, working = gl.find_trains(reduction=3), gl.derive(train)
    verdict, machine = gl.LEVELS[0].check([12, 28, 20]), gl.gallery.get("clock")
    yield from [train.solve(), train.fit(), verdict, machine, designs, designs[0]]
    yield from [working, working.steps[0], gl.derive_parity(train), question, question.check("1")]
    yield from [train.solve().loads({"A": 1}), gl.find_teeth(train, ["A"])[0]]
    yield from [question.parts[0], gl.bank, gl.bank.get("drill")]
    yield gl.Quiz(["simple"]).mark(ROOT / "tests/data/answers.csv", ["Ada"])


def signature(function):
    parameters = inspect.signature(function).parameters.values()
    plain = [p.replace(annotation=p.empty) for p in parameters if p.name != "self"]
    return str(inspect.Signature(plain))


def members(kind):
    own = [base for base in kind.__mro__ if base.__module__.startswith("gearlab")]
    names = {name for base in own for name in [*vars(base), *inspect.get_annotations(base)]}
    for name in sorted(name for name in names if not name.startswith("_")):
        member = getattr(kind, name, None)
        called = inspect.isfunction(member) or inspect.ismethod(member)
        yield f"{kind.__name__}.{name}{signature(member) if called else ''}"


def surface():
    given = {type(result) for result in results()}
    for prefix, module in [("gl", gl), ("gl.gallery", gl.gallery)]:
        for name in dir(module):
            thing = getattr(module, name)
            called = callable(thing) and thing not in {gl.GearlabError, *given}
            yield f"{prefix}.{name}{signature(thing) if called else ''}"
            if called and inspect.isclass(thing):
                yield from members(thing)
    for kind in sorted(given, key=lambda kind: kind.__name__):
        yield from members(kind)


def test_the_public_surface_is_the_pinned_one():
    assert list(surface()) == PINNED.read_text(encoding="utf-8").splitlines()
