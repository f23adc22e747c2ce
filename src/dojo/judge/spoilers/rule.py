"""The rule as a counting condition on each place. It uses up nothing, unlike a scorer."""


def marks_by_rule(guess: str, hidden: str) -> str:
    """Return the marks for two uppercase words.

    Look only at the places where the words differ. The n-th copy of a letter there in the guess
    is misplaced exactly if the hidden word has n or more copies there.
    """
    available = [other for letter, other in zip(guess, hidden) if letter != other]
    guessed = marks = ""
    for letter, other in zip(guess, hidden):
        if letter == other:
            marks += letter
        else:
            guessed += letter
            marks += letter.lower() if guessed.count(letter) <= available.count(letter) else "."
    return marks
