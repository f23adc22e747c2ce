Feature: Other alphabets
  The kata is played in many languages. A result needs just one thing of an alphabet:
  that each letter has a small form for "misplaced" and a capital for "correct".

  Here [accent] is an acute accent typed on its own, after its letter.

  Rule: Any alphabet with small and capital letters can be played

    Scenario Outline: Words beyond A to Z
      Given the hidden word is "<hidden>"
      When I guess "<guess>"
      Then the result is "<result>"

      Examples:
        | hidden | guess | result | because                                     |
        | CYKLA  | HALLÅ | .a.L.  | in Swedish, Å is a letter of its own        |
        | слово  | ВОЛОС | волос  | in Cyrillic too, misplaced is written small |

  Rule: An accent makes another letter, however it was typed
    Dropping accents would break Swedish, Finnish and Spanish, where they tell words apart.

    Scenario Outline: E is not É
      Given the hidden word is "<hidden>"
      When I guess "<guess>"
      Then the result is "<result>"

      Examples:
        | hidden        | guess         | result | because                            |
        | école         | ECOLE         | .COLE  | the last E takes the only plain E  |
        | école         | e[accent]cole | ÉCOLE  | E and its accent are one letter    |
        | e[accent]cole | école         | ÉCOLE  | and so they are in the hidden word |

    Scenario: The limit of 100 counts letters, not keystrokes
      Given the hidden word is "e[accent]" repeated 100 times
      When I score "é" repeated 100 times
      Then every letter is correct

  Rule: A letter stays one letter when its case changes
    German ß is often capitalised as SS, which would shift every letter after it. Greek
    writes its sigma as ς at the end of a word and as σ elsewhere.

    Scenario Outline: Sharp s and final sigma
      Given the hidden word is "<hidden>"
      When I guess "<guess>"
      Then the result is "<result>"

      Examples:
        | hidden | guess | result | because                      |
        | größe  | grüße | GR.ẞE  | the capital of ß is ẞ        |
        | GRÖẞE  | außen | ..ße.  | and the small form of ẞ is ß |
        | λόγος  | ΛΌΓΟΣ | ΛΌΓΟΣ  | ς has the capital Σ          |
        | σοφία  | λόγος | ...οσ  | ς and σ are the same letter  |

    Scenario: ß does not make four letters five
      Given the hidden word is "MASSE"
      When I guess "maße"
      Then it is refused as invalid: "The guess has length 4; expected 5."

  Rule: A letter without exactly one small and one capital form is refused
    The result could not tell "correct" from "misplaced", or would depend on the language.

    Scenario Outline: The refusal names the letter
      Given the hidden word is "<hidden>"
      When I guess "<guess>"
      Then it is refused as invalid: "The guess contains '<letter>'; expected letters with one small and one capital form."

      Examples:
        | hidden | guess      | letter | because                                 |
        | ALTEN  | さくらもち | さ     | Japanese has no letter case             |
        | bilgi  | BİLGİ      | İ      | its small form is i, which belongs to I |
        | KADIN  | kadın      | ı      | its capital is I, which belongs to i    |
        | FINAL  | ﬁnal       | ﬁ      | its capital would be two letters        |

    Scenario: A plain I always pairs with i
      Given the hidden word is "bilgi"
      When I guess "BILGI"
      Then the result is "BILGI"
