Feature: Tricky repeats
  Many wrong scorers pass the examples in brief/, and fail only when a letter repeats in
  another way. One idea settles every case: each hidden letter can be used only once. The
  guessed letters in the right place are matched first. Then the other guessed letters use
  the hidden letters that are left, from left to right.

  Rule: An extra copy is a dot, although the word contains that letter
    Players often report this as a bug. In fact the dot is a clue: it shows that the hidden
    word has no further copy of that letter.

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

  Rule: Matching a letter does not change the hidden word
    Some programs overwrite each matched letter of the hidden word with an X. A guessed X
    then matches by mistake, and a later guess no longer finds the letter.

    Scenario: An X is a dot, even after other letters have been matched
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
