"""Prepared lectures and homework: their data, stepping through them, and their handout."""
