"""The other host: an HTML file that runs the presenters under Pyodide."""
