"""The conjunctions lab."""
