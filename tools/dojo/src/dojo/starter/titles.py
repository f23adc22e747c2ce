"""Which columns of a sign-up sheet hold a name or an address. Only a whole title counts."""

import re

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


def name_columns(titles: list[str], rows: list[list[str]]) -> list[int]:
    """Return the one column with the whole name, or those with the first and the last name."""

    def first_with_text(pattern: str) -> list[int]:
        columns = _columns(pattern, titles)
        return [column for column in columns if any(row[column] for row in rows)][:1]

    name = first_with_text(NAME)
    first_name = first_with_text(FIRST_NAME)
    last_name = first_with_text(LAST_NAME)
    if name and bool(first_name) != bool(last_name):  # Name is the other half, as in Nom;Prénom
        return first_name + name + last_name
    return name or first_with_text(FULL_NAME) or first_name + last_name


def name_columns_left_of(names: list[int], titles: list[str]) -> list[int]:
    return _columns(ANY_NAME, titles[: min(names, default=0)])


def address_columns(titles: list[str], rows: list[list[str]]) -> list[int]:
    """Of two columns with the same title, the second may be about another person."""
    first_by_title: dict[str, int] = {}
    for column in _columns(EMAIL, titles):
        if any("@" in row[column] for row in rows):
            first_by_title.setdefault(titles[column], column)
    return list(first_by_title.values())


def _columns(pattern: str, titles: list[str]) -> list[int]:
    # The separators stay, because a cell that has one may be several titles.
    keys = [re.sub(r"[^\w,;\t|]|_", "", title.casefold()) for title in titles]
    return [column for column, key in enumerate(keys) if re.fullmatch(pattern, key)]
