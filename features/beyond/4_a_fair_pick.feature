Feature: A fair pick
  A player should not be able to foresee the hidden word, and a tester should be able to
  repeat it. A seed is a number that fixes the outcome of chance.

  Rule: Every fitting word has the same chance

    Scenario: A word's place in the list gives it no advantage
      Given the words "crane, cat, dog, owl, level, speed"
      When I pick a word
      Then "crane, level, speed" come up about equally often

    Scenario: A word listed twice counts once, whatever its case or typing
      Given the words "école, crane, ÉCOLE, école, e[accent]cole"
      When I pick a word
      Then "école, crane" come up about equally often

  Rule: A seed makes the pick repeatable

    Scenario: The same seed and words, in whatever order, give the same word
      Given the words "crane, level, speed, abide"
      And the list is turned back to front between picks
      When I pick a word
      Then the same seed gives the same word every time

    Scenario: Without a seed, it is left to chance
      Given the words "crane, level"
      When I pick a word
      Then with no seed, the word is any of "crane, level"

  Rule: Unless told otherwise, the picker suits a game of Wordle

    Scenario: Five letters, with repeats allowed
      Given the words "bird, level, planet"
      When I pick a word
      Then the word is "level"

  Rule: A refusal says which condition nothing met
    Then the caller knows whether to change the length, the repeats or the list.

    Scenario Outline: Nothing fits
      Given the words "<words>"
      When I pick a word of <length> letters, with repeats forbidden
      Then it is refused as no match: "<message>"

      Examples:
        | words       | length | message                                              |
        | cat, planet | 5      | The list has no word of length 5.                    |
        |             | 5      | The list has no word of length 5.                    |
        | cat, , 123  | 0      | The list has no word of length 0.                    |
        | cat, book   | 4      | Every word of length 4 in the list repeats a letter. |
