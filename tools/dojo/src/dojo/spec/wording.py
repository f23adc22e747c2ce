"""The words of the given steps, for the parts of dojo that read an example without running it."""

import re

HIDDEN = re.compile(r'the hidden word is "([^"]*)"')
GUESS = re.compile(r'I (?:guess|score) "([^"]*)"')
RESULT = re.compile(r'the result is "([^"]*)"')
EVERY_LETTER = re.compile(r"every letter is (correct|misplaced|incorrect)")
SCORES = re.compile(r"the letters are scored:")
WORDS = re.compile(r'the words "([^"]*)"')
KNOWN = [HIDDEN, GUESS, RESULT, EVERY_LETTER, SCORES, WORDS]
REFUSED = "it is refused"
CALLS = {"check": 'I guess "', "score": 'I score "'}  # how the step that calls each one starts

# How a feature writes what cannot be seen.
INVISIBLE = {
    "[space]": " ",
    "[tab]": "\t",
    "[line end]": "\r\n",
    "[accent]": "\N{COMBINING ACUTE ACCENT}",
}


def as_typed(text: str) -> str:
    for name, character in INVISIBLE.items():
        text = text.replace(name, character)
    return text


def results_of(marks: str) -> list[str]:
    """Return the result that each character of a check's result stands for."""
    return ["incorrect" if m == "." else "correct" if m.isupper() else "misplaced" for m in marks]
