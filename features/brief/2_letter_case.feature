Feature: Letter case
  In the result, uppercase and lowercase have a meaning. In the guess and the hidden word
  they have none, so nobody loses a game because of the caps lock key.

  Rule: The case of the guess and of the hidden word makes no difference

    Scenario Outline: The same two words, typed in different ways
      Given the hidden word is "<hidden>"
      When I guess "<guess>"
      Then the result is "<result>"

      Examples: The guess in uppercase, lowercase and mixed case
        | hidden | guess | result |
        | ALTEN  | ALERT | ALe.t  |
        | ALTEN  | alert | ALe.t  |
        | ALTEN  | aLeRt | ALe.t  |

      Examples: The hidden word in lowercase and mixed case
        | hidden | guess | result |
        | alten  | ALERT | ALe.t  |
        | AlTeN  | alert | ALe.t  |
