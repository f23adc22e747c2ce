Feature: Untidy word lists
  Real lists hold headings, possessives, names and stray space. The picker takes a list as
  it is, and what it returns can always be played.

  Rule: Letters are counted and compared as in a game

    Scenario Outline: What looks like a fit may not be one
      Given the words "<words>"
      When I pick a word of 5 letters, with repeats forbidden
      Then the word is any of "<candidates>"

      Examples:
        | words                       | candidates    | because                              |
        | ABC's, al3rt, , crane       | crane         | what is not a word is skipped        |
        | Aaron, crane                | crane         | A and a are the same letter          |
        | σοφός, crane                | crane         | so are σ and ς, though far apart     |
        | élève, école                | élève, école  | É, È and E are three letters         |
        | maße, größe                 | größe         | ß is one letter                      |
        | e[accent]cole, cafe[accent] | e[accent]cole | an accent is not a letter of its own |

  Rule: The word comes back as the list first spells it, without the space around it
    Names are candidates like any other: German nouns and uppercase lists look the same.

    Scenario Outline: The spelling is kept
      Given the words "<words>"
      When I pick a word
      Then the word is "<word>"

      Examples:
        | words                  | word  | because                             |
        | Paris, PARIS, paris    | Paris | the first spelling is kept          |
        | [space]crane[line end] | crane | a line of a file keeps its line end |
