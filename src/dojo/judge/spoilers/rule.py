"""The rule as a counting condition on each place. It uses up nothing, unlike a scorer."""


def marks_by_rule(guess: str, hidden: str) -> str:
    """Return the marks for two uppercase words.

    Look only at the places where the words differ. The n-th copy of a letter there in the guess
    is misplaced exactly if the hidden word has n or more copies there.
    """
    differing = [place for place in range(len(guess)) if guess[place] != hidden[place]]
    guessed = [guess[place] for place in differing]
    available = [hidden[place] for place in differing]
    marks = list(guess)
    for index, (place, letter) in enumerate(zip(differing, guessed)):
        n = guessed[: index + 1].count(letter)
        marks[place] = letter.lower() if n <= available.count(letter) else "."
    return "".join(marks)
