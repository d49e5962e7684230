"""The agnostic learning page."""
