"""The half-plane learners, on many runs at once."""
