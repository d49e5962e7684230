"""The page on uniform convergence."""
