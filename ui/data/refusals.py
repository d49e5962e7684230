"""How large one file may be, and the error for a file that cannot be read."""

MOST_ROWS, MOST_COLUMNS, MOST_MEGABYTES = 100_000, 200, 20
LONGEST_NAME = 200

TOO_LONG = f"It has more than {MOST_ROWS:,} rows, which is the limit."
TOO_WIDE = f"It has more than {MOST_COLUMNS} columns, which is the limit."


class UnreadableTableError(ValueError):
    """Its message, in Markdown, names the cause."""
