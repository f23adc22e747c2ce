"""The two refusals. Both are ValueErrors."""


class InvalidWordError(ValueError):
    """A guess or a hidden word is not a word, or has the wrong number of letters."""


class NoMatchingWordError(ValueError):
    """No word in a list fits what was asked for."""
