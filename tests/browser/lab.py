"""Real JupyterLab on the loopback interface, in Chromium."""

import json
import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import nbformat
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[2]
JUPYTERLAB = [sys.executable, "-m", "jupyterlab", "--allow-root"]
PANEL = "window.jupyterapp.shell.currentWidget"
KERNEL = f"{PANEL}.sessionContext.session.kernel"
DESK, PHONE = {"width": 1100, "height": 1100}, {"width": 360, "height": 740}
SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "docmanager-extension/plugin": {"autosave": False},
    # Cells stay in the page when scrolled away, so that tests can find them.
    "notebook-extension/tracker": {"windowingMode": "none"},
}
SERVER_SETTINGS = {
    "ServerApp": {"ip": "127.0.0.1", "port": 0, "open_browser": False},
    "LabApp": {
        "expose_app_in_browser": True,
        "extension_manager": "readonly",
        "open_browser": False,
    },
    "JupyterNotebookApp": {"expose_app_in_browser": True},
}
PRIVATE_FOLDERS = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
PRIVATE_FOLDERS += ["JUPYTERLAB_SETTINGS_DIR", "JUPYTERLAB_WORKSPACES_DIR"]
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    # The first three spare each new window a second of drawing an address bar that nobody sees.
    # This list replaces Playwright's own, so the rest repeats what the tests need of that.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,"
    "OptimizationHints,PaintHolding,ThirdPartyStoragePartitioning",
    "--disable-gpu",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# anywidget raises this whenever a module takes two seconds to load, as it may on a busy machine.
TIMED_OUT = "[anywidget] Failed to initialize model."
LOAD_SLOWLY = """
    window.Blob = new Proxy(Blob, {
        construct(Blob, [parts, options]) {
            const isOurs = options?.type === "text/javascript" && /gearlab-/.test(parts[0]);
            const wait = "await new Promise(go => setTimeout(go, 2600));";
            slowLoads += isOurs;
            return new Blob(isOurs ? [wait, ...parts] : parts, options);
        },
    });
    window.slowLoads = 0;
"""
expect.set_options(timeout=20_000)  # Two browsers may share two slow cores.


class Lab:
    """A server with a folder of its own, and a browser to open it in."""

    name, route, app = "lab", "lab/tree", "JupyterLab"
    own_errors = ()

    def __init__(self, folder, address, token, browser):
        self.folder, self.address, self.token, self.browser = folder, address, token, browser

    @contextmanager
    def notebook(self, copy_of=None, **browser_options):
        """Open a new notebook, or a copy of one, in a browser profile of its own."""
        with self._opened(Notebook, copy_of, browser_options) as notebook:
            assert notebook.page.evaluate("jupyterapp.name") == self.app
            notebook.page.evaluate("jupyterapp.shell.collapseLeft()")
            notebook.python("import gearlab as gl")
            yield notebook
            notebook.page.evaluate(f"{PANEL}.sessionContext.shutdown()")

    def add(self, copy_of=None):
        """Put an empty notebook, or a copy of one, in the server's folder, and return its name."""
        name = f"{secrets.token_hex(4)}.ipynb"
        if copy_of:
            shutil.copy(copy_of, self.folder / name)
        else:
            kernel = {"name": "python3", "display_name": "Python 3"}
            cells = [nbformat.v4.new_code_cell() for _ in range(2)]
            blank = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
            nbformat.write(blank, self.folder / name)
        return name

    @contextmanager
    def _opened(self, kind, copy_of, browser_options):
        name = self.add(copy_of)
        options = {"viewport": DESK, **browser_options}
        with self.browser.new_context(**options) as context:
            context.set_default_timeout(20_000)
            notebook = kind(context.new_page(), ignored=self.own_errors)
            notebook.page.goto(f"{self.address}/{self.route}/{name}?reset&token={self.token}")
            notebook.wait_until_idle()
            yield notebook


