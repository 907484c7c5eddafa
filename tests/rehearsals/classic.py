"""The classic Notebook, which unlike JupyterLab 4 can show the widgets of ipywidgets 7."""

import json
from contextlib import contextmanager

from tests.browser.lab import Lab, Notebook


class Classic(Lab):
    name, route = "classic", "notebooks"
    own_errors = ("Cannot convert undefined or null to object",)  # As any anywidget is closed.

    @contextmanager
    def notebook(self, copy_of=None, **browser_options):
        with self._opened(ClassicNotebook, copy_of, browser_options) as notebook:
            notebook.python("import gearlab as gl")
            yield notebook
            notebook.page.evaluate("new Promise(done => Jupyter.notebook.session.delete(done))")


class ClassicNotebook(Notebook):
    CELL = ".code_cell"

    def wait_until_idle(self):
        self.page.wait_for_function(
            """window.Jupyter?.notebook?.kernel?.widget_manager
                && Jupyter.notebook.kernel.is_connected() && !Jupyter.notebook.kernel_busy""",
            timeout=90_000,
        )

    def run(self, code, cell=0):
        self.page.evaluate(
            """([index, code]) => {
                const cell = Jupyter.notebook.get_cell(index);
                cell.set_text(code);
                cell.execute();
            }""",
            [cell, code],
        )
        self._finish()

    def run_all(self):
        self.page.evaluate("Jupyter.notebook.execute_all_cells()")
        self._finish()

    def _finish(self):
        self.page.wait_for_function("!document.querySelector('.running')", timeout=120_000)
        assert self.failures() == [], self.failures()

    def clear(self):
        self.page.evaluate("Jupyter.notebook.clear_all_output(); localStorage.clear()")

    def cells(self):
        return json.loads(self.page.evaluate("JSON.stringify(Jupyter.notebook.toJSON().cells)"))

    def python(self, code):
        reply, printed = self.page.evaluate(
            """code => new Promise(done => {
                let printed = "";
                const {kernel} = Jupyter.notebook;
                const output = ({content}) => {
                    if (content.name === "stdout") printed += content.text;
                };
                // The reply can overtake the output, but not that of a second request.
                const reply = ({content}) => kernel.execute("", {iopub: {status: ({content: now}) => {
                    if (now.execution_state === "idle") done([content, printed]);
                }}});
                kernel.execute(code, {shell: {reply}, iopub: {output}}, {silent: false});
            })""",
            code,
        )
        assert reply["status"] == "ok", reply
        return printed

    def reload(self):
        self.page.evaluate("async () => { await Jupyter.notebook.save_notebook() }")
        self.page.reload()
        self.wait_until_idle()
