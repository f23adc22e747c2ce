"""Rules 2 and 3 in a program: the words stand in an array of JSON records, or of strings."""

import json
import re
from collections.abc import Iterator

from wordle_kata.cli import json_lists
from wordle_kata.cli.syntax import OPENING, STRING

BETWEEN = r"[\s\d.,]*+"  # the ", 0.5, " of ["crane", 0.5, "plant"]
ARRAY = rf"{OPENING.pattern}(?:{BETWEEN}{STRING})++{BETWEEN}[\]}})]"  # ["crane", "plant"]
ROW_OF_A_TABLE = r"(?m:^)(?:\w++[,;\t])++\[.*"  # crane,['heron'] has a cell, and no array
LIKE_AN_ARRAY = r"(?m)^[ \t]*+[\[{]|=\s*+[\[{(]"  # a bracket that opens a line, or follows =
SIGNS_OF_RECORDS = (  # an array inside a record holds something else, such as tags
    r"\A(?:[^\[]|\[\])*+\[\s*+\{",  # the first array starts with [{
    r"""[{,]\s*+["']?word["']?\s*+:\s*+(?!""|'')["']""",  # {word: 'crane'}
    r"(?m)^\{[^:\n]*+:.*+\n\{",  # JSON Lines: a record on each line
)


def find(text: str) -> list[list[str]]:
    of_records = json_lists.lists_within(list(_arrays_of_records(text)))
    code = re.split(r"\[\s*+\{", text)[0] if of_records else text  # up to the first records
    # The pattern also matches the rows and the strings, so that it finds no array inside one.
    arrays = filter(None, re.findall(f"{ROW_OF_A_TABLE}|({ARRAY})|{STRING}", code))
    lists = [list(map(_without_quotes, re.findall(STRING, array))) for array in arrays] + of_records
    if lists and not any(re.search(sign, code) for sign in SIGNS_OF_RECORDS):
        return lists
    if re.search(LIKE_AN_ARRAY, text):
        raise ValueError(
            'The file has no list of words. Write JSON: ["crane", "plant"] or [{"word": "crane"}].'
        )
    return []


def _arrays_of_records(text: str) -> Iterator[object]:
    end = 0
    while opening := re.compile(r'\[\s*+\{\s*+"').search(text, end):  # the [{" of an array
        array, end = json.JSONDecoder().raw_decode(text, opening.start())
        yield array


def _without_quotes(string: str) -> str:
    try:
        return str(json.loads(string))
    except ValueError:  # JSON has no single quotes
        return string[1:-1]
