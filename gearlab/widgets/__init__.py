"""The Jupyter host: each widget joins a presenter to anywidget.

The front end, in `frontend/`, owns only focus, hover, animation and the camera. It patches the page in
place and uses `aria-disabled`, since replacing or disabling a focused button would hand the next key to
the notebook. Keys are caught on the window in the capture phase, which comes before the notebook's
shortcuts. Gears turn by Web Animations that share one clock or, past 48 of them, on a canvas. A double
click counts as one, except on a control that is meant to be pressed fast, and so does Enter held down in
a box. Shift+Enter in an answer box counts as Enter. Undo and redo never reach the cell, and an arrow key
after a choice from a dropdown goes to the board.

If a widget's module takes over two seconds to load, anywidget rejects every message from Python for
good. `frontend/connection/reconnect.ts` then connects the comm straight to the private
`_handle_comm_msg` of ipywidgets, and asks for the state again. That is done before a view can send a
move, so none is lost or repeated.

Each widget's output also carries a still SVG, for where widgets cannot run. That shows only if the
notebook stores no widget state, which `make notebooks` sees to.
"""