class Notebook7(Lab):
    name, route, app = "notebook7", "notebooks", "Jupyter Notebook"
    own_errors = ("Cannot read properties of undefined (reading 'schema')",)  # As 7.7 loads.


class Notebook:
    CELL = ".jp-CodeCell"

    def __init__(self, page, allowed=(), ignored=()):
        self.page, self._allowed, self._ignored = page, allowed, ignored
        self.errors, self.outside_requests = [], []
        page.on("pageerror", self._note_error)
        page.on("request", self._note_request)

    def _note_error(self, error):
        if str(error) not in (TIMED_OUT, *self._ignored):
            self.errors.append(str(error))

    def _note_request(self, request):
        url = urlsplit(request.url)
        is_local = url.scheme in ("blob", "data") or url.hostname == "127.0.0.1"
        if not (is_local or request.url.startswith(self._allowed)):
            self.outside_requests.append(request.url)

    def wait_until_idle(self):
        self.page.wait_for_function(
            f"""() => {{
                const kernel = window.jupyterapp && {PANEL}?.sessionContext?.session?.kernel;
                return kernel?.status === "idle" && kernel.connectionStatus === "connected"
                    && {PANEL}.context.isReady && !document.getElementById("jupyterlab-splash");
            }}""",
            timeout=90_000,
        )

    def command(self, name, **args):
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }",
            [name, args],
        )

    def run(self, code, cell=0):
        """Put code in a cell and run it."""
        self.page.evaluate(
            f"""([cell, code]) => {{
                {PANEL}.content.activeCellIndex = cell;
                {PANEL}.content.activeCell.model.sharedModel.setSource(code);
            }}""",
            [cell, code],
        )
        self.command("notebook:run-cell")
        assert self.failures() == [], self.failures()

    def show(self, code, cell=0):
        """Run a cell that ends in a widget, and return that widget's root."""
        self.run(code, cell)
        root = self.page.locator(self.CELL).nth(cell).locator(".gearlab[data-ready]").first
        root.wait_for()
        return root

    def load_slowly(self):
        """From now on, even after a reload, make each widget miss anywidget's time limit."""
        self.page.evaluate(LOAD_SLOWLY)
        self.page.add_init_script(LOAD_SLOWLY)

    def slow_loads(self):
        """Return how many widgets have been made to load slowly since the page itself loaded."""
        return self.page.evaluate("slowLoads")

    def clear(self):
        """Forget what was stored, and stop any gears, which would slow every later test."""
        self.command("notebook:clear-all-cell-outputs")
        self.page.evaluate(
            "for (const key in localStorage) if (/^gearlab/.test(key)) localStorage.removeItem(key)"
        )

    def blank(self):
        """Leave two empty cells, and no others."""
        self.page.evaluate(
            f"""() => {{
                const shared = {PANEL}.model.sharedModel;
                const cell = () => ({{cell_type: "code", metadata: {{trusted: true}}}});
                shared.insertCells(0, [cell(), cell()]);
                shared.deleteCellRange(2, shared.cells.length);
            }}"""
        )

    def reset(self):
        """Undo what a test may have done to the cells, the widgets, the storage and the window."""
        self.clear()
        self.blank()
        self.page.evaluate("jupyterapp.shell.collapseLeft()")
        # A reload would bring back every widget that is still open.
        self.python("import gearlab as gl, ipywidgets; ipywidgets.Widget.close_all()")
        self._reset_window()

    def _reset_window(self):
        self.page.set_viewport_size(DESK)
        self.page.emulate_media(reduced_motion="no-preference")
        self.page.mouse.move(0, 0)
        self.theme("Light")

    @contextmanager
    def beside(self, name):
        """Open another notebook in this tab, with a kernel of its own, and then close it."""
        self.page.evaluate(f"void (window.first = {PANEL})")
        self.command("docmanager:open", path=name)
        self.page.wait_for_function(f"name => {PANEL}?.context?.path === name", arg=name)
        try:
            self.wait_until_idle()
            yield
        finally:
            self.page.evaluate(
                f"""async () => {{
                    const panel = {PANEL};
                    await panel.sessionContext.shutdown();
                    panel.dispose();
                    jupyterapp.shell.activateById(first.id);
                }}"""
            )
            self.page.wait_for_function(f"{PANEL} === first")

    def room(self):
        """Return the height in which a widget can be seen whole."""
        return self.page.evaluate(f"{PANEL}.content.node.clientHeight")

    def cells(self):
        return self.page.evaluate(f"{PANEL}.model.toJSON().cells")

    def failures(self):
        outputs = (output for cell in self.cells() for output in cell.get("outputs", []))
        return [f"{o['ename']}: {o['evalue']}" for o in outputs if o["output_type"] == "error"]

    def python(self, code):
        """Run code in the kernel, outside any cell, and return what it printed."""
        reply, printed = self.page.evaluate(
            f"""async code => {{
                const request = {KERNEL}.requestExecute({{code, store_history: false}});
                let printed = "";
                request.onIOPub = ({{content}}) => {{
                    if (content.name === "stdout") printed += content.text;
                }};
                return [(await request.done).content, printed];
            }}""",
            code,
        )
        assert reply["status"] == "ok", reply
        return printed

    def value(self, expression):
        """Return the value of an expression in the kernel, by way of JSON."""
        return json.loads(self.python(f"print(__import__('json').dumps({expression}))"))

    def theme(self, name):
        """Switch to "Light" or "Dark"."""
        if self.page.evaluate("document.body.dataset.jpThemeName") == f"JupyterLab {name}":
            return
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        self.page.wait_for_selector(
            f'body[data-jp-theme-name="JupyterLab {name}"]', state="attached"
        )
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def reload(self):
        self.command("docmanager:save")
        self.page.reload()
        self.wait_until_idle()


