"""Firefox and WebKit, through Selenium: Playwright drives only its own builds of them."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import pytest

webdriver = pytest.importorskip("selenium.webdriver")  # Only `make rehearse` installs it.

from selenium.common import TimeoutException  # noqa: E402
from selenium.webdriver.support.ui import WebDriverWait  # noqa: E402

# Selenium must not download a browser, report on itself, or use a proxy for the loopback interface.
ALONE = {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true", "no_proxy": "127.0.0.1,localhost"}
WIDTH, HEIGHT = 1366, 1000


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"Install {names[0]}: see docs/how-to/contribute.md."
    return found


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)
    service = webdriver.FirefoxService(program("geckodriver"))
    with mock.patch.dict(os.environ, ALONE), webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    path = program("WebKitWebDriver")
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))
    options.add_argument("--automation")
    with (
        _display() as display,
        mock.patch.dict(os.environ, ALONE, DISPLAY=display),
        webdriver.WebKitGTK(options, webdriver.WebKitGTKService(path)) as driver,
    ):
        yield driver


@contextmanager
def _display():
    """WebKitGTK cannot run headless."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


class Page:
    """As much of a Playwright page as `Notebook` needs. With an element, as much of a locator."""

    def __init__(self, driver, element=None):
        self.driver, self.element = driver, element

    def evaluate(self, script, argument=None):
        # In a script element, because Firefox runs a driver's own code in a world apart.
        return self.driver.execute_script(
            """const found = window.eval(arguments[0]);
            return typeof found === "function" ? found(arguments[1]) : found""",
            f"({script})",
            self.element or argument,
        )

    def wait_for_function(self, script, timeout):
        try:
            WebDriverWait(self.driver, timeout / 1000, 0.1).until(lambda _: self.evaluate(script))
        except TimeoutException:
            pytest.fail(
                f"{script} never held. On screen: {self.evaluate('document.body.innerText')}"
            )
