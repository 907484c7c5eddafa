"""The ways into the course other than a checkout's JupyterLab."""

import re
import shlex
import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser import course
from tests.browser.lab import ROOT, server
from tests.browser.test_every_widget import WIDGETS

pytestmark = pytest.mark.jupyter


def test_gearlab_lab_opens_a_playable_start(browser, tmp_path):
    command = [sys.executable, "-m", "gearlab", "lab", "Year 11"]
    with (
        server(command, cwd=tmp_path) as (folder, address, token),
        course.opened(browser, f"{address}/?token={token}") as notebook,
    ):
        assert folder == tmp_path / "Year 11"
        course.play_the_start(notebook)


def test_the_manuals_export_shows_every_widget_with_no_kernel_and_no_network(browser, tmp_path):
    manual = (ROOT / "docs/how-to/hand-out-pages.md").read_text(encoding="utf-8")
    _, *command = shlex.split(re.search("^jupyter nbconvert .*", manual, re.MULTILINE)[0])
    cells = map(nbformat.v4.new_code_cell, ["import gearlab as gl", *WIDGETS.values()])
    nbformat.write(nbformat.v4.new_notebook(cells=list(cells)), tmp_path / "lesson.ipynb")
    subprocess.run([sys.executable, "-m", *command], cwd=tmp_path, check=True)
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto((tmp_path / "lesson.html").as_uri())
        pictures = page.locator(".jp-OutputArea img")
        expect(pictures).to_have_count(len(WIDGETS))
        for picture in pictures.all():
            expect(picture).to_be_visible()
            assert picture.evaluate("image => image.naturalWidth") > 200


def test_an_export_of_a_stored_lesson_shows_the_puzzles(browser, tmp_path):
    export = [sys.executable, "-m", "nbconvert", "--to=html", f"--output-dir={tmp_path}"]
    subprocess.run([*export, ROOT / "notebooks/00_start.ipynb"], check=True)
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto((tmp_path / "00_start.html").as_uri())
        for widget in ["RatchetWidget", "GearboxWidget"]:
            picture = page.locator(".jp-CodeCell", has_text=widget).first.locator("img")
            expect(picture).to_be_visible()
            assert picture.evaluate("image => image.naturalWidth") > 200