@contextmanager
def chromium():
    """Start a browser that can reach only the loopback interface."""
    executable = os.environ.get("CHROMIUM") or shutil.which("chromium")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=executable, args=CHROMIUM_FLAGS) as browser,
    ):
        yield browser


@contextmanager
def running_lab():
    with server(JUPYTERLAB) as running, chromium() as browser:
        yield Lab(*running, browser)


@contextmanager
def server(command, cwd=None, environment=os.environ):
    """Run a command that starts Jupyter, with private settings. Yield its folder, address and token."""
    with tempfile.TemporaryDirectory() as temporary:
        home, token = Path(temporary), secrets.token_hex(16)
        (home / "work").mkdir()
        _write(home / "JUPYTER_CONFIG_DIR/jupyter_server_config.json", SERVER_SETTINGS)
        for plugin, settings in SETTINGS.items():
            name = f"{plugin}.jupyterlab-settings"
            _write(home / "JUPYTERLAB_SETTINGS_DIR/@jupyterlab" / name, settings)
        private = {name: str(home / name) for name in PRIVATE_FOLDERS} | {"JUPYTER_TOKEN": token}
        log = home / "server.log"
        with log.open("w") as output:
            process = subprocess.Popen(
                command,
                cwd=cwd or home / "work",
                env=environment | private,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        pid = process.pid
        try:
            deadline = time.monotonic() + 300  # The command may have to install Jupyter first.
            while "is running at" not in log.read_text():
                assert process.poll() is None, log.read_text()
                assert time.monotonic() < deadline, log.read_text()
                time.sleep(0.1)
            assert "node:internal" not in log.read_text(), "Node.js printed a stack trace."
            (path,) = home.glob("JUPYTER_RUNTIME_DIR/jpserver-*.json")
            details = json.loads(path.read_text())
            pid = details["pid"]  # The server may be a child of the command.
            yield Path(details["root_dir"]), f"http://127.0.0.1:{details['port']}", token
        finally:
            if process.poll() is None:
                os.kill(pid, signal.SIGTERM)
            process.wait(30)


def _write(path, settings):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(settings))
