"""The rule that the proof checks. This is a spoiler for the kata."""


def marks_by_rule(guess: str, hidden: str) -> str:
    """Return the marks by a counting condition on each place. Unlike a scorer, it uses up nothing.

    Look only at the places where the words differ. The n-th copy of a letter there in the guess
    is misplaced exactly if the hidden word has n or more copies there.
    """
    available = [other for letter, other in zip(guess, hidden) if letter != other]
    guessed = ""
    marks = ""
    for letter, other in zip(guess, hidden):
        if letter == other:
            marks += letter
        elif letter not in available:
            marks += "."
        else:
            guessed += letter
            marks += letter.lower() if guessed.count(letter) <= available.count(letter) else "."
    return marks
