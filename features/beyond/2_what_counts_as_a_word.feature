Feature: What counts as a word
  A result for something that is no word would mislead, so it is refused. A refusal says
  which of the two words was wrong, how, and what was expected.

  What cannot be seen is written in brackets: [space], [tab], [line end].

  Rule: Space around a word is ignored
    Words come from prompts and files, which leave it there.

    Scenario Outline: A word arrives with space around it
      Given the hidden word is "<hidden>"
      When I guess "<guess>"
      Then the result is "ALe.t"

      Examples:
        | hidden            | guess               |
        | ALTEN             | aLeRt[line end]     |
        | [tab]ALTEN[space] | [space]alert[space] |

  Rule: A game is played with five letters
    Some versions of the kata cut or pad a guess, which lets ALTENS win against ALTEN.

    Scenario Outline: The guess has another length
      Given the hidden word is "ALTEN"
      When I guess "<guess>"
      Then it is refused as invalid: "<message>"

      Examples:
        | guess  | message                             |
        | ALTENS | The guess has length 6; expected 5. |
        | ALTE   | The guess has length 4; expected 5. |
        |        | The guess has length 0; expected 5. |

    Scenario: A hidden word of another length is refused before any guess
      Given the hidden word is "PLANET"
      When I start a game
      Then it is refused as invalid: "The hidden word has length 6; expected 5."

  Rule: Scoring takes any two words of one length, from 1 to 100 letters
    No dictionary word is longer. A refusal never repeats the word, which may be huge.

    Scenario Outline: The shortest and the longest word
      Given the hidden word is <word>
      When I score <word>
      Then every letter is correct

      Examples:
        | word                   |
        | "a"                    |
        | "a" repeated 100 times |

    Scenario Outline: A length that cannot be scored
      Given the hidden word is <hidden>
      When I score <guess>
      Then it is refused as invalid: "<message>"

      Examples:
        | hidden                 | guess                      | message                                                 |
        | "PLANET"               | "plane"                    | The guess has length 5; expected 6.                     |
        | "[space]"              | ""                         | The hidden word has length 0; expected 1 to 100.        |
        | "a" repeated 101 times | "a" repeated 101 times     | The hidden word has length over 100; expected 1 to 100. |
        | "PLANET"               | "é" repeated 1000000 times | The guess has length over 100; expected 6.              |
        | "PLANET"               | "a" repeated 100 times     | The guess has length 100; expected 6.                   |

  Rule: A word has letters only
    A dot in a guess could not be told from a dot in the result, and a digit has no capital.

    Scenario Outline: The guess holds something else
      Given the hidden word is "ALTEN"
      When I guess "<guess>"
      Then it is refused as invalid: "The guess contains '<character>'; expected letters with one small and one capital form."

      Examples:
        | guess | character | because                             |
        | al3rt | 3         | a digit                             |
        | al.rt | .         | punctuation                         |
        | al rt | [space]   | only space around a word is ignored |
        | ⓐlert | ⓐ         | a symbol, though it has a capital   |

    Scenario: The hidden word holds something else
      Given the hidden word is "R2D2"
      When I score "DROID"
      Then it is refused as invalid: "The hidden word contains '2'; expected letters with one small and one capital form."

  Rule: A word is text
    Anything else is a slip in the calling program, not the player's, so it is another
    kind of refusal.

    Scenario Outline: A number is given for a word
      Given the hidden word is <hidden>
      When I guess <guess>
      Then it is refused as the wrong type: "<message>"

      Examples:
        | hidden           | guess            | message                                        |
        | "ALTEN"          | the number 12345 | The guess is of type int; expected text.       |
        | the number 12345 | "alert"          | The hidden word is of type int; expected text. |
