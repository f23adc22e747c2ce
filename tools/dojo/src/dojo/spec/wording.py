"""The words of the given steps, for the parts of dojo that read an example without running it."""

import re

HIDDEN = re.compile(r'the hidden word is "([^"]*)"')
GUESS = re.compile(r'I (?:guess|score) "([^"]*)"')
RESULT = re.compile(r'the result is "([^"]*)"')
EVERY_LETTER = re.compile(r"every letter is (correct|misplaced|incorrect)")
SCORES = re.compile(r"the letters are scored:")
WORDS = re.compile(r'the words "([^"]*)"')
PICK = re.compile(r"I pick a word.*")
ANOTHER_GAME = re.compile(r"I start a game|(another game starts|a game) with the hidden word .*")
REFUSED = "it is refused"
KNOWN = {
    "given": [HIDDEN, WORDS],
    "when": [GUESS, PICK, ANOTHER_GAME],
    "then": [RESULT, EVERY_LETTER, SCORES],
}
OTHER_CHECKS = re.compile(
    r'it is refused(: ".*")?|the word is (any of )?".*"'
    r'|".*" come up about equally often|it is the same word every time'
)
# An example of each given step, for a team that has written a step that is not defined.
SAMPLES = [
    'the hidden word is "ALTEN"',
    'the words "crane, level"',
    "I start a game",
    'another game starts with the hidden word "SIREN"',
    'a game with the hidden word "SIREN" gets the guess "agree"',
    'I guess "alert"',
    'I score "alert"',
    "I pick a word",
    "I pick a word of 4 letters, with repeats forbidden",
    "I pick a word 100 times",
    "I pick a word 100 times with one seed",
    'the result is "ALe.t"',
    "every letter is correct",
    "the letters are scored:",
    'the word is "crane"',
    'the word is any of "crane, level"',
    '"crane, level" come up about equally often',
    "it is the same word every time",
    "it is refused",
    'it is refused: "your message"',
]
# How the step that calls each function starts.
CALLS = {"check": 'I guess "', "score": 'I score "', "pick_word": "I pick a word"}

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


def is_known(kind: str, text: str) -> bool:
    return any(phrase.fullmatch(text) for phrase in [*KNOWN[kind], OTHER_CHECKS])
