"""What a kit refuses, that its advice works, and how its arguments are read."""

import math
import re
import subprocess
import sys

import pytest
from pypdf import PdfReader
from shapely import Point

import gearlab as gl
from tests.making.trains import planetary

PAIR = gl.simple_train(12, 36)
TRIANGLE = gl.Train(dict.fromkeys("ABC", 20), [("A", "B"), ("B", "C"), ("C", "A")])


def refusal(train, **settings):
    with pytest.raises(gl.GearlabError) as caught:
        gl.Kit(train, **settings)
    return str(caught.value)


def ring_pair(pinion, ring):
    return gl.Train({"A": pinion, "R": ring}, [("A", "R")], internal=["R"])


def module_of(kit, gear="A", teeth=12):
    return 2 * max(math.hypot(*at) for at in kit.outline(gear).exterior.coords) / (teeth + 2)


@pytest.mark.parametrize(
    ("train", "settings"),
    [
        (PAIR, {"module": 1}),
        (PAIR, {"bore": 25}),
        (PAIR, {"motor": 22}),
        (gl.simple_train(40, 11, 40), {"bore": 24}),
        (planetary((12, 16), "sun", "carrier", "ring"), {"bore": 22}),
    ],
)
def test_a_bore_that_breaks_into_the_teeth_is_refused_with_a_module_that_will_do(train, settings):
    message = refusal(train, **settings)
    assert re.match(r"The bore of .* would break into the teeth of ", message)
    module = float(re.search(r'module="([\d.]+) mm"', message)[1])
    assert gl.Kit(train, **settings | {"module": module}).parts
    assert "break into" in refusal(train, **settings | {"module": 0.7 * module})


@pytest.mark.parametrize("stages", [[(12, 60), (12, 24)], [(24, 12), (60, 12)]])
def test_a_wheel_that_covers_an_axle_is_refused_with_teeth_that_will_do(stages):
    train = gl.compound_train(*stages)
    found = re.match(r"([BC]) would cover the axle of [AD].* at most (\d+) teeth", refusal(train))
    assert gl.Kit(train.with_teeth({found[1]: int(found[2])})).parts
    assert gl.Kit(gl.compound_train(*reversed(stages))).parts


@pytest.mark.parametrize(
    ("train", "name"),
    [(gl.simple_train(12, 150), "B"), (gl.simple_train(120, 120, 120), "The base")],
)
def test_a_part_that_is_larger_than_the_sheet_is_refused_with_a_module_that_will_do(train, name):
    message = refusal(train)
    assert re.match(
        rf"{name} is \d+ × \d+ mm, which is too large for a sheet of 600 × 400 mm", message
    )
    assert gl.Kit(train, module=re.search(r'module="(.+?)"', message)[1]).parts


@pytest.mark.parametrize("teeth", [(6, 30), (8, 40), (40, 7), (8, 8)])
def test_a_contact_ratio_below_one_is_refused_with_teeth_that_will_do(teeth):
    assert gl.ToothPair(*teeth).usable_contact_ratio < 1
    train = gl.simple_train(*teeth)
    message = refusal(train, module=5)
    assert re.match(r"A and B have a contact ratio of 0\.\d+,", message)
    gears, count = re.search(r"Give (.+) at least (\d+) teeth", message).groups()
    assert gl.Kit(train.with_teeth(dict.fromkeys(gears.split(" and "), int(count))), module=5).parts


@pytest.mark.parametrize(
    ("train", "settings"),
    [
        (gl.gallery.get("clock"), {}),
        (gl.gallery.get("clock"), {"backlash": 0.18}),
        (gl.compound_train((12, 36), (12, 48)), {"module": 0.5, "backlash": 0.2}),
        (gl.compound_train((12, 36), (12, 48)), {"sheet": "150 x 150"}),
    ],
)
def test_where_another_module_would_do_it_is_named(train, settings):
    module = re.search(r'as it is with module="(.+?)"', refusal(train, **settings))[1]
    assert gl.Kit(train, **settings | {"module": module}).parts


def test_backlash_takes_no_length_from_a_rings_teeth():
    train = gl.planetary_train(18, 12, 42)
    rings = [gl.Kit(train, backlash=backlash).outline("ring") for backlash in (0, 1.2)]
    tight, loose = (ring.distance(Point(0, 0)) for ring in rings)
    assert loose == pytest.approx(tight, abs=0.005)


