Feature: Pick a word
  A game needs a hidden word. The picker gets a list of words, a length, and whether a letter
  may repeat. It returns one of the words that fit, at random, and spelt as in the list.
  Every word that fits can be picked, however long the list is.

  The picker makes its choice with rng, a source of random numbers that the caller may pass.
  So the same seed gives the same word, in every run of the program. Without rng, the word
  varies from call to call.

  The step "the word is any of" tests the random choice by picking many times. Each word that
  the step names must be picked at least once, and no other word may be picked.

  Rule: Any word that fits can be picked

    Scenario: With repeats allowed, a word of the wanted length comes back
      Given the words "cat, crane, level, planet"
      When I pick a word of 5 letters, with repeats allowed
      Then the word is any of "crane, level"

    Scenario: With repeats forbidden, only words of distinct letters are candidates
      Given the words "bird, book, crane, fish, that"
      When I pick a word of 4 letters, with repeats forbidden
      Then the word is any of "bird, fish"

  Rule: It is an error when no word fits
    The picker must not return a word that only nearly fits. It refuses by raising a
    ValueError, also if the list is empty.

    Scenario: No word has the wanted length
      Given the words "cat, planet"
      When I pick a word of 5 letters, with repeats allowed
      Then it is refused

    Scenario: No word of the wanted length has distinct letters
      Given the words "cat, level, speed"
      When I pick a word of 5 letters, with repeats forbidden
      Then it is refused
