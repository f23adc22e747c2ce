"""make kata TEAM=file takes names, addresses, crews and minutes from the file, and nothing else."""

from unicodedata import normalize

import pytest

from dojo.starter.sign_up import read_sign_up
from dojo.support.errors import DojoError

ANN = "Ann One <ann@example.test>"


@pytest.fixture
def read(tmp_path):
    def read(content, name="signup.csv"):
        (tmp_path / name).write_text(content, "utf-8")
        return read_sign_up(tmp_path / name)

    return read


def people_of(roster):
    return [person.as_in_the_roster for person in roster.people]


SHEETS_OF_ANN = {
    "private columns": 'Name,Email,Phone,Diet\nAnn One,ann@example.test,555 0100,"nuts;\neggs"',
    "a manager": "Name,Manager email,Email\nAnn One,boss@example.test,ann@example.test",
    "two addresses": 'Name,E-mail\nAnn One,"ann@example.test, boss@example.test"',
    "a whole name and its halves": (
        "Name,First Name,Last Name,Email\nAnn One,Ann,One,ann@example.test"
    ),
    "two whole names": "Your name,Full name,Your email\nAnn One,ONE ann,ann@example.test",
    "a full name and a half": "First name,Full name,Email\nAnn,Ann One,ann@example.test",
    "a short name and a name": "Your name,Name,Email\nann,Ann One,ann@example.test",
    "halves": "last_name,first_name,email_address\nOne,Ann,ann@example.test",
    "Name is the last name": "Nom;Prénom;Courriel\nOne;Ann;ann@example.test",
    "Name is the first name": "Name,Surname,Work email\nAnn,One,ann@example.test",
    "an anonymous form": (
        "ID,Email,Name,What is your name?,Email address *\n1,anonymous,,Ann One,ann@example.test"
    ),
    "a semicolon in a title": 'Name,Email,"Diet (vegan; halal)"\nAnn One,ann@example.test,vegan',
    "a comma in a title": "Diet, allergies;Name;Email\nnuts, eggs;Ann One;ann@example.test",
    "a line end in a title": '"Diet\n(optional)",Name,Email\nvegan,Ann One,ann@example.test',
    "tabs": "Vorname\tNachname\tE-Mail-Adresse\nAnn\tOne\tann@example.test",
    "a title above": "Anmälan;;\nTelefon;E-post;Namn\n555 0100;ann@example.test;Ann One\n;;\n",
    "numbered rows": "#,Name,Email\n#1,Ann One,ann@example.test\n#2,,",
    "a seat": "#Our list, by name\nSeat,Name,Email\n#A1,Ann One,ann@example.test",
    "spaces that do not break": "Ann\N{NO-BREAK SPACE}One <ann@example.test>",
    "a whole line in quotes": f'"{ANN}"',
    "comments": "# phone, name\nName,Email\n# Bo, Cy, or Dee\nAnn One # late,ann@example.test",
    "quotes in comments": '# us,"open\nName,Email (work)\n# a,"b" c\nAnn One,ann@example.test',
    "a # in a cell": 'Name,Notes,Email\nAnn One,"first\n# second",ann@example.test',
    "an event": "Attendee first name,Attendee last name,Attendee email\nAnn,One,ann@example.test",
    "a question": "What's your name?,E-mail (optional)\nAnn One,ann@example.test",
    "both names in Swedish": "För- och efternamn;E-post\nAnn One;ann@example.test",
    "the header again": "Name,Email\nName,Email\nAnn One,ann@example.test",
    "one column": f"Name\n{ANN}",
    "no header": "# name, email\n1. Ann One (ann@example.test)  # 555 0100",
    "no header, and cells": '"Ann One";"ann@example.test";\n;;',
    "no header, and spaces": "Ann One      ann@example.test",
}


@pytest.mark.parametrize("sheet", SHEETS_OF_ANN.values(), ids=SHEETS_OF_ANN)
def test_a_sheet_gives_the_name_and_the_address(read, sheet):
    assert people_of(read(sheet)) == [ANN]


@pytest.mark.parametrize(
    "name",
    [
        *["Jean-Luc O'Test", "Zoe\u0308-Ann D\u2019Test Jr.", 'Robert "Bob" Test', "ann_one 42"],
        *["राम-कुमार", "علی\u200cقلی", "ジョン・テスト", "Gal·la", "Ann “Ace” One"],
    ],
)
def test_a_name_may_be_in_any_script(read, name):
    assert people_of(read(name)) == people_of(read(f"Name\n{name}")) == [normalize("NFC", name)]


@pytest.mark.parametrize("name", ["One, Ann", '"One, Ann"', '"van One, Ann"'])
def test_a_name_may_have_a_comma_as_mail_programs_write_it(read, name):
    [person] = read(f"{name} <ann@example.test>;").people
    assert person.name == name.strip('"')


def test_an_address_in_any_other_column_is_left_out(read):
    sheet = 'Name,Manager email,Email\n"One, Ann",boss@example.test,ask carer@example.test\nBo'
    assert people_of(read(sheet)) == ["One, Ann", "Bo"]


