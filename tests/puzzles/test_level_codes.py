import random
from fractions import Fraction

import pytest

import gearlab as gl
from gearlab.puzzles.gearbox import code as codes

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
SMALL = gl.Level((0, 0, 20), (160, 0, 30), sockets=[(70, 0)], candidates=[15])


def random_level(rng):
    def length():
        return Fraction(rng.randint(-(10**6), 10**6), rng.choice([1, 2, 7, 100, 10**15 + 37]))

    def text():
        return "".join(rng.choices("aZ <é&😀\n\ud800", k=rng.choice([0, 0, 5, 200])))

    count = rng.randint(1, 6)
    return gl.Level(
        (length(), length(), rng.randint(1, 500), rng.randint(0, 7)),
        (length(), length(), rng.randint(1, 500)),
        sorted((length(), length(), rng.randint(0, 7)) for _ in range(count)),
        [rng.randint(1, 500) for _ in range(rng.randint(1, 8))],
        Fraction(rng.randint(1, 50), rng.randint(1, 9)),
        goal=length() or 1,
        title=text(),
        story=text(),
        hints=[text() for _ in range(rng.randint(0, 5))],
    )


def test_any_level_comes_back_from_its_code():
    rng = random.Random(1)
    generated = [gl.Level.generate(4, seed, goal=seed % 2 == 0) for seed in range(6)]
    for level in (*generated, *(random_level(rng) for _ in range(100))):
        assert gl.Level.from_code(level.code) == level


def test_a_built_in_level_has_a_short_code_and_one_that_only_looks_like_it_keeps_its_own_words():
    for level in (*gl.LEVELS, *gl.CAMPAIGN):
        assert (gl.Level.from_code(level.code), len(level.code) < 70) == (level, True)
    bare = gl.Level(**vars(gl.LEVELS[0]) | {"title": ""})
    assert gl.Level.from_code(bare.code) == bare


@pytest.mark.parametrize(
    "typed",
    [
        SMALL.code.lower(),
        f" {SMALL.code.replace('-', ' ')}.\n",
        SMALL.code.replace("-", "–").replace("0", "O").replace("1", "l"),
        f"file:///home/a%20folder/gearbox.html#{SMALL.code}",
    ],
)
def test_a_code_is_read_as_people_type_it(typed):
    assert gl.Level.from_code(typed) == SMALL


def test_every_wrong_missing_or_swapped_character_is_caught():
    text = gl.CAMPAIGN[14].code.replace("-", "")
    slips = {text[:at] for at in range(len(text))}
    for at in range(len(text)):
        slips |= {text[:at] + other + text[at + 1 :] for other in ["", *ALPHABET, "U"]}
        slips.add(text[:at] + text[at : at + 2][::-1] + text[at + 2 :])
    for slip in slips - {text}:
        with pytest.raises(gl.GearlabError):
            gl.Level.from_code(slip)


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("R1-T6-B4-V150-M000-C920", "Open it in Ratchet"),
        ("G2-WJVY-KXQM", "from a newer gearlab"),
        ("", "not a level's code"),
        (None, "text that starts G1"),
        ("G1" + "0" * 60_000, "text that starts G1"),
    ],
    ids=range(5),
)
def test_what_is_not_a_code_is_explained(code, said):
    with pytest.raises(gl.GearlabError, match=said):
        gl.Level.from_code(code)


def test_ratchet_says_where_a_levels_code_goes():
    with pytest.raises(gl.GearlabError, match="Open it in a Gearbox"):
        gl.Ratchet.from_code(SMALL.code)


def test_nonsense_that_passes_the_check_is_refused():
    rng = random.Random(2)
    for _ in range(300):
        body = "".join(rng.choices(ALPHABET, k=rng.randint(0, 12)))
        with pytest.raises(gl.GearlabError):
            gl.Level.from_code(f"G1{body}{codes._check_digits(body)}")
