"""The letters of every alphabet that has two cases, and what their uppercase is."""

CODE_POINTS = range(0x20000)  # no character above these has a case


def has_its_own_small_letter(capital: str) -> bool:
    """The Turkish İ has none, because the small letter i belongs to I."""
    small = capital.lower()
    return small.isalpha() and small != capital and small.upper() == capital


ALL_CAPITALS = list(filter(str.isupper, map(chr, CODE_POINTS)))
CAPITALS = [capital for capital in ALL_CAPITALS if has_its_own_small_letter(capital)]
SMALL_LETTERS = [capital.lower() for capital in CAPITALS]
IRREGULAR_LETTERS = ["ß", "ẞ", "ς"]  # Python writes ß as SS in uppercase, and ς is a final sigma
LETTERS = frozenset(CAPITALS + SMALL_LETTERS + IRREGULAR_LETTERS)


def uppercase(word: str) -> str:
    """Return the word in uppercase. The capital of ß is ẞ, so the length stays the same."""
    return word.replace("ß", "ẞ").upper()
