Feature: Untidy word lists
  Real lists hold headings, possessives, names and stray space. The picker takes a list as
  it is, and what it returns can always be played.

  Rule: An entry that is no word is passed over

    Scenario: Five characters are not always five letters
      Given the words "ABC's, *****, , al3rt, # top, さくらもち, BİLGİ, crane"
      When I pick a word of 5 letters
      Then the word is "crane"

    Scenario: More than 100 letters are no word
      Given the words "crane"
      And the list also holds "a" repeated 101 times
      When I pick a word of 101 letters
      Then it is refused as no match: "The list has no word of length 101."

  Rule: Letters are counted and compared as in a game

    Scenario Outline: What looks like a fit may not be one
      Given the words "<words>"
      When I pick a word of 5 letters, with repeats forbidden
      Then the word is any of "<candidates>"

      Examples:
        | words                       | candidates    | because                           |
        | Aaron, crane                | crane         | A and a are the same letter       |
        | σοφός, crane                | crane         | so are σ and ς                    |
        | élève, école                | élève, école  | É, È and E are three letters      |
        | maße, größe                 | größe         | ß is one letter                   |
        | e[accent]cole, cafe[accent] | e[accent]cole | an accent is no letter of its own |

  Rule: The word comes back as the list first spells it, without the space around it
    Names are candidates like any other: German nouns and lists in capitals look the same.

    Scenario Outline: The spelling is kept
      Given the words "<words>"
      When I pick a word
      Then the word is "<word>"

      Examples:
        | words                            | word  | because                                  |
        | Paris, PARIS, paris              | Paris | the first spelling is kept               |
        | [space]crane[line end]           | crane | a line of a file keeps its line end      |
        | [byte-order mark]crane[line end] | crane | some editors start a file with this mark |

  Rule: The list is only read

    Scenario: Picking leaves the list as it was
      Given the words "speed, cat, crane, Crane, abide"
      When I pick a word of 5 letters, with repeats forbidden
      Then the list is still "speed, cat, crane, Crane, abide"

    Scenario: One reading is enough
      Given the words "crane, level, abide"
      And the list can be read only once, like an open file
      When I pick a word of 5 letters, with repeats forbidden
      Then the word is any of "crane, abide"

  Rule: A list holds text, and a length is a number
    Anything else is a slip in the calling program, and passing over it would hide that.

    Scenario: A number among the words
      Given the words "crane"
      And the list also holds the number 12345
      When I pick a word
      Then it is refused as the wrong type: "An entry of the list is of type int; expected text."

    Scenario: One text in place of a list, which would be read letter by letter
      Given "crane" in place of a list
      When I pick a word of 1 letter
      Then it is refused as the wrong type: "The words are one text; expected a list of words."

    Scenario: A length given as text
      Given the words "crane"
      When I pick a word of "5" letters
      Then it is refused as the wrong type: "The length is of type str; expected a whole number."
