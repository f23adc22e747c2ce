Feature: Check a guess
  A player guesses a hidden word of five letters. The result shows how close the guess
  came, with one character for each guessed letter. It is plain text, so the case of a
  letter stands in for Wordle's colour:

    a capital letter   in the right place       (green)
    a small letter     in the word, elsewhere   (yellow)
    a dot              anything else            (grey)

  Rule: A letter that is not in the word becomes a dot

    Scenario: The words share no letter
      Given the hidden word is "ALTEN"
      When I guess "spiro"
      Then the result is "....."

  Rule: A letter in the wrong place becomes a small letter

    Scenario: The T is in the word, but not at the end
      Given the hidden word is "ALTEN"
      When I guess "boost"
      Then the result is "....t"

  Rule: A letter in the right place becomes a capital

    Scenario: A and L are in place, E and T are elsewhere, R is not in the word
      Given the hidden word is "ALTEN"
      When I guess "alert"
      Then the result is "ALe.t"