def test_the_steps_glue_each_peg_and_axle_once_and_say_what_to_count():
    ring, rack = (
        gl.Kit(t)._repr_html_() for t in (ring_pair(12, 48), gl.drive((12, 36), gl.Rack(12)))
    )
    assert "Glue axle 2 upright in platform" in ring
    assert "Glue pegs 3 to 5 upright in R spokes" in ring
    assert "turns to its other stop. It takes 3." in rack


def test_a_motors_shaft_is_long_enough_to_reach_a_flat():
    kit = gl.Kit(gl.planetary_train(18, 12, 42, held="sun"), motor=5)
    flats = [
        p
        for p in kit._finished._parts.fitted[1:]
        if p.outline.distance(Point(0, 0)) == pytest.approx(2)
    ]
    assert flats[0].name == "ring spokes"
    assert f"at least {3 * (flats[0].source.level + 1)} mm long" in kit._repr_html_()


def test_in_card_each_body_is_glued_apart_and_pins_go_in_first(tmp_path):
    gl.Kit(gl.planetary_train(18, 12, 42)).save(tmp_path / "kit.pdf")
    pages = PdfReader(tmp_path / "kit.pdf").pages
    text = " ".join(" ".join(page.extract_text() for page in pages).split())
    assert "with tape underneath. On axle 1: spacer 7, then carrier." in text
    assert "Glue spacers 20 and 21 down, slot over slot. Glue spacer 22 and pointer down" in text


def test_a_pinion_that_nearly_fills_its_ring_is_refused_with_teeth_that_will_do():
    excess = re.search(
        r"tips of their teeth would hit.* (\d+) teeth more", refusal(ring_pair(30, 34))
    )
    assert gl.Kit(ring_pair(30, 30 + int(excess[1])), module=5).parts


@pytest.mark.parametrize(
    ("train", "settings", "said"),
    [
        (TRIANGLE, {}, "The train is jammed"),
        (gl.planetary_train(18, 12, 42, held=None), {}, "Hold a member with held="),
        (gl.planetary_train(30, 23, 78), {}, "does not fit.* 30 \\+ 2·23 = 76"),
        (gl.drive(gl.Belt(40, 120)), {}, "this train has a belt"),
        (gl.drive((12, 36), gl.Screw("2 mm")), {}, "this train has a screw"),
        (gl.simple_train(*[12] * 61), {}, "at most 60 gears"),
        (gl.simple_train(12, 10_000), {}, "B is 30010 × .* or fewer teeth.$"),
        (gl.gallery.get("eight-speed automatic"), {}, "No way was found to stack"),
        (
            gl.simple_train(12, 36, module=0.3),
            {},
            'That is the train\'s own, so give module="3 mm"',
        ),
        (ring_pair(14, 44), {"motor": 5}, "cannot reach A past what turns below it"),
        (gl.LEVELS[0], {}, r"level.check\(level.solutions\(\)\[0\]\).train"),
        (gl.Gearbox(), {}, r"game.level.check\(game.layout\).train"),
        (
            gl.find_trains(reduction=12),
            {},
            r"not this Designs. Choose one design, as in designs\[0\]",
        ),
        (None, {}, "Kit takes a train"),
        (
            gl.drive((12, 36), gl.Rack(12)),
            {"module": 1.5, "sheet": (100, 100)},
            "Give a larger sheet=",
        ),
        (PAIR, {"backlash": 2}, "at most 1.2 mm, or a larger module"),
        (PAIR, {"backlash": -0.1}, "The backlash must be from 0 to 10 mm, not −0.1 mm"),
        (PAIR, {"kerf": 15}, "The kerf must be from 0 to 1 mm"),
        (PAIR, {"kerf": 0.9, "thickness": 1}, "too wide to cut"),
        (PAIR, {"thickness": 0}, "The thickness must be from"),
        (PAIR, {"thickness": "3 kg"}, "The thickness"),
        (PAIR, {"bore": float("nan")}, "The bore"),
        (PAIR, {"axle": 6.2}, 'bore="6.4 mm"'),
        (PAIR, {"axle": 3}, 'would rattle.*bore="3.2 mm"'),
        (PAIR, {"motor": (5, 0.5)}, "The motor's shaft"),
        (PAIR, {"motor": (5, 5)}, "Across its flat"),
        (PAIR, {"motor": True}, "The motor's shaft"),
        (PAIR, {"sheet": 600}, "a width and a height"),
        (PAIR, {"sheet": "24 x 12"}, "A side of the sheet must be from 100"),
    ],
)
def test_what_cannot_be_made_is_refused_with_its_cause(train, settings, said):
    assert re.search(said, refusal(train, **settings))


