"""What a When step tried, and the steps that expect it to be refused."""

import pytest
from pytest_bdd import parsers, then

from dojo.spec.comparison import MismatchError, described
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
        except ValueError as refusal:
            self._refusal = refusal

    def answer(self):
        if self._refusal is not None:
            raise self._refusal
        return self._answer

    def refusal(self):
        if self._refusal is None:
            raise self.mismatch("a refusal (ValueError)", described(self._answer))
        refusal, self._refusal = self._refusal, None
        return refusal

    def mismatch(self, expected, got):
        return MismatchError(**self.inputs, expected=expected, got=got)


@pytest.fixture
def attempt():
    return Attempt()


@then(parsers.re(r'it is refused(?:: "(?P<message>.*)")?'))
def is_refused(attempt, message):
    said = str(attempt.refusal())
    if message is not None and said != spelt(message):
        raise attempt.mismatch(message, said)
