"""Showing a scene: as HTML, on a Streamlit page, or in a file."""
