"""The Inequalities page: from Markov to the laws of large numbers."""
