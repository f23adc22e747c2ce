"""Rule 2: the words stand in JSON, as strings or in records such as {"word": "crane"}."""

import json


def find(text: str) -> list[list[str]]:
    try:
        content = json.loads(text)
    except ValueError:
        return []
    if isinstance(content, dict) and set(map(type, content.values())) <= {int, float}:
        return [list(content)]  # {"crane": 0.5, "plant": 0.2}
    return lists_within(content)


def lists_within(value: object) -> list[list[str]]:
    if isinstance(value, dict) and not isinstance(value.get("word"), str):  # not a record
        return [found for part in value.values() for found in lists_within(part)]
    array = value if isinstance(value, list) else []
    strings = [part for part in array if isinstance(part, str)]
    records = [part for part in array if isinstance(part, dict)]
    words = [record["word"] for record in records if isinstance(record.get("word"), str)]
    if 0 < len(words) < len(records):  # only some of the records have a word
        raise ValueError('A record has no string under the key "word". Write {"word": "crane"}.')
    inner = [found for part in array if isinstance(part, list) for found in lists_within(part)]
    return [found for found in [strings, words, *inner] if found]
