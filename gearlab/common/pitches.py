"""The pitches of belts, chains and threads, from the names that they are sold by."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from gearlab.common import quantities, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import exact
from gearlab.common.quantities import Quantity

# The patterns are compiled when they are used, since every first train loads this module.
_NUMBER = r"\d+(?:[.,]\d+)?"
_BELT_NAMES = {"GT2": "2 mm", "MXL": "0.08 in", "XL": "0.2 in", "L": "0.375 in", "H": "0.5 in"}
_METRIC_BELT = (
    r"([2358])M?GT|(?:HTD|S|GT[23])?([2358]|14)M|HTD([358]|14)(?:MM)?|([358]|14)MMHTD"
    r"|A?T(2\.5|5|10|20)"
)
# The length and the width that a belt's name may have round its kind.
_BELT_SIZES = r"^\d{3,4}-|(?<=[A-Z\d])(?:[ -]\d+ ?MM|(?<=[MT])-\d+)$"
_UNCLEAR_BELT = r"GT3|GT[23][ -][358] ?MM"
_ANSI_CHAINS = {  # Each number starts with its pitch, in eighths of an inch.
    **{n: f"{n // 10}/8 in" for n in (25, 35, 40, 41, 50, 60, 80, 100, 120, 140, 160)},
    **{n: f"{n // 100}/8 in" for n in (410, 415, 420, 428, 520, 525, 530, 630)},
    219: "7.774 mm",
}
_ANSI_CHAIN = r"(?:#|ANSI|NO\.?)(\d+)H?(?:-[123])?|(\d+)H"
_ISO_CHAIN = r"(06|08|10|12|16)[AB](?:-[123])?"  # In sixteenths of an inch.
_BICYCLE_CHAIN = r'1/2"?X\d+/\d+"?'
_COARSE_THREADS: dict[float, float] = {  # From ISO 261.
    **{2: 0.4, 2.5: 0.45, 3: 0.5, 4: 0.7, 5: 0.8, 6: 1, 8: 1.25, 10: 1.5, 12: 1.75},
    **{14: 2, 16: 2, 18: 2.5, 20: 2.5, 24: 3, 30: 3.5},
}
_METRIC_THREAD = rf"M ?({_NUMBER})(?: ?[-X] ?({_NUMBER}))?"
_INCH_THREAD = r'(?:#?\d\d?|(?:\d )?\d+/\d+"?) ?- ?(\d+)(?: ?(?:UN[CFE]*|ACME|BS[WF]))?'
_TRAPEZOIDAL = rf"TR? ?{_NUMBER}(?: ?X ?({_NUMBER})(?: ?\(?P ?({_NUMBER})\)?)?)?.*"
_LARGEST_BARE_THREAD = 100


def read_belt_pitch(value: Any) -> Quantity:
    """Return the pitch of a toothed belt, from a length or from its kind."""
    what = "The pitch of a belt"
    text = quantities.shop_text(value)
    name = re.sub("[ -]", "", text if text.startswith("HTD ") else re.sub(_BELT_SIZES, "", text))
    if name == "GT3" or re.fullmatch(_UNCLEAR_BELT, text):
        raise GearlabError(
            f'{what}, {quoted(value)}, could be "2GT", "3GT", "5GT" or "8GT". Write which.'
        )
    is_in_metres = isinstance(value, str) and value.endswith(" m")
    if (metric := re.fullmatch(_METRIC_BELT, name)) and not is_in_metres:
        value = next(filter(None, metric.groups()))
    with _advising('a length, or a kind such as "GT2", "5M", "T5" or "XL"'):
        return quantities.read_pitch(_BELT_NAMES.get(name, value), what)


def read_chain_pitch(value: Any) -> Quantity:
    """Return the pitch of a chain, from a length or from its number."""
    what = "The pitch of a chain"
    name = quantities.shop_text(value).replace(" ", "")
    ansi = re.fullmatch(_ANSI_CHAIN, name)
    if ansi:
        value = _ANSI_CHAINS.get(int(ansi[1] or ansi[2]), value)
    elif iso := re.fullmatch(_ISO_CHAIN, name):
        value = f"{int(iso[1])}/16 in"
    elif re.fullmatch(_BICYCLE_CHAIN, name):
        value = "1/2 in"
    elif (bare := _bare_number(value)) in _ANSI_CHAINS:
        raise GearlabError(f'{what} could be "#{bare}" or "{bare} mm". Write which.')
    with _advising('a length, or a number such as "#25" or "08B"'):
        return quantities.read_pitch(value, what)


def read_thread_pitch(value: Any) -> Quantity:
    """Return the length from one ridge of a thread to the next."""
    what = "The pitch of a screw"
    if (bare := _bare_number(value)) and bare > _LARGEST_BARE_THREAD:
        raise GearlabError(
            f'{what} could be "{bare} mm", or a ball screw\'s name, in which 1605 is 16 mm wide with a'
            ' lead of "5 mm". Write the length with its unit.'
        )
    named = named_thread(value, what)
    with _advising('a length, "20 TPI", "M8x1.25" or "1/4-20"'):
        return named or quantities.read_pitch(value, what)


def named_thread(value: Any, what: str) -> Quantity | None:
    """Return the pitch that a thread's name gives, as "20 TPI" does, if the text is one."""
    text = quantities.shop_text(value)
    if inch := re.fullmatch(_INCH_THREAD, text):
        return quantities.length_of_one(f"{inch[1]} tpi", what)
    if metric := re.fullmatch(_METRIC_THREAD, text):
        diameter = exact(metric[1])
        pitch = metric[2] or _COARSE_THREADS.get(float(diameter))
        if not pitch or 3 * exact(pitch) > diameter:
            raise GearlabError(
                f"{what} is {quoted(value)}, which gives a bolt's width, and perhaps its length. Give"
                ' the pitch too, as in "M8x1.25", or alone, as in "1.25 mm".'
            )
        return quantities.read_length(pitch, what)
    if trapezoidal := re.fullmatch(_TRAPEZOIDAL, text):
        lead, pitch = trapezoidal.groups()
        if pitch and exact(pitch):
            starts = words.decimal(exact(lead) / exact(pitch))
            raise GearlabError(
                f'{what} is {quoted(value)}, which gives its starts too. Write gl.Screw("{pitch} mm",'
                f" starts={starts})."
            )
        raise GearlabError(
            f"{what} is {quoted(value)}, whose first number is a diameter. A second may be the pitch or"
            ' the lead. Give the pitch and the starts, as in gl.Screw("2 mm", starts=4).'
        )
    return quantities.length_of_one(
        re.sub(r"(?i)t\.p\.i\.?$", "tpi", value) if text else value, what
    )


def _bare_number(value: Any) -> int | None:
    """Return a whole number that has no unit."""
    with suppress(GearlabError):
        number = exact(value)
        return int(number) if number.denominator == 1 else None
    return None


@contextmanager
def _advising(forms: str) -> Iterator[None]:
    try:
        yield
    except GearlabError as error:
        raise GearlabError(f"{error} It may be {forms}.") from None
