Feature: What counts as a word
  If the input is not a word, any result would mislead the player. So such input is
  refused. The message says which of the two words was wrong, why, and what was expected.

  These scenarios write invisible characters in brackets: [space], [tab] and [line end].

  Rule: Space around a word is ignored
    Words that come from a prompt or a file often have space around them.

    Scenario: Both words arrive with space around them
      Given the hidden word is "[tab]ALTEN[space]"
      When I guess "[space]alert[line end]"
      Then the result is "ALe.t"

  Rule: A game is played with five letters
    Some versions of the kata cut or pad a guess, which lets ALTENS win against ALTEN.

    Scenario Outline: The guess has another length
      Given the hidden word is "ALTEN"
      When I guess "<guess>"
      Then it is refused: "The guess has length <length>; expected 5."

      Examples:
        | guess  | length |
        | ALTENS | 6      |
        | ALTE   | 4      |

    Scenario: A hidden word of another length is refused before any guess
      Given the hidden word is "PLANET"
      When I start a game
      Then it is refused: "The hidden word has length 6; expected 5."

  Rule: Scoring takes any two words of the same length

    Scenario: Words of three letters, with only the last letter in the right place
      Given the hidden word is "THE"
      When I score "eye"
      Then the letters are scored:
        | letter | result    |
        | E      | incorrect |
        | Y      | incorrect |
        | E      | correct   |

    Scenario: The hidden word sets the length
      Given the hidden word is "PLANET"
      When I score "plane"
      Then it is refused: "The guess has length 5; expected 6."

  Rule: A word has letters only
    A guessed dot would look the same as the dot in a result, and a digit has no uppercase.

    Scenario Outline: The guess holds something else
      Given the hidden word is "ALTEN"
      When I guess "<guess>"
      Then it is refused: "The guess contains '<character>'; expected letters with one small and one capital form."

      Examples:
        | guess | character | because                             |
        | al3rt | 3         | a digit                             |
        | al.rt | .         | punctuation                         |
        | al rt | [space]   | only space around a word is ignored |

    Scenario: The hidden word holds something else
      Given the hidden word is "R2D2"
      When I score "DROID"
      Then it is refused: "The hidden word contains '2'; expected letters with one small and one capital form."