@pytest.mark.parametrize(
    ("name", "only", "said"),
    [
        ("kit.stl", None, ".zip for a 3D printer"),
        ("kit", None, "is none of those"),
        ("kit.svg", "a", 'no part "a". It has base, A, B'),
        ("kit.svg", 2, "from 1 to 1, not 2"),
        ("kit.svg", [], "has no parts"),
        ("missing/kit.svg", None, "Could not save"),
    ],
)
def test_a_save_that_is_refused_leaves_everything_as_it_was(name, only, said, tmp_path):
    (tmp_path / "kit.svg").write_text("mine")
    with pytest.raises(gl.GearlabError, match=said):
        gl.Kit(PAIR).save(tmp_path / name, only=only)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    ("train", "module", "size"),
    [
        (PAIR, None, 3),
        (PAIR, "0.4 cm", 4),
        (PAIR, "8 DP", 3.175),
        (gl.simple_train(12, 36, module=2.5), None, 2.5),
        (gl.simple_train(12, 36, module="1/8 in"), None, 3.175),
        (gl.simple_train(12, 36, module=2.5), 4, 4),
        (gl.drive(gl.Rack(12, pitch="10 mm")), None, 10 / math.pi),
    ],
)
def test_the_module_is_as_given_or_else_the_trains_own(train, module, size):
    assert module_of(gl.Kit(train, module=module)) == pytest.approx(size)


@pytest.mark.parametrize(
    "sheet",
    ["24 x 12 in", "24in×12in", '24" X 12"', "2 ft by 1 ft", (609.6, "304.8 mm"), "60.96*30.48cm"],
)
def test_a_sheet_is_read_as_people_write_it(sheet):
    assert "609.6 × 304.8 mm" in gl.Kit(PAIR, sheet=sheet)._repr_html_()


def test_an_unstated_number_of_planets_is_the_first_that_fits():
    def planets(train):
        return sum(name.startswith("planet") for name in gl.Kit(train).parts)

    sets = [planetary(teeth, "ring", "sun", "carrier") for teeth in [(18, 12), (20, 12), (19, 12)]]
    assert list(map(planets, [*sets, gl.planetary_train(18, 12, 42, planets=5)])) == [3, 4, 2, 5]


def test_a_kit_displays_its_sheets_its_parts_its_axles_and_its_steps():
    kit = gl.Kit(gl.gallery.get("winch"))
    data, _ = kit._repr_mimebundle_()
    assert data["text/plain"] == "<Kit of A 15, B 45, C 20 and D 40, module 3 mm, in 26 parts>"
    html = data["text/html"]
    assert html.count("<img") == 2
    for said in [
        "For 6 turns of the crank",
        "leaves out crank and drum",
        "Gear, 45 teeth",
        "30 mm long",
        "On axle 2",
    ]:
        assert said in html


@pytest.mark.parametrize(
    ("library", "file"), [("shapely", "kit.svg"), ("ezdxf", "kit.dxf"), ("trimesh", "kit.zip")]
)
def test_without_a_library_the_error_gives_the_command(library, file, tmp_path):
    script = (
        f"import sys; sys.modules[{library!r}] = None; import gearlab as gl; assert gl.Kit.__doc__;"
        f" gl.Kit(gl.simple_train(12, 36)).save({file!r})"
    )
    result = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True
    )
    last = result.stderr.splitlines()[-1]
    assert re.match(
        rf"gearlab.GearlabError: .* needs {library}.*%pip install shapely ezdxf trimesh.*\[make\]",
        last,
    )
    assert list(tmp_path.iterdir()) == []


def test_a_transmission_is_asked_for_one_of_its_shifts():
    assert "Choose one of its shifts" in refusal(gl.gallery.get("three-speed manual").transmission)
