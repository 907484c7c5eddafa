"""The host that needs no Jupyter: an HTML file that runs the presenters under Pyodide."""
