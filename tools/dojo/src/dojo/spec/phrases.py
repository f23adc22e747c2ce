"""What the steps of earlier starters import in order to read a value from a feature."""

from dojo.spec.wording import as_typed as spelt

__all__ = ["VALUE", "spelt", "value", "word_list"]

VALUE = r'".*"'


def value(quoted: str) -> str:
    return spelt(quoted[1:-1])


def word_list(text: str) -> list[str]:
    return spelt(text).split(", ") if text else []
