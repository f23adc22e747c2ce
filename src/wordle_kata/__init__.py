"""Check a Wordle guess, score it letter by letter, and pick a word."""

__version__ = "1.0.0"
