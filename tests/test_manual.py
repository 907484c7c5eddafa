"""What MkDocs' strict build does not check. `tests/browser/test_manual.py` tries the site itself."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]


def links(page):
    found = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"\s#]+)', page.read_text(encoding="utf-8"))
    return {(page.parent / name).resolve() for name in found}


def test_each_of_the_readmes_links_leads_to_a_file():
    assert {target.is_file() for target in links(ROOT / "README.md")} == {True}


def test_every_picture_is_shown():
    shown = {target for page in ROOT.glob("docs/**/*.md") for target in links(page)}
    assert set(ROOT.glob("docs/images/*")) <= shown
