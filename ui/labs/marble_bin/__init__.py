"""The marble bin lab."""
