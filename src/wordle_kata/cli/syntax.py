"""The strings and the comments of a word file. A bracket or a # inside a string is only text."""

import json
import re
from collections.abc import Iterator

# A *+ or ++ gives back nothing that it has matched, so a huge line is read only once.
DOUBLE_QUOTED = r'"(?<!\\")(?:[^"\\\n]|\\.)*+"'  # "crane" or "\u00e9cole"
SINGLE_QUOTED = r"'(?<![\w\\]')(?:[^'\\\n]|\\.)*+'(?!\w)"  # 'crane', but not the ' of isn't
STRING = f"(?:{DOUBLE_QUOTED}|{SINGLE_QUOTED})"
OPENING = r"(?:[\[{]|=\s*+\()"  # [ or {, or the ( of WORDS = (

LINE_COMMENT = r"(?:#|(?<!:)//).*"  # "# a bird" or "// a bird", but not the // of https://
BLOCK_COMMENT = r"/\*(?s:.*?)(?:\*/|(?P<never_closed>\Z))"  # /* a bird */, on any number of lines


def without_comments(text: str) -> str:
    def replacement(found: re.Match[str]) -> str:
        if found["never_closed"] is not None:
            raise ValueError("A comment starts with /* and never ends. Close it with */.")
        return found["string"] or " "

    return re.sub(f"(?P<string>{STRING})|{LINE_COMMENT}|{BLOCK_COMMENT}", replacement, text)


def outside_strings(pattern: str, text: str) -> Iterator[re.Match[str]]:
    """Yield each match that does not start inside a string, if a named group is part of it."""
    return (found for found in re.finditer(f"{pattern}|{STRING}", text) if found.lastgroup)


def without_quotes(string: str) -> str:
    try:
        return str(json.loads(string))
    except ValueError:  # JSON has no single quotes
        return string[1:-1]
