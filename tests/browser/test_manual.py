"""The manual as `make docs` builds it, opened from disk with no network."""

import re

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from tests.browser.lab import ROOT
from tests.test_surface import PINNED

MANUAL = ROOT / "build/pages/manual"
SEARCHES = {
    "what is an idler": "Glossary",
    "manual gearbox": "Model a gearbox that shifts",
    "save picture": "Build and solve a train",
    "phone": "Publish the course",
    "maximum": "Limits",
    "json": "Stored formats",
    "lap_angles": "Trains and motions",
}


@pytest.fixture
def page(browser):
    assert MANUAL.is_dir(), "Run make docs first."
    options = {"viewport": {"width": 360, "height": 740}, "permissions": ["clipboard-read"]}
    with browser.new_context(offline=True, **options) as context:
        outside = []
        context.on("request", lambda each: each.url.startswith("http") and outside.append(each.url))
        yield context.new_page()
        assert outside == []


def test_the_reference_has_every_public_name_and_argument():
    sections = {}
    for path in MANUAL.glob("reference/*.html"):
        for heading in BeautifulSoup(path.read_bytes(), "html.parser").select(".doc-heading"):
            *_, owner, name = heading["id"].split(".")
            sections[name] = sections[f"{owner}.{name}"] = heading.parent.get_text(" ")
    for line in PINNED.read_text(encoding="utf-8").splitlines():
        path, _, arguments = line.partition("(")
        *_, owner, name = path.split(".")
        text = sections[name if owner == "gl" else owner]
        wanted = re.findall(r"\w+", name + " " + re.sub(r"=(\(.*?\)|[^,)]*)", "", arguments))
        assert "_advice" not in text
        assert set(wanted) <= set(re.findall(r"\w+", text)), line


def test_search_puts_first_the_page_that_a_newcomer_wants(page):
    page.goto((MANUAL / "index.html").as_uri())
    page.locator(".md-header__button[for=__search]").click()
    for word, title in SEARCHES.items():
        page.locator(".md-search__input").fill("")
        page.locator(".md-search__input").press_sequentially(word)
        expect(page.locator(".md-search-result__item").first).to_contain_text(title)


def test_every_page_fits_a_phone_and_has_its_pictures(page):
    for path in sorted(set(MANUAL.rglob("*.html")) - {MANUAL / "404.html"}):
        page.goto(path.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") == 360, path.name
        assert page.evaluate("[...document.images].every(image => image.naturalWidth)"), path.name


def test_a_copied_example_runs(page):
    page.goto((MANUAL / "tutorials/first-train.html").as_uri())
    page.get_by_title("Copy to clipboard").first.click()
    exec(page.evaluate("navigator.clipboard.readText()"), names := {})
    assert names["motion"].speeds["B"] == -20
