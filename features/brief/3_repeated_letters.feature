Feature: Repeated letters
  Each letter of the hidden word matches at most one guessed letter. If the guess has more
  copies of a letter than the hidden word has, each extra copy becomes a dot, although the
  hidden word contains that letter.

  The guessed letters in the right place match first, wherever they stand in the word. The
  other guessed letters then match from left to right.

  Rule: The right place takes priority

    Scenario Outline: The hidden word has one copy of a letter, and the guess has two
      Given the hidden word is "<hidden>"
      When I guess "<guess>"
      Then the result is "<result>"

      Examples:
        | hidden | guess | result | because                                       |
        | ALTEN  | alarm | AL...  | the first A takes ALTEN's only A              |
        | SIREN  | AGREE | ..RE.  | the E in the right place takes SIREN's only E |

  Rule: A letter is lowercase only if the hidden word has a copy left

    Scenario Outline: A letter is guessed twice, and neither copy is in place
      Given the hidden word is "<hidden>"
      When I guess "<guess>"
      Then the result is "<result>"

      Examples:
        | hidden | guess | result | because               |
        | SIREN  | SIEGE | SIe..  | SIREN has no second E |
        | SIEGE  | JEWEL | .e.e.  | SIEGE has two Es      |
