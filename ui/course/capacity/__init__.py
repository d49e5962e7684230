"""The capacity page: how much a class can fit, and what that costs."""
