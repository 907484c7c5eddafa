"""Pages that `gl.save_html` writes, opened from disk with the network off."""

import ast
import json
import re
import socket
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import gearlab as gl
from gearlab.pages import runtime
from gearlab.presenters.solid_view import RENDERER
from tests.browser.lab import DESK, ROOT, Notebook

PYODIDE = ROOT / "node_modules/pyodide"
# Pyodide takes longer to start than most tests take to run. So a page that is written over another
# is handed that one's worker, whose host takes the new widgets. A reload starts afresh.
# The old widgets' timers run on, so nothing is let through between them and the new ones.
KEEP_THE_WORKER = """
    const RealWorker = Worker;
    let worker, latest;
    window.Worker = function (...args) {
        let listening = !worker;
        worker ??= new RealWorker(...args);
        worker.onerror = event => this.onerror(event);
        worker.onmessage = event => {
            if (event.data === "new widgets") listening = true;
            else if (listening) this.onmessage(event);
        };
        latest = this;
        this.postMessage = data => latest === this && worker.postMessage(data);
    };
"""
RUNTIME = re.compile(r"var gearlabRuntime = .*;(?=</script>)")  # Such a page has no need of it.
TAKE_NEW_WIDGETS = """() => {
    self.makeMove ??= self.onmessage;
    self.onmessage = event => {
        if (!event.data.state) return makeMove(event);
        postMessage("new widgets");
        host.__init__(event.data.state, host._post);
    };
}"""


def saved(code, path):
    """Run some code that ends in a widget, and save that as a page."""
    *statements, last = ast.parse(code).body
    names = {"gl": gl}
    exec(ast.unparse(statements), names)
    gl.save_html(eval(ast.unparse(last), names), path, pyodide=PYODIDE)
    return path.as_uri()


class Pages:
    name = "page"

    def __init__(self, browser, folder):
        self.browser, self.folder = browser, folder

    @contextmanager
    def notebook(self, **browser_options):
        """Open a browser profile in which each widget that is shown is a page of its own."""
        options = {"viewport": DESK, **browser_options}
        with self.browser.new_context(offline=True, **options) as context:
            context.set_default_timeout(20_000)
            context.add_init_script(KEEP_THE_WORKER)
            page = Page(context.new_page(), self.folder / "page.html")
            page.path.write_text("<!doctype html>")
            page.page.goto(page.path.as_uri())
            yield page


class Page(Notebook):
    """As much of a `Notebook` as a page can be. In its Python, `w` is the widget's presenter."""

    def __init__(self, page, path=None):
        super().__init__(page)
        self.path = path

    def _note_request(self, request):
        is_itself = request.is_navigation_request() and request.url.startswith("file:")
        if not (is_itself or request.url.startswith(("blob:", "data:"))):
            self.outside_requests.append(request.url)

    def show(self, code):
        address = saved(code, self.path)
        # In a page that was written over, Chromium gives no pointer capture, which a drag needs.
        if self._can_run(code) and self.page.url == address and "Workbench" not in code:
            self.page.workers[-1].evaluate(TAKE_NEW_WIDGETS)
            html = self.path.read_text(encoding="utf-8")
            self.page.set_content(RUNTIME.sub("var gearlabRuntime = {};", html))
        else:
            self.page.goto(address)
        return self.ready()

    def _can_run(self, code):
        """Only the Pyodide of a page with a train or a kit has the script that draws in 3D."""
        needed = f"gearlab/{RENDERER}" if re.search("TrainWidget|Kit", code) else "gearlab"
        has = "path => 'host' in self && python.FS.analyzePath(path).exists"
        return self.page.workers and self.page.workers[-1].evaluate(has, needed)

    def ready(self):
        self.page.wait_for_selector(".gearlab[data-ready], html:not(.starting)", timeout=90_000)
        errors = self.page.locator(".why:visible").all_inner_texts()
        assert not errors, errors
        return self.page.locator(".gearlab[data-ready]").first

    def clear(self):
        self.page.set_content("<!doctype html>")
        self.page.evaluate("localStorage.clear()")

    def reset(self):
        self.clear()
        self._reset_window()

    def reload(self):
        self.page.reload()

    def room(self):
        return self.page.viewport_size["height"]

    def python(self, code):
        result = self.page.workers[-1].evaluate(
            """async code => {
                await new Promise(go => setTimeout(go, 20)); // The moves come first.
                python.globals.set("w", host.presenters.get(0));
                return python.runPython(code);
            }""",
            f"import gearlab as gl, json\n{code}",
        )
        self.page.evaluate("new Promise(go => setTimeout(go, 20))")  # Its replies come first.
        return result

    def value(self, expression):
        return json.loads(self.python(f"json.dumps({expression})"))

    def theme(self, name):
        self.page.emulate_media(color_scheme=name.lower())


class _Quiet(SimpleHTTPRequestHandler):
    def __init__(self, *args, fault, gate, **options):
        self.fault, self.gate = fault, gate
        super().__init__(*args, **options)

    def do_GET(self):
        if self.fault == "silent":
            self.gate.wait()
        with suppress(ConnectionError):  # The client may have given up.
            super().do_GET()

    def copyfile(self, source, output):
        if self.fault in ("stalled", "cut"):
            output.write(source.read(1000))
        if self.fault == "stalled":
            self.gate.wait()
        if self.fault != "cut":
            super().copyfile(source, output)

    def end_headers(self):
        if self.fault != "filtered":
            self.send_header("Access-Control-Allow-Origin", "*")  # As Pyodide's own server does.
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder, fault=None, gate=None):
    """Serve a folder as any static web server would, and yield its address.

    Until `gate` is set, a "silent" one sends nothing, and a "stalled" one only a file's start.
    """
    gate = gate or threading.Event()
    handler = partial(_Quiet, directory=folder, fault=fault, gate=gate)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            gate.set()
            server.shutdown()


@contextmanager
def failing(fault, scratch):
    """Yield the address of a local server for Pyodide, which has one fault."""
    if fault == "refused":
        with socket.socket() as closed:  # It holds the port, and does not listen.
            closed.bind(("127.0.0.1", 0))
            yield f"http://127.0.0.1:{closed.getsockname()[1]}"
        return
    for name in runtime.HASHES if fault == "wrong" else ():
        (scratch / name).write_bytes((PYODIDE / name).read_bytes() + b" ")
    with serving(scratch if fault in ("missing", "wrong") else PYODIDE, fault) as address:
        yield address
