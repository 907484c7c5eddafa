"""The Jupyter host: each widget joins a presenter to anywidget."""
