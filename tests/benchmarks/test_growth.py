"""How work grows with its input. Each figure is the least of several rounds."""

from itertools import pairwise
from tempfile import TemporaryDirectory
from time import process_time

import pytest
import sympy

import gearlab as gl
from gearlab.drawing import choose_view as pictures
from gearlab.symbolic import algebra
from tests.machines import in_series

pytestmark = pytest.mark.bench


def search(coaxial):
    return gl.find_trains(reduction=12, teeth=range(8, 501), top=1000, coaxial=coaxial)


def display(is_gearbox):
    """Each is built afresh, so that nothing of its layout is remembered."""
    if not is_gearbox:
        return gl.planetary_train(18, 12, 42)._repr_html_()
    box = gl.gallery.get("eight-speed automatic").transmission
    return gl.Transmission(box.train, box.clutches, box.brakes, box.shifts)._repr_html_()


def by_their_rims(count):
    names = [f"g{n}" for n in range(count)]
    train = gl.Train(dict.fromkeys(names, 20), pairwise(names), module="2 mm")
    return train.solve({name: f"{(-1) ** n} m/s" for n, name in enumerate(names)})


def saved_kit(build):
    """Return the job of designing a kit of so many gears, and saving it as each file."""

    def run(count):
        made = gl.Kit(build(count))
        with TemporaryDirectory() as folder:
            for suffix in ("svg", "dxf", "pdf", "zip"):
                made.save(f"{folder}/kit.{suffix}")

    return run


def in_a_row(count):
    return gl.simple_train(*[14, 24] * (count // 2))


def in_stages(count):
    return gl.compound_train(*[(14, 24)] * (count // 2))


def seconds(job, size):
    for cached in (pictures._cached_plan, algebra._factorised):
        cached.cache_clear()
    sympy.core.cache.clear_cache()
    start = process_time()
    job(size)
    return process_time() - start


@pytest.mark.parametrize(
    ("job", "sizes", "bound"),
    [
        pytest.param(lambda n: in_series(n)._repr_svg_(), (5, 20), 6, id="picture"),
        pytest.param(lambda n: gl.derive(in_series(n)), (4, 12), 10, id="derivation"),
        pytest.param(lambda n: in_series(n, held=False).solve(), (40, 400), 15, id="free rings"),
        pytest.param(by_their_rims, (100, 1000), 15, id="rim speeds"),
        pytest.param(search, (False, True), 5, id="coaxial"),
        pytest.param(display, (False, True), 10, id="eight-speed"),
        pytest.param(lambda n: gl.Kit(in_stages(n)), (2, 20), 12, id="kit"),
        pytest.param(saved_kit(in_a_row), (2, 20), 12, id="kit in a row, saved"),
        pytest.param(saved_kit(in_stages), (2, 20), 12, id="kit in stages, saved"),
    ],
)
def test_the_larger_job_is_within_its_bound(request, job, sizes, bound):
    rounds = [[seconds(job, size) for size in sizes] for _ in range(7)]
    small, large = map(min, zip(*rounds, strict=True))
    name = request.node.callspec.id
    print(f"\n{name}: {large:.3f} s against {small:.3f} s, {large / small:.1f} times", end="")
    assert large <= bound * small
