"""What a When step tried, and the steps that expect it to be refused."""

import reprlib

import pytest
from pytest_bdd import parsers, then

import wordle_kata
from dojo.spec.comparison import MismatchError
from dojo.spec.phrases import spelt


class Attempt:
    """Holds an answer or a refusal until a Then step says which of the two it wants."""

    def __init__(self):
        self.inputs = {}
        self._answer = self._refusal = None

    def make(self, call):
        self.answer()  # a refusal that no step expected must not be lost
        try:
            self._answer = call()
        except (ValueError, TypeError) as refusal:
            self._refusal = refusal

    def answer(self):
        if self._refusal is not None:
            raise self._refusal
        return self._answer

    def refusal(self, kind):
        if not isinstance(self._refusal, kind):
            raise self.mismatch(f"a refusal ({kind.__name__})", reprlib.repr(self.answer()))
        refusal, self._refusal = self._refusal, None
        return refusal

    def mismatch(self, expected, got):
        return MismatchError(**self.inputs, expected=expected, got=got)


@pytest.fixture
def attempt():
    return Attempt()


@then("it is refused")
def is_refused(attempt):
    attempt.refusal(ValueError)


@then(parsers.re(r'it is refused as (?P<why>invalid|no match|the wrong type): "(?P<message>.*)"'))
def is_refused_saying(attempt, why, message):
    kinds = {
        "invalid": wordle_kata.InvalidWordError,
        "no match": wordle_kata.NoMatchingWordError,
        "the wrong type": TypeError,
    }
    said = str(attempt.refusal(kinds[why]))
    if said != spelt(message):
        raise attempt.mismatch(message, said)
