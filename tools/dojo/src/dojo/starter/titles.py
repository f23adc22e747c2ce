"""Which columns of a sign-up sheet hold a name or an address. Only a whole title counts."""

import re
from itertools import zip_longest

# Each pattern is for a title without its capitals, spaces and punctuation, as in "firstname".
YOUR = "(whatis|whats)?(your|participant|attendee|employee)?"
NAME = "(names?|noms?|namn|nombres?)"
FULL_NAME = f"{YOUR}(full|firstandlast|vorundnach|f[öo]rochefter)?{NAME}|nom(complet|etpr[ée]nom)"
FIRST_NAME = f"{YOUR}(first|given|fore|vor|pr[ée]|f[öo]r){NAME}"
LAST_NAME = f"{YOUR}(last|family|sur|nach|efter){NAME}|nomdefamille"
ANY_NAME = f"{FULL_NAME}|{FIRST_NAME}|{LAST_NAME}"
WORD_FOR_EMAIL = "(e?mail|e?mejl|epost|courriel|correo)"
WORD_FOR_ADDRESS = "(add?ress?e?)"
EMAIL = f"{YOUR}(work)?({WORD_FOR_EMAIL}|{WORD_FOR_ADDRESS}){{1,2}}(work|optional)?"


def is_a_header(cells: list[str]) -> bool:
    has_an_address = any(re.fullmatch(r"\S+@\S+", cell) for cell in cells)
    return bool(_columns(ANY_NAME, cells)) and not has_an_address


def name_sources(titles: list[str], rows: list[list[str]]) -> list[list[int]]:
    """Return the columns of each whole name, and of each pair of halves. The best comes first."""

    def with_text(pattern: str) -> list[int]:
        return [one for one in _columns(pattern, titles) if any(row[one] for row in rows)]

    names = with_text(NAME)
    first_names = with_text(FIRST_NAME)
    last_names = with_text(LAST_NAME)
    full_names = [[column] for column in with_text(FULL_NAME) if column not in names]
    if names and bool(first_names) != bool(last_names):  # Name is the other half, as in Nom;Prénom
        return _pairs(first_names or names, last_names or names) + full_names
    return [[column] for column in names] + full_names + _pairs(first_names, last_names)


def _pairs(first_names: list[int], last_names: list[int]) -> list[list[int]]:
    pairs = zip_longest(first_names, last_names)
    return [[column for column in pair if column is not None] for pair in pairs]


def address_columns(titles: list[str]) -> list[int]:
    """Of two columns with the same title, the second may be about another person."""
    return [column for column in _columns(EMAIL, titles) if titles[column] not in titles[:column]]


def _columns(pattern: str, titles: list[str]) -> list[int]:
    # The separators stay, because a cell that has one may be several titles.
    keys = [re.sub(r"[^\w,;\t|]|_", "", title.casefold()) for title in titles]
    return [column for column, key in enumerate(keys) if re.fullmatch(pattern, key)]
