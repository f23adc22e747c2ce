Feature: Score each letter
  A program that draws tiles should not have to decode text, so score returns a list. The
  list has a ScoredLetter for each guessed letter: that letter in uppercase, and its result.

      correct     in the right place
      misplaced   in the word, elsewhere
      incorrect   anything else

  score takes two words of the same length, which does not have to be five. A word may have
  only one letter. The case of the two words makes no difference, and neither does an
  earlier call.

  Rule: Each guessed letter is correct, misplaced or incorrect

    Scenario: All letters are correct
      Given the hidden word is "RONJA"
      When I score "RONJA"
      Then every letter is correct

    Scenario: All letters are incorrect
      Given the hidden word is "RONJA"
      When I score "SWEET"
      Then every letter is incorrect

    Scenario: All letters are misplaced
      Given the hidden word is "HEART"
      When I score "EARTH"
      Then every letter is misplaced

    Scenario: The words start alike and share nothing else
      Given the hidden word is "RONJA"
      When I score "ROLIG"
      Then the letters are scored:
        | letter | result    |
        | R      | correct   |
        | O      | correct   |
        | L      | incorrect |
        | I      | incorrect |
        | G      | incorrect |

    Scenario: A mix of the three results
      Given the hidden word is "ALTEN"
      When I score "ALERT"
      Then the letters are scored:
        | letter | result    |
        | A      | correct   |
        | L      | correct   |
        | E      | misplaced |
        | R      | incorrect |
        | T      | misplaced |

  Rule: A hidden letter matches at most one guessed letter
    The letters in the right place match first. Then the other letters are taken from left to
    right. Such a letter is misplaced if the hidden word still has a copy that is not matched.

    Scenario: A repeated letter finds only one copy
      Given the hidden word is "SIREN"
      When I score "SIEGE"
      Then the letters are scored:
        | letter | result    |
        | S      | correct   |
        | I      | correct   |
        | E      | misplaced |
        | G      | incorrect |
        | E      | incorrect |

  Rule: The two words must have the same number of letters
    Letters are compared place by place, so each place needs a letter from both words. To
    refuse two words of different lengths, score raises a ValueError.

    Scenario Outline: The guess is shorter or longer than the hidden word
      Given the hidden word is "RONJA"
      When I score "<guess>"
      Then it is refused

      Examples:
        | guess  |
        | ROLL   |
        | ROLIGT |
