"""How a feature file writes the characters that cannot be seen."""

CHARACTERS = {
    "[space]": " ",
    "[tab]": "\t",
    "[line end]": "\r\n",
    "[accent]": "\N{COMBINING ACUTE ACCENT}",
}


def as_typed(text):
    for name, character in CHARACTERS.items():
        text = text.replace(name, character)
    return text
