Feature: A fair pick
  A player should not be able to predict the hidden word. But two players may want to play
  with the same word. For that they share a seed, which is a number that makes a random
  choice repeatable.

  In these scenarios, [accent] is an acute accent that is typed separately, after its letter.

  Rule: Every fitting word has the same chance

    Scenario: A word's place in the list gives it no advantage
      Given the words "crane, cat, dog, owl, level, speed"
      When I pick a word 1200 times
      Then "crane, level, speed" come up about equally often

    Scenario: A word counts once, even if the list repeats it in uppercase or with a separate accent
      Given the words "école, crane, ÉCOLE, école, e[accent]cole"
      When I pick a word 800 times
      Then "école, crane" come up about equally often

  Rule: A seed makes the pick repeatable

    Scenario: The same seed and list give the same word
      Given the words "crane, level, speed, abide"
      When I pick a word 40 times with one seed
      Then it is the same word every time

  Rule: Unless told otherwise, the picker suits a game of Wordle

    Scenario: Five letters, with repeats allowed
      Given the words "bird, level, planet"
      When I pick a word
      Then the word is "level"

  Rule: A refusal says why no word fits

    Scenario Outline: Nothing fits
      Given the words "<words>"
      When I pick a word of <length> letters, with repeats forbidden
      Then it is refused: "<message>"

      Examples:
        | words       | length | message                                              |
        | cat, planet | 5      | The list has no word of length 5.                    |
        | cat, book   | 4      | Every word of length 4 in the list repeats a letter. |
