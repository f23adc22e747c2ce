Feature: Other alphabets
  Wordle is played in many languages. Any alphabet works if each letter has a lowercase
  form, which means "misplaced", and an uppercase form, which means "correct". The last rule
  explains why two Turkish letters are an exception.

  In these scenarios, [accent] is an acute accent that is typed separately, after its letter.

  Rule: Letters with accents and letters of other alphabets work like A to Z
    An accent is kept, because in Swedish, Finnish and Spanish it can make a different word.
    German ß is not written as SS in uppercase, because that would move every letter after it.

    Scenario Outline: Words beyond A to Z
      Given the hidden word is "<hidden>"
      When I guess "<guess>"
      Then the result is "<result>"

      Examples:
        | hidden | guess         | result | because                                       |
        | CYKLA  | HALLÅ         | .a.L.  | in Swedish, Å is a letter of its own          |
        | слово  | ВОЛОС         | волос  | in Cyrillic too, misplaced is in lowercase    |
        | école  | ECOLE         | .COLE  | E is not É, and the last E takes the plain E  |
        | école  | e[accent]cole | ÉCOLE  | E and its accent are one letter               |
        | größe  | grüße         | GR.ẞE  | the uppercase of ß is ẞ                       |
        | GRÖẞE  | außen         | ..ße.  | and the lowercase of ẞ is ß                   |
        | σοφία  | λόγος         | ...οσ  | Greek writes σ as ς at the end of a word      |
        | bilgi  | BILGI         | BILGI  | a plain I pairs with i, even in Turkish words |

    Scenario: ß counts as one letter, so this guess is too short
      Given the hidden word is "MASSE"
      When I guess "maße"
      Then it is refused: "The guess has length 4; expected 5."

  Rule: A letter without exactly one lowercase and one uppercase form is refused
    For such a letter, "correct" and "misplaced" would look the same, or would depend on the
    language. For example, Turkish pairs İ with i, and I with ı. Most other languages pair I
    with i, and so does this game. That leaves İ and ı without a partner.
    Greek σ is accepted. It is written ς at the end of a word, and the game reads that as σ.

    Scenario Outline: The refusal names the letter
      Given the hidden word is "<hidden>"
      When I guess "<guess>"
      Then it is refused: "The guess contains '<letter>'; expected letters with one small and one capital form."

      Examples:
        | hidden | guess      | letter | because                                 |
        | ALTEN  | さくらもち | さ     | Japanese has no letter case             |
        | bilgi  | BİLGİ      | İ      | its lowercase is i, which belongs to I  |
        | KADIN  | kadın      | ı      | its uppercase is I, which belongs to i  |
