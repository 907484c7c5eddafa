"""What each file holds: true teeth at true size, with the kerf on the waste side.

Flanks are within 0.01 mm of an involute, and roots of what a rolled rack leaves.
"""

import math
import re
from itertools import combinations, pairwise
from xml.etree import ElementTree
from zipfile import ZipFile

import numpy as np
import pytest
import shapely
from pypdf import PdfReader
from shapely import Point, Polygon, affinity

import gearlab as gl
from tests.making.readers import dxf_layers, nested, read_parts, stl_solids, svg_layers
from tests.making.workshop import pick

TWELVE = gl.compound_train((12, 36), (12, 48))
ANGLE = math.radians(20)
MM_A_POINT = 25.4 / 72


@pytest.fixture(scope="module")
def kit():
    return gl.Kit(TWELVE)


def saved(kit, path, **options):
    kit.save(path, **options)
    return path


def diameter(hole):
    return 2 * math.sqrt(Polygon(hole).area / math.pi)


def bore_of(shape):
    return next(hole for hole in map(Polygon, shape.interiors) if hole.contains(Point(0, 0)))


@pytest.mark.parametrize(("teeth", "module"), [(12, 3), (37, 2), (100, 1.5), (18, 10), (-48, 3)])
def test_flanks_are_within_a_hundredth_of_an_involute(teeth, module, tmp_path):
    count, is_ring, backlash = abs(teeth), teeth < 0, 0.4
    train = gl.Train({"A": count, "B": 20}, [("A", "B")], internal=["A"] * is_ring)
    kit = gl.Kit(train, module=module, bore=3, backlash=backlash, sheet=(900, 900))
    gear = pick(read_parts(saved(kit, tmp_path / "A.svg", only="A"), 0.15), kit.outline("A"))
    edge = bore_of(gear).exterior if is_ring else gear.exterior
    x, y = np.asarray(edge.segmentize(0.05).coords).T
    radii, angles = np.hypot(x, y), np.arctan2(y, x)
    pitch_radius = module * count / 2
    base = pitch_radius * math.cos(ANGLE)
    low, high = max(base + 0.1 * module, pitch_radius - 0.7 * module), pitch_radius + 0.98 * module
    on_a_flank = (low < radii) & (radii < high)
    # The middle of a tooth, or of a ring's gap, is where the outline is furthest out.
    middle = np.angle(np.exp(1j * count * angles[radii > radii.max() - 0.01]).sum()) / count
    found = abs(np.angle(np.exp(1j * count * (angles - middle)))[on_a_flank]) / count
    slopes = np.arccos(base / radii[on_a_flank])
    width = math.pi * module / 2 + (backlash / 2 if is_ring else -backlash / 2)
    true = width / 2 / pitch_radius + math.tan(ANGLE) - ANGLE - (np.tan(slopes) - slopes)
    assert on_a_flank.sum() > 50 * count
    assert abs(found - true).max() * base < 0.01


def test_an_undercut_root_is_what_a_rolled_rack_leaves():
    module, count, backlash = 3, 11, 0.3
    gear = gl.Kit(gl.simple_train(count, 30), backlash=backlash).outline("A")
    radius = module * count / 2
    half, slope, depth = math.pi * module / 4 + backlash / 4, math.tan(ANGLE), 1.25 * module
    corners = [(-depth, half - depth * slope), (2 * module, half + 2 * module * slope)]
    sharp = Polygon([*corners, *((x, -y) for x, y in reversed(corners))])
    cutter = sharp.buffer(-0.38 * module).buffer(0.38 * module, quad_segs=64)
    rolled = (
        affinity.rotate(affinity.translate(cutter, radius, -radius * turn), turn, (0, 0), True)
        for turn in np.linspace(-1.1, 1.1, 1100)
    )
    gap = affinity.rotate(shapely.union_all(list(rolled)), 180 / count, (0, 0))
    near = [p for p in gear.exterior.coords if 0 < math.atan2(p[1], p[0]) < math.tau / count]
    below_the_tips = [Point(p) for p in near if math.hypot(*p) < radius + 0.99 * module]
    assert len(below_the_tips) > 30
    assert max(gap.exterior.distance(point) for point in below_the_tips) < 0.01