def test_a_second_column_of_the_same_title_does_not_fill_a_gap_in_the_first(read):
    sheet = "Name,Email,Name,Email\nBo,,,boss@example.test\nAnn One,ann@example.test,,"
    assert people_of(read(sheet)) == ["Bo", ANN]
    assert people_of(read("Name,Email,Contact,Email\nBo,,Mum,mum@example.test")) == ["Bo"]


def test_the_rows_that_give_nobody_are_named(read):
    roster = read("Dee\nName,Your name\nCy,Cy\n,Bo")
    assert people_of(roster) == ["Cy"]
    assert roster.remarks == [
        "These lines of signup.csv are above the header or have no name, so they are skipped: 1, 4"
    ]


@pytest.mark.parametrize(
    "sheet",
    [
        "minutes: 7\nCy\n[left]\nAnn",
        "minutes: 7,\nPhone,Name\n555 0100,Cy\n[left],\n555 0101,Ann",
        "Name;Full name\nminutes: 7;\n;Cy\n[left];\n;Ann",
    ],
)
def test_crews_and_minutes_are_read(read, sheet):
    roster = read(sheet)
    assert (people_of(roster), roster.minutes) == (["Cy", "Ann"], 7)
    assert roster.crews == {"left": roster.people[1:]}


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("Who, Diet\nAnn, vegan", ":1  .* has ','"),
        ("Ann One, vegan <ann@example.test>", ":1  .* has ','"),
        ("Ann, vegan, ann@example.test", ":1  .* has ','"),
        ('"Ann One, nut allergy"', ":1  .* has ','"),
        ('"Ann","vegan"', ":1  .* has ','"),
        ("Ann\nann@example.test,vegan", ":2  .* text after the address"),
        (f"{ANN} vegan", ":1  .* text after the address"),
        (f"Name\n{ANN} vegan", ":2  .* text after the address"),
        ("Ann ann@example.test|vegan", ":1  .* text after the address"),
        ("Ann ann@example.test/5550100", ":1  .* text after the address"),
        ("Ann vegan:ann@example.test", ":1  .* has ':'"),
        ("Ann\t555\tann@example.test", ":1  .* has a tab"),
        ("Ann One (nut allergy)", r":1  .* has '\('"),
        ("Name,Email\nAnn One (nut allergy),ann@example.test", r":2  .* has '\('"),
        ("Ann One — on leave", ":1  .* has '—'"),
        ("Ann - vegan", ":1  .* has '-'"),
        ("Ann -vegan", ":1  .* has '-'"),
        ("Ann / vegan", ":1  .* has '/'"),
        ("Ann 🥜", ":1  .* has '🥜'"),
        ("Name,Email\nAnn,\nNote: Ann is vegan,", ":3  .* has ':'"),
        ("Ann;vegan", ":1  .* has ';'"),
        ("| Name | Diet |\n| Ann | vegan |", r":1  .* has '\|'"),
        ("Ann One   vegan", ":1  .* has three spaces in a row"),
        ("Ann One 5 5 5", ":1  .* has three digits"),
        ("Name,Diet\nAnn 555 0100,vegan", ":2  .* has three digits"),
        ('Name,Diet\n"Ann\nBo",vegan', ":2  .* has a line end"),
        ('Name,Diet\nAnn,"vegan\nBo,halal', ":2  A quote in this row is not closed"),
        ('Name,Diet\nAnn,"vegan\nBo,"halal"', ":2  A quote in this row is not closed"),
        ('"Ann\nBo', ":1  .* has a quote that is not closed"),
        ("Name\nOne, Ann", ":2  This row has more cells than the header"),
        ("Diet,Name,Notes\nnuts, eggs,Ann,", ":2  This row has more cells than the header"),
        ("Name,Diet\nAnn,vegan\n\nDiet,Name\nhalal,Bo", ":4  This is a second header"),
        (
            "First name,Last name,Contact,Name\nAnn,One,mother,Mary One",
            ":2  The columns 'Name' and 'First name' with 'Last name' give two different names",
        ),
        ("Us,,Contact\nFull name,Diet,Name\nAnn One,vegan,Di Four", ":3  .* two different names"),
        ("Name,Contact,Your name\nAnn One,mother,Mary One", ":2  .* two different names"),
        ("Name,Contact,Name\nAnn One,,\nBo Two,mother,Di Two", ":3  .* two different names"),
        ("Prénom;Nom;Prénom;Nom\nAnn;One;Mary;One", ":2  .* two different names"),
        ('Name,Email,Diet\nAnn,,"a\nb"\n,bo@example.test,', ":4  Write a name"),
    ],
)
def test_what_may_be_private_or_may_get_lost_is_refused(read, sheet, cause):
    with pytest.raises(DojoError, match=cause):
        read(sheet)


def test_a_workbook_is_refused_with_the_way_out(read):
    with pytest.raises(DojoError, match="Save it as CSV"):
        read("PK", "names.XLSX")
