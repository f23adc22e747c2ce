"""Rule 2: the words stand in JSON, as strings or in records such as {"word": "crane"}."""

import json
import re
from collections.abc import Iterator


def find(text: str) -> list[list[str]]:
    try:
        content = json.loads(text)
    except ValueError:
        content = list(_records_in_a_program(text))
    if isinstance(content, dict) and set(map(type, content.values())) <= {int, float}:
        return [list(content)]  # {"crane": 0.5, "plant": 0.2}
    return _lists_within(content)


def _records_in_a_program(text: str) -> Iterator[object]:
    end = 0
    while opening := re.compile(r'\[\s*+\{\s*+"').search(text, end):  # the [{" of an array
        array, end = json.JSONDecoder().raw_decode(text, opening.start())
        yield array


def _lists_within(value: object) -> list[list[str]]:
    if isinstance(value, dict) and not isinstance(value.get("word"), str):  # not a record
        return [found for part in value.values() for found in _lists_within(part)]
    if not isinstance(value, list):
        return []
    strings = [part for part in value if isinstance(part, str)]
    records = [part for part in value if isinstance(part, dict)]
    words = [record["word"] for record in records if isinstance(record.get("word"), str)]
    if 0 < len(words) < len(records):
        raise ValueError('A record has no string under the key "word". Write {"word": "crane"}.')
    inner = [found for part in value if isinstance(part, list) for found in _lists_within(part)]
    return [found for found in [strings, words, *inner] if found]
