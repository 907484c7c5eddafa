import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def links(page):
    found = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"\s]+)', page.read_text(encoding="utf-8"))
    parts = (link.partition("#") for link in found)
    return [((page.parent / name).resolve() if name else page, anchor) for name, _, anchor in parts]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_link_leads_somewhere(page):
    for target, anchor in links(page):
        assert target.is_file()
        assert not anchor or anchor in anchors(target)


def test_the_readme_lists_every_page_and_every_picture_is_shown():
    assert set(PAGES[1:]) <= {target for target, _ in links(PAGES[0])}
    assert set(ROOT.glob("docs/images/*")) <= {to for page in PAGES for to, _ in links(page)}
