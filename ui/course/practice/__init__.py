"""Practice questions: how they are drawn, marked and shown."""
