"""How a feature writes a value in plain words."""

import re

VALUE = r'".*"(?: repeated \d+ times)?|the number \d+'
INVISIBLE = {
    "[space]": " ",
    "[tab]": "\t",
    "[line end]": "\r\n",
    "[accent]": "\N{COMBINING ACUTE ACCENT}",
    "[byte-order mark]": "\N{BYTE ORDER MARK}",
}


def value(phrase):
    if phrase.startswith("the number "):
        return int(phrase.removeprefix("the number "))
    text, times = re.fullmatch(r'"(.*)"(?: repeated (\d+) times)?', phrase).groups()
    return spelt(text) * int(times or 1)


def word_list(text):
    return [spelt(word) for word in text.split(", ")] if text else []


def spelt(text):
    for name, character in INVISIBLE.items():
        text = text.replace(name, character)
    return text
