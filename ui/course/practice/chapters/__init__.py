"""The kinds of question, by chapter. Each is a function from random numbers to a question."""
