"""How a feature writes what cannot be seen."""

INVISIBLE = {
    "[space]": " ",
    "[tab]": "\t",
    "[line end]": "\r\n",
    "[accent]": "\N{COMBINING ACUTE ACCENT}",
}


def word_list(text: str) -> list[str]:
    return [spelt(word) for word in text.split(", ")] if text else []


def spelt(text: str) -> str:
    for name, character in INVISIBLE.items():
        text = text.replace(name, character)
    return text
