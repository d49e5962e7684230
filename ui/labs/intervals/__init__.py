"""The intervals lab."""
