"""The pages beyond the four labs: the settings and pictures of each."""
