Feature: Tricky repeats
  Most wrong scorers get the brief's examples right, and go wrong only when a letter
  repeats in some other way. One idea settles every case: each hidden letter is a token
  that can be spent once. Letters in the right place spend theirs first, and what is left
  goes to the other letters from left to right.

  Rule: A surplus copy is a dot, although the word contains that letter
    Players often report this as a bug. It is a clue: it tells how many copies there are.

    Scenario Outline: The guess has more copies than the hidden word
      Given the hidden word is "<hidden>"
      When I guess "<guess>"
      Then the result is "<result>"

      Examples:
        | hidden | guess | result | because                                  |
        | ABIDE  | speed | ..e.d  | the only E goes to the E further left    |
        | MAXIM  | mamma | MAm..  | two Ms are hidden, so the third is a dot |

  Rule: A letter in the right place keeps its own copy
    It does not matter whether it comes before or after the other copies in the guess.

    Scenario Outline: The right place comes last, or has a twin in the hidden word
      Given the hidden word is "<hidden>"
      When I guess "<guess>"
      Then the result is "<result>"

      Examples:
        | hidden | guess | result | because                                         |
        | ABIDE  | erase | ..a.E  | the only E is saved for the E at the end        |
        | THOSE  | there | TH..E  | the middle E cannot take it from the last one   |
        | AWARD  | adore | Ad.R.  | a second hidden A does not make the A misplaced |

  Rule: A copy that the right places leave over is still to be found

    Scenario Outline: A letter is in the right place and hidden elsewhere too
      Given the hidden word is "<hidden>"
      When I guess "<guess>"
      Then the result is "<result>"

      Examples:
        | hidden | guess | result | because                                     |
        | SPEED  | siege | S.E.e  | one E is in place, and the other is found   |
        | SERVE  | seven | SEve.  | each E is judged by its own place           |
        | SERVE  | refer | rE.e.  | the E in place spends one copy, not two     |
        | GEESE  | eerie | eE..E  | two Es are in place, and the third is found |

  Rule: Every hidden copy can be found, however many there are

    Scenario: A letter is misplaced twice
      Given the hidden word is "LEAVE"
      When I guess "ender"
      Then the result is "e..e."

    Scenario: A letter is misplaced three times, and scoring follows the same rules
      Given the hidden word is "BANANA"
      When I score "ARARAT"
      Then the letters are scored:
        | letter | result    |
        | A      | misplaced |
        | R      | incorrect |
        | A      | misplaced |
        | R      | incorrect |
        | A      | misplaced |
        | T      | incorrect |

    Scenario: Scoring, too, saves a copy for the right place
      Given the hidden word is "THE"
      When I score "eye"
      Then the letters are scored:
        | letter | result    |
        | E      | incorrect |
        | Y      | incorrect |
        | E      | correct   |

  Rule: Spending a copy leaves nothing behind
    Some scorers cross a spent letter out with an X, or forget to restore it for the next guess.

    Scenario: An X is guessed after two copies have been spent
      Given the hidden word is "ALTEN"
      When I guess "latex"
      Then the result is "laTE."

    Scenario: The same guess, twice in one game
      Given the hidden word is "ALTEN"
      When I guess "alert"
      And I guess "alert"
      Then the result is "ALe.t"