@pytest.mark.parametrize("read", [svg_layers, dxf_layers])
def test_kerf_moves_each_cut_to_the_waste_side_and_backlash_does_not(read, tmp_path):
    path = tmp_path / f"A.{read.__name__[:3]}"
    for kerf, backlash in [(0, 0.3), (0.4, 0.3), (0.4, 0.6)]:
        kit = gl.Kit(TWELVE, kerf=kerf, backlash=backlash)
        [gear] = nested(read(saved(kit, path, only="A"))["cut"])
        assert max(map(diameter, gear.interiors)) == pytest.approx(6 - kerf, abs=0.01)
        assert gear.bounds[2] - gear.bounds[0] == pytest.approx(42 + kerf, abs=0.01)
        assert diameter(bore_of(kit.outline("A")).exterior) == pytest.approx(6, abs=0.01)


@pytest.mark.parametrize("read", [svg_layers, dxf_layers])
def test_each_part_is_marked_and_lies_apart_within_a_sheet(read, tmp_path):
    kit = gl.Kit(gl.planetary_train(18, 12, 42), sheet="200 x 180 mm")
    path = tmp_path / f"kit.{read.__name__[:3]}"
    layers = read(saved(kit, path))
    assert set(layers) == {"cut", "mark"}
    parts = nested(layers["cut"])
    marks = shapely.MultiPoint([loop[0] for loop in layers["mark"]])
    assert len(parts) == len(kit.parts)
    assert all(part.intersects(marks) for part in parts)
    assert shapely.union_all(parts).contains(marks)
    assert min(a.distance(b) for a, b in combinations(parts, 2)) > 2.9
    sheets = path.read_text().count("to be turned by hand")
    assert sheets > 2
    singly = [nested(read(saved(kit, path, only=n + 1))["cut"]) for n in range(sheets)]
    assert sum(map(len, singly)) == len(parts)
    assert all(shapely.box(4.99, 4.99, 195.01, 175.01).contains(p) for s in singly for p in s)


def test_an_svg_gives_its_size_in_millimetres(kit, tmp_path):
    root = ElementTree.parse(saved(kit, tmp_path / "kit.SVG")).getroot()
    assert [root.get(name) for name in ("width", "height", "viewBox")] == [
        "600mm",
        "400mm",
        "0 0 600 400",
    ]


def test_no_file_is_a_mirror_image(tmp_path):
    kit = gl.Kit(TWELVE, motor=("6 mm", "5 mm"), kerf=0)
    wanted = kit.outline("A")
    assert bore_of(wanted).bounds == pytest.approx((-3, -3, 3, 2), abs=0.01)
    assert bore_of(kit.outline("B")).bounds == pytest.approx((-3, -3, 3, 3), abs=0.01)
    for suffix in ("svg", "dxf", "zip"):
        [found] = read_parts(saved(kit, tmp_path / f"base.{suffix}", only="base"), 0)
        with pytest.raises(AssertionError):
            pick([affinity.scale(found, 1, -1)], kit.outline("base"))
        assert pick([found], kit.outline("base"))


def test_the_test_piece_measures_the_true_kerf_whatever_it_was_cut_for(tmp_path):
    true_kerf = 0.22
    kit = gl.Kit(TWELVE, kerf=0.1, bore=5, axle=4.8)
    [piece] = nested(svg_layers(saved(kit, tmp_path / "test.svg", only="test piece"))["cut"])
    square = max(map(Polygon, piece.interiors), key=lambda hole: hole.area)
    hole, offcut = (square.buffer(way * true_kerf / 2, join_style="mitre") for way in (1, -1))
    assert (math.sqrt(hole.area) - math.sqrt(offcut.area)) / 2 == pytest.approx(true_kerf)
    *bores, _ = sorted(map(diameter, kit.outline("test piece").interiors))
    assert bores == pytest.approx([4.8, 4.9, 5, 5.1, 5.2, 5.3, 5.4], abs=0.01)
    assert list(map(diameter, kit.outline("base").interiors)) == pytest.approx([4.8] * 3, abs=0.01)


def test_each_stl_is_watertight_with_its_marks_sunk_in(kit, tmp_path):
    solids = stl_solids(saved(kit, tmp_path / "kit.zip"))
    assert list(solids) == [f"{name.replace(' ', '-')}.stl" for name in kit.parts]
    for name, solid in zip(kit.parts, solids.values(), strict=True):
        assert 0.97 < solid.volume() / (3 * kit.outline(name).area) < 0.99999
        assert solid.bounding_box()[2::3] == (0, 3)
    text = ZipFile(tmp_path / "kit.zip").read("README.txt").decode()
    assert "On axle 1" in text
    assert "kerf" not in text


