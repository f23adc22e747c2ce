Feature: Check a guess
  A player guesses a hidden word of five letters. The result shows how close the guess
  came, with one character for each guessed letter. It is plain text, so the case of a
  letter stands in for Wordle's colour:

      an uppercase letter   in the right place       (green)
      a lowercase letter    in the word, elsewhere   (yellow)
      a dot                 anything else            (grey)

  A player can make several guesses in one game. An earlier guess, or another game that is
  going on, must not change the result.

  A check must take less than 1 s, and should normally take less than 10 ms.

  Rule: A letter that is not in the word becomes a dot

    Scenario: The words share no letter
      Given the hidden word is "ALTEN"
      When I guess "spiro"
      Then the result is "....."

  Rule: A letter in the wrong place becomes lowercase

    Scenario: The T is in the word, but not at the end
      Given the hidden word is "ALTEN"
      When I guess "boost"
      Then the result is "....t"

  Rule: A letter in the right place becomes uppercase

    Scenario: A and L are in place, E and T are elsewhere, R is not in the word
      Given the hidden word is "ALTEN"
      When I guess "alert"
      Then the result is "ALe.t"
