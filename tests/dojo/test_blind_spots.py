"""Mistakes of the kinds that mutmut does not make. The features alone must notice each."""

import pytest

SLIPS = {
    "a guess spends copies for good": (
        "scorer",
        'return _marks(in_capitals(guess, "guess", length=5), self._hidden)',
        'marks = _marks(in_capitals(guess, "guess", length=5), self._hidden)\n'
        "        self._hidden = self._hidden[::-1]\n        return marks",
    ),
    "copies are never spent": ("scorer", 'unmatched = unmatched.replace(letter, "", 1)', "pass"),
    "at most two are found": (
        "scorer",
        "letter in unmatched:",
        "letter in unmatched and marks.count(letter.lower()) < 2:",
    ),
    "only five are scored": ("scorer", "in zip(guess, marks)", "in zip(guess[:5], marks)"),
    "letters come back small": ("scorer", "_scored_letter(letter,", "_scored_letter(mark,"),
    "results are swapped": ("scorer", "CORRECT, MISPLACED, INC", "MISPLACED, CORRECT, INC"),
    "a result is renamed": ("results", '"incorrect"', '"absent"'),
    "a refusal is no ValueError": (
        "errors",
        "MatchingWordError(ValueError",
        "MatchingWordError(OSError",
    ),
    "the limit is too low": ("words", "MAX_LETTERS = 100", "MAX_LETTERS = 99"),
    "the limit is too high": ("words", "MAX_LETTERS = 100", "MAX_LETTERS = 101"),
    "the limit counts keystrokes": ("words", "4 * (MAX_LETTERS + 1)", "MAX_LETTERS + 1"),
    "only spaces are stripped": ("words", "text.strip()[", "text.strip(' ')["),
    "only the end is stripped": ("words", "text.strip()[", "text.rstrip()["),
    "digits pass at once": ("words", "and text.isalpha()", "and text.isalnum()"),
    "digits pass later": ("words", "return text.isalpha()", "return text.isalnum()"),
    "symbols pass": ("words", "character.isalpha() and ", ""),
    "ligatures are taken apart": ("words", '"NFC"', '"NFKC"'),
    "capital sharp s is forgotten": ("words", '"ßẞς"', '"ßς"'),
    "final sigma is forgotten": ("words", '"ßẞς"', '"ßẞ"'),
    "entries keep their space": ("words", "entry.strip()", "entry"),
    "the last spelling wins": (
        "words",
        "spellings.setdefault(_capitals(word), spelling)",
        "spellings[_capitals(word)] = spelling",
    ),
    "anything of the length is picked": ("words", " and is_word(word):", ":"),
    "the list is read twice": (
        "words",
        "    for entry in entries:",
        "    any(entries)\n    for entry in entries:",
    ),
    "the list is sorted in place": (
        "picker",
        "    if not spellings:",
        "    getattr(words, 'sort', list)()\n    if not spellings:",
    ),
    "case hides a repeat": ("picker", "len(set(word))", "len(set(spellings[word]))"),
    "the first word always wins": ("picker", "sorted(candidates)", "sorted(candidates)[:1]"),
    "one word is favoured": ("picker", "sorted(candidates)", "sorted(candidates + candidates[:1])"),
    "the order matters": ("picker", "sorted(candidates)", "candidates"),
    "the seed is ignored": ("picker", "(rng or random)", "random"),
    "there is always a seed": ("picker", "(rng or random)", "(rng or random.Random(0))"),
}


@pytest.mark.parametrize(("module", "old", "new"), SLIPS.values(), ids=SLIPS.keys())
def test_the_features_notice(project, module, old, new):
    project.replace(f"src/wordle_kata/{module}.py", old, new)
    assert "\nNext: features/" in project.dojo("spec").stdout