def closed_lines(page):
    """Return the closed paths of a PDF's page, in millimetres."""
    lines = []
    for numbers, operator in page.get_contents().operations:
        if operator == b"m":
            line = []
        if operator in (b"m", b"l"):
            line.append([MM_A_POINT * float(each) for each in numbers])
        if operator == b"h" and len(line) > 2:
            lines.append(Polygon(line))
    return lines


def test_a_pdf_is_at_true_size_on_a4_with_a_scale_bar(kit, tmp_path):
    pages = PdfReader(saved(kit, tmp_path / "kit.pdf")).pages
    for page in pages:
        assert [round(MM_A_POINT * each) for each in page.mediabox[2:]] == [297, 210]
        assert (
            "must measure 100 mm: print at 100%. A model, to be turned by hand"
            in page.extract_text()
        )
        bar = shapely.union_all([line for line in closed_lines(page) if abs(line.area - 20) < 0.01])
        assert bar.bounds[2] - bar.bounds[0] == pytest.approx(100, abs=0.01)
    areas = [line.area for page in pages for line in closed_lines(page)]
    for name in ("A", "B", "D", "base", "crank"):
        assert pytest.approx(Polygon(kit.outline(name).exterior).area, abs=0.05) in areas
    assert "Glue spacer 3 and C down" in pages[-1].extract_text()
    assert "peg" not in pages[-1].extract_text()


def test_a_pdf_spreads_a_large_part_over_pages_that_overlap(tmp_path):
    kit = gl.Kit(gl.simple_train(12, 100), sheet=(600, 600))
    pages = PdfReader(saved(kit, tmp_path / "kit.pdf", only="B")).pages[:-1]
    assert [
        re.search(r"row \d of 2, column \d of 2", p.extract_text()) is not None for p in pages
    ] == [True] * 4
    seen = []
    for page in pages:
        gear = max(closed_lines(page)[1:], key=lambda line: len(line.exterior.coords))
        window = affinity.translate(
            shapely.box(8, 19, 289, 202), -gear.centroid.x, -gear.centroid.y
        )
        seen.append(window.buffer(-7.49, join_style="mitre"))  # The dashed lines.
    whole = shapely.union_all(seen)
    assert whole.geom_type == "Polygon"
    assert whole.area == pytest.approx(sum(each.area for each in seen), rel=0.001)
    assert whole.buffer(7.5, join_style="mitre").contains(kit.outline("B"))


def test_a_pdf_is_on_the_paper_that_the_sheet_names_in_any_style(tmp_path):
    import matplotlib

    with matplotlib.rc_context({"savefig.bbox": "tight", "text.usetex": True}):
        path = saved(gl.Kit(gl.simple_train(12, 24), sheet="Letter"), tmp_path / "kit.pdf")
    assert [round(each) for each in PdfReader(path).pages[0].mediabox[2:]] == [792, 612]


def test_a_pdfs_steps_tell_apart_gears_whose_names_it_cannot_print(tmp_path):
    kit = gl.Kit(gl.Train({"小轮": 12, "大轮": 36}, [("小轮", "大轮")]))
    text = " ".join(PdfReader(saved(kit, tmp_path / "kit.pdf")).pages[-1].extract_text().split())
    assert "On axle 1: spacer 1, then #3. On axle 2: spacer 2, then #7." in text
    assert "?" not in text


def test_names_stay_text_in_every_file(tmp_path):
    names = [
        "<b>&\"'",
        "$x^$",
        "../../up",
        "CON",
        "齿轮",
        "crank",
        "Crank",
        "spacer 1",
        "Zoë ñ ß",
        "x" * 100,
    ]
    train = gl.Train(dict.fromkeys(names, 14), list(pairwise(names)))
    kit = gl.Kit(train)
    assert set(names) < set(kit.parts)
    assert {"crank (2)", "spacer 1 (2)"} < set(kit.parts)
    for suffix in ("dxf", "pdf"):
        kit.save(tmp_path / f"kit.{suffix}")
    titles = ElementTree.parse(saved(kit, tmp_path / "kit.svg")).iter(
        "{http://www.w3.org/2000/svg}title"
    )
    assert {title.text for title in titles} == set(kit.parts)
    files = list(stl_solids(saved(kit, tmp_path / "kit.zip")))
    assert len({name.lower() for name in files}) == len(kit.parts)
    assert all(re.fullmatch(r"[\w-]+\.stl", name) and name != "CON.stl" for name in files)
    html = kit._repr_html_()
    assert "<b>" not in html
    assert re.search(r"齿轮</td><td[^>]*>Gear, 14 teeth, marked #\d+", html)
