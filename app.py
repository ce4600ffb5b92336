"""Boundary Lab. Start it with `streamlit run app.py`."""

from ui.app import shell

shell.run()
