Feature: Pick a word
  A game needs a hidden word. The picker takes a list of words, the length wanted, and
  whether a letter may repeat, and returns one of the fitting words at random. The
  scenarios pick many times: each word that they name must come up, and no other.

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
    A word that nearly fits would start a game that nobody asked for.

    Scenario: No word has the wanted length
      Given the words "cat, planet"
      When I pick a word of 5 letters, with repeats allowed
      Then it is refused

    Scenario: No word of the wanted length has distinct letters
      Given the words "cat, level, speed"
      When I pick a word of 5 letters, with repeats forbidden
      Then it is refused
