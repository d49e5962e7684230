"""The Many hypotheses page: the best of M coins."""
