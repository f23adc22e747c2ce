"""The cases of the proof with their right marks. They never change, so they are computed once."""

import hashlib
import marshal
import math
import sys
from contextlib import suppress
from pathlib import Path

from dojo.proof import cases, rule
from dojo.support.errors import DojoError
from dojo.support.files import write_whole

Call = tuple[str, str, str]  # the hidden word, the guess and the marks; no guess starts a game
Case = tuple[Call, ...]  # calls with the same hidden word are one game
Table = tuple[list[int], list[Case]]  # the rank of each case by size, and the cases

CACHE = Path(__file__).with_name("__pycache__")
MOST_SPREAD = 20_000


def table_for(function: str) -> Table:
    """Return the cases in the order in which to try them. Like bytecode, the file is a cache."""
    sources = [Path(module.__file__ or "") for module in (cases, rule, sys.modules[__name__])]
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:12]
    file = CACHE / f"{function}.{sys.implementation.cache_tag}.{digest}.cases"
    with suppress(OSError, EOFError, ValueError):
        cached: Table = marshal.loads(file.read_bytes())
        return cached
    table = _computed(function)
    with suppress(DojoError):  # the folder is read-only, so the next run computes it again
        write_whole(file, marshal.dumps(table))
    return table


def _computed(function: str) -> Table:
    texts = cases.cases_for(function)
    ranks = spread(len(texts))
    words: dict[str, str] = {}  # an equal word is then stored once, which is quicker to load

    def call(text: str) -> Call:
        hidden, guess = cases.words_of(text)
        marks = rule.marks_by_rule(guess.upper(), hidden.upper())
        hidden, guess, marks = (words.setdefault(word, word) for word in (hidden, guess, marks))
        return hidden, guess, marks

    return ranks, [tuple(map(call, texts[rank].split())) for rank in ranks]


def spread(count: int) -> list[int]:
    """Return the numbers below `count`, so that those at the start lie evenly over the range.

    Slow code, which has time only for the first cases, then meets cases of every kind.
    """
    step = round(count * 0.618034)  # steps of the golden ratio leave the most even gaps
    while math.gcd(step, count) > 1:
        step += 1
    start = [number * step % count for number in range(min(count, MOST_SPREAD))]
    return start + sorted(set(range(count)).difference(start))  # in order, the rest runs faster
