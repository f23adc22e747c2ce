"""Write the call on which the proof fails as a scenario, and several calls as a unit test."""

from pathlib import Path

from dojo.proof.table import Case
from dojo.spec.wording import results_of

FEATURE_FILE = Path("features/proof.feature")
TEST_FILE = Path("tests/test_proof.py")


def advice_to_paste(function: str, case: Case) -> str:
    """Return the advice, with a test that fails with the team's code and passes with right code."""
    if len(case) > 1:
        return to_paste(TEST_FILE, _unit_test(function, case), "import wordle_kata\n\n")
    [(hidden, guess, marks)] = case
    steps = [
        f'Given the hidden word is "{hidden}"',
        *_when_and_then(function, hidden, guess, marks),
    ]
    scenario = "\n    ".join([f"  Scenario: {function} {guess} against {hidden}", *steps])
    return to_paste(FEATURE_FILE, scenario, "Feature: What the proof found")


def to_paste(file: Path, text: str, first_lines: str = "") -> str:
    if file.exists():
        where = f"at the end of {file.as_posix()}"
    else:
        where = f"into a new file {file.as_posix()}"
        text = f"{first_lines}\n{text}".lstrip("\n")
    return f"Paste this {where}. Then fix the code.\n\n{text}"


def _when_and_then(function: str, hidden: str, guess: str, marks: str) -> list[str]:
    if function == "check":
        return [f'When I guess "{guess}"', f'Then the result is "{marks}"']
    if len(guess) != len(hidden):
        return [f'When I score "{guess}"', "Then it is refused"]
    rows = [("letter", "result"), *zip(guess.upper(), results_of(marks))]
    table = [f"  | {letter:<6} | {result:<9} |" for letter, result in rows]
    return [f'When I score "{guess}"', "Then the letters are scored:", *table]


def _unit_test(function: str, case: Case) -> str:
    hidden, guess, marks = case[-1]
    if function == "check":
        *lines, last = _calls_of_check(case)
        lines.append(f'assert {last} == "{marks}"')
    else:
        *lines, last = (f'wordle_kata.score(guess="{g}", hidden="{h}")' for h, g, _ in case)
        lines.append(f"scored = {last}")
        lines.append(f'assert [entry.letter for entry in scored] == list("{guess.upper()}")')
        lines.append(f"expected = {' '.join(results_of(marks))!r}.split()".replace("'", '"'))
        lines.append("assert [entry.result for entry in scored] == expected")
    name = f"test_{function}_{guess}_against_{hidden}_after_earlier_calls".lower()
    return "\n    ".join([f"def {name}():", *lines])


def _calls_of_check(case: Case) -> list[str]:
    games: dict[str, str] = {}
    lines = []
    for hidden, guess, _ in case:
        if hidden not in games:
            games[hidden] = f"game{len(games) + 1}"
            lines.append(f'{games[hidden]} = wordle_kata.Wordle("{hidden}")')
        if guess:
            lines.append(f'{games[hidden]}.check("{guess}")')
    return lines
