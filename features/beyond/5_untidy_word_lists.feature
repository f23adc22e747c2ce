Feature: Untidy word lists
  Real word lists contain headings, apostrophes, names and stray spaces. The picker accepts
  such a list, and returns only a word that a game would accept.

  These scenarios write invisible characters in brackets: [space] and [line end]. [accent] is
  an acute accent that is typed separately, after its letter.

  Rule: Letters are counted and compared as in a game
    For example, σ and ς are two forms of one Greek letter, so σοφός repeats a letter.

    Scenario Outline: Only some of the entries fit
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
    A name can be picked too. Its uppercase first letter proves nothing, because every German
    noun has one. A word that was read from a file may still have its line end, which the
    picker removes too.

    Scenario Outline: The spelling is kept
      Given the words "<words>"
      When I pick a word
      Then the word is "<word>"

      Examples:
        | words                  | word  | because                             |
        | Paris, PARIS, paris    | Paris | the first spelling is kept          |
        | [space]crane[line end] | crane | a line of a file keeps its line end |
