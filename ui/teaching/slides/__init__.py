"""Lectures: their slides, their links, and stepping through them."""
