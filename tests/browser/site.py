"""The static site on a plain web server, in a browser that can reach nothing else.

Pyodide's own server is therefore blocked, as it is in many schools.
"""

import json
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.browser.lab import DESK, ROOT, SETTINGS, Notebook

BUILT = ROOT / "build/site"
PYODIDES_SERVER = "https://cdn.jsdelivr.net/pyodide/"


class Site(ThreadingHTTPServer):
    """Serves the site below the root of its address, and can hold sympy back or lose it."""

    name = "site"

    def __init__(self, browser, folder=BUILT):
        assert folder.is_dir(), "Run 'make site' first."
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=folder.parent))
        self.browser, self.folder = browser, folder
        self.address = f"http://127.0.0.1:{self.server_port}/{folder.name}/"
        self.has_sympy = True
        self.sympy_may_go, self.sympy_sent = threading.Event(), threading.Event()
        self.sympy_may_go.set()
        threading.Thread(target=self.serve_forever).start()

    def __exit__(self, *_):
        self.cut()

    def cut(self):
        self.sympy_may_go.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A page that is closed drops the downloads that it had begun."""

    def add(self, copy_of):
        """Return the name of the site's own copy of a lesson."""
        return copy_of.name

    @contextmanager
    def notebook(self, copy_of=None, prepare=lambda context: None, **browser_options):
        """Open an empty notebook, or the site's copy of a lesson, as `Lab.notebook` does."""
        options = {"viewport": DESK, **browser_options}
        with self.browser.new_context(**options) as context:
            context.set_default_timeout(60_000)
            prepare(context)
            notebook = Notebook(context.new_page(), allowed=PYODIDES_SERVER)
            # A workspace of another name does not open the first notebook.
            notebook.page.goto(f"{self.address}lab/index.html?workspace=test")
            notebook.page.wait_for_function("window.jupyterapp")
            notebook.page.evaluate("async () => { await jupyterapp.restored }")
            if copy_of:
                notebook.command("docmanager:open", path=copy_of.name)
            else:
                notebook.command("notebook:create-new", kernelName="python")
            notebook.wait_until_idle()
            notebook.page.evaluate("jupyterapp.shell.collapseLeft()")
            if not copy_of:
                notebook.blank()
                notebook.python("import gearlab as gl")
            yield notebook


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path.partition("?")[0] == f"/{self.server.folder.name}/jupyter-lite.json":
            self.send_settings()
        elif "/sympy-" not in self.path:
            super().do_GET()
        elif self.server.has_sympy:
            self.server.sympy_may_go.wait()
            super().do_GET()
            self.server.sympy_sent.set()
        else:
            self.send_error(503)

    def send_settings(self):
        settings = json.loads((self.server.folder / "jupyter-lite.json").read_bytes())
        overrides = {f"@jupyterlab/{k.replace('/', ':')}": v for k, v in SETTINGS.items()}
        settings["jupyter-config-data"].update(exposeAppInBrowser=True, settingsOverrides=overrides)
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(settings).encode())

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # A cache must not stand in for the network.
        if not self.server.browser:  # Selenium's browsers have no flag to keep them to this server.
            self.send_header("Content-Security-Policy", "connect-src 'self' blob: data:")
        super().end_headers()

    def log_message(self, *_):
        pass
