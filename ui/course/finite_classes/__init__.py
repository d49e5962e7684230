"""The finite classes page."""
