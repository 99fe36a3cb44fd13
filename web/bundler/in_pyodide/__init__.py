"""Python that runs inside Pyodide: under Node while building, and in the page."""
