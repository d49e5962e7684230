"""The start page: PAC in one picture, a puzzle, and the definition."""
