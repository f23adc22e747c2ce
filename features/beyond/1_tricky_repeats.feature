Feature: Tricky repeats
  Most wrong scorers get the brief's examples right, and go wrong only when a letter
  repeats in some other way. One idea settles every case: each hidden letter can be used
  once. Letters in the right place use theirs first, and what is left goes to the other
  letters from left to right.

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

  Rule: A letter in the right place uses its own copy, and no other

    Scenario Outline: One copy is in the right place, and another is not
      Given the hidden word is "<hidden>"
      When I guess "<guess>"
      Then the result is "<result>"

      Examples:
        | hidden | guess | result | because                                         |
        | ABIDE  | erase | ..a.E  | the only E is saved for the last place          |
        | THOSE  | there | TH..E  | the middle E cannot take it from the last one   |
        | AWARD  | adore | Ad.R.  | a second hidden A does not make the A misplaced |
        | SERVE  | seven | SEve.  | one E is in place, and the other is found       |
        | SERVE  | refer | rE.e.  | the E in place uses one copy, not two           |
        | GEESE  | eerie | eE..E  | two Es are in place, and the first is found     |

  Rule: Every hidden copy can be found, however many there are

    Scenario: A letter is misplaced three times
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

  Rule: A copy is used for one guess only, and leaves nothing behind

    Scenario: An X is not found where other letters were crossed out
      Given the hidden word is "ALTEN"
      When I guess "latex"
      Then the result is "laTE."

    Scenario: The second guess of a game finds the letters again
      Given the hidden word is "ALTEN"
      When I guess "alert"
      And I guess "alten"
      Then the result is "ALTEN"

    Scenario: Two games are played side by side
      Given the hidden word is "ALTEN"
      When another game starts with the hidden word "SIREN"
      And I guess "alert"
      Then the result is "ALe.t"
