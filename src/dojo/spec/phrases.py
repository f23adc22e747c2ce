"""How a feature writes a value in plain words."""

VALUE = r'".*"(?: repeated \d+ times)?|the number \d+'
INVISIBLE = {
    "[space]": " ",
    "[tab]": "\t",
    "[line end]": "\r\n",
    "[accent]": "\N{COMBINING ACUTE ACCENT}",
    "[byte-order mark]": "\N{BYTE ORDER MARK}",
}


def value(phrase: str) -> str | int:
    if phrase.startswith("the number "):
        return int(phrase.removeprefix("the number "))
    text, _, repeated = phrase[1:].rpartition('"')
    return spelt(text) * (int(repeated.split()[1]) if repeated else 1)


def word_list(text: str) -> list[str]:
    return [spelt(word) for word in text.split(", ")] if text else []


def spelt(text: str) -> str:
    for name, character in INVISIBLE.items():
        text = text.replace(name, character)
    return text
