"""Rule 3: the words stand in an array of strings, and the text around it is a program."""

import json
import re

from wordle_kata.cli.syntax import OPENING, STRING

BETWEEN = r"[\s\d.,]*+"  # the ", 0.5, " of ["crane", 0.5, "plant"]
ARRAY = rf"{OPENING.pattern}(?:{BETWEEN}{STRING})++{BETWEEN}[\]}})]"  # ["crane", "plant"]
ROW_OF_A_TABLE = r"(?m:^)(?:\w++[,;\t])++\[.*"  # crane,['heron'] has a cell, and no array
LIKE_AN_ARRAY = r"(?m)^[ \t]*+[\[{]|=\s*+[\[{(]"  # a bracket that opens a line, or follows =
# An array inside a record holds something else than the words, such as tags.
SIGNS_OF_RECORDS = (
    r"\A(?:[^\[]|\[\])*+\[\s*+\{",  # the first array starts with [{
    r"""[{,]\s*+["']?word["']?\s*+:\s*+(?!""|'')["']""",  # {word: 'crane'}
    r"(?m)^\{[^:\n]*+:.*+\n\{",  # JSON Lines: a record on each line
)


def find(text: str) -> list[list[str]]:
    arrays = list(filter(None, re.findall(f"{ROW_OF_A_TABLE}|({ARRAY})|{STRING}", text)))
    if arrays and not any(re.search(sign, text) for sign in SIGNS_OF_RECORDS):
        return [list(map(_without_quotes, re.findall(STRING, array))) for array in arrays]
    if re.search(LIKE_AN_ARRAY, text):
        raise ValueError(
            'The file has no list of words. Write JSON: ["crane", "plant"] or [{"word": "crane"}].'
        )
    return []


def _without_quotes(string: str) -> str:
    try:
        return str(json.loads(string))
    except ValueError:  # JSON has no single quotes
        return string[1:-1]
