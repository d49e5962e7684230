"""The rectangles lab."""
