"""Working as MathML, which browsers set with no script or font."""

from html import escape

from gearlab.classroom.scenario.working import Over, Symbol, Term, Word


def mathml(formula: Term) -> str:
    """Return a formula as one `<math>` element."""
    row = _term(formula).replace("<mo>=</mo><mtext>≈", "<mo>≈</mo><mtext>")
    return f'<math displaystyle="true">{row}</math>'


def _row(term: Term) -> str:
    return _term(term if isinstance(term, list) else [term])


def _term(term: Term) -> str:
    match term:
        case str():
            return f"<mo>{term}</mo>"
        case list():
            return f"<mrow>{''.join(map(_term, term))}</mrow>"
        case Symbol(letter, member):
            return f"<msub><mi>{letter}</mi><mtext>{escape(member)}</mtext></msub>"
        case Word(text):
            return f"<mtext>{escape(text)}</mtext>"
        case Over(top, bottom):
            return f"<mfrac>{_row(top)}{_row(bottom)}</mfrac>"
    if term < 0:
        return _term(["−", -term])
    return f"<mn>{term}</mn>" if term.denominator == 1 else _term(Over(*term.as_integer_ratio()))
