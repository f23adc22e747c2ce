"""The text result of a check, read letter by letter."""


def results_of(marks: str) -> list[str]:
    return ["incorrect" if m == "." else "correct" if m.isupper() else "misplaced" for m in marks]
