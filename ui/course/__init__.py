"""The pages beyond the labs: the settings and pictures of each."""
