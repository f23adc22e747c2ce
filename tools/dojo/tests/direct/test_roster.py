import pytest

from dojo.support.errors import DojoError
from dojo.team.roster import read_roster


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "team.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_roster(path)

    return read


@pytest.mark.parametrize(
    "content",
    [
        "Zoë Test <zoe@example.test>\n",
        "Zoë Test, zoe@example.test",
        "Zoë Test\tzoe@example.test",
        "  Zoe\u0308   Test < zoe@example.test >  # drives first",
        '"Zoë Test";"zoe@example.test"\n;\n',
        "name,email\nZoë Test,zoe@example.test",
        "sep=;\nEmail;Name\nzoe@example.test;Zoë Test",
        "Team 1\nname,email\nZoë Test,zoe@example.test,drives first",
        "Our team;;\nRole;E-mail;Name\ntester;zoe@example.test;Zoë Test",
        "Nom;Email\nZoë Test;zoe@example.test",
        "Nom, Courriel\n\nZoë Test, zoe@example.test",
        "Nom, Adresse\nZoë Test, zoe@example.test",
        "Nom;Email\n[left]\nZoë Test;zoe@example.test",
        "Notre équipe\nNom;Courriel;Rôle\nZoë Test;zoe@example.test;pilote",
        "Namn;Mejl;Roll\nZoë Test;zoe@example.test;förare",
        "Vårt lag\nNamn;E-postadress;Roll\nZoë Test;zoe@example.test;förare",
        "Sähköposti,Nimi\nzoe@example.test,Zoë Test",
        "名前\tメール\nZoë Test\tzoe@example.test",
        "1. Zoë Test (zoe@example.test)",
        "\ufeff# our team\r\n\r\nZoë Test <zoe@example.test>\r\n",
        "Zoë Test <zoe@example.test>\r\n".encode("utf-16"),
    ],
)
def test_a_line_is_taken_as_people_type_it(read, content):
    assert [person.contact for person in read(content).people] == ["Zoë Test <zoe@example.test>"]


def test_a_name_alone_gets_a_fixed_address(read):
    # Histories hold this address, so it may never change.
    assert read("Cy").people[0].address == "3d30f595@kata.invalid"


def test_a_turn_lasts_five_minutes_unless_set(read):
    assert (read("Cy").minutes, read("Minutes = 7\nCy").minutes) == (5, 7)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Cy\ncy", ":2  This looks like Cy again"),
        ("a@example.test", ":1  Write a name"),
        ("Cy <cy", ":1  A name cannot contain '<'"),
        ("Ann <b>", ":1  A name cannot contain '<'. Remove it"),
        ("Ann, Bo, Cy", ":1  .*one person on it"),
        ("Test;Zoë;zoe@example.test;tester", ":1  .*several people or too many columns"),
        ("First name;Last name;Email\nAnn;One;ann@example.test", ":2  .*two columns beside"),
        ("First name,Last name,Email\nAnn,One,ann@example.test", ":2  .*two columns beside"),
        ("Cy\nminutes: soon", ":2  .*whole number of minutes"),
        ("[left pair]\nCy", ":1  A crew's name must be one word"),
        ("[a]\nCy\n[A]\nDee", ":3  There is a crew"),
        ("[a]\n[b]\nCy", r"\[a\] has nobody"),
        ("[a]\nCy\nCy", ":3  This looks like Cy again"),
        ("minutes: 0", ":1  .*whole number of minutes"),
        ("Cy\nZoë".encode("latin-1"), ":2  .*Save the file as UTF-8"),
    ],
)
def test_a_faulty_line_is_named(read, content, cause):
    with pytest.raises(DojoError, match=cause):
        read(content)


def test_a_driver_is_found_by_any_name_that_is_theirs_alone(read):
    roster = read("Ann Test <a@example.test>\nBo Test")
    assert {roster.find(typed).name for typed in ("ann", "ANN TEST", "a@example.test")} == {
        "Ann Test"
    }
    with pytest.raises(DojoError, match="matches Ann Test, Bo Test"):
        roster.find("test")
    with pytest.raises(DojoError, match="is not in team"):
        roster.find("Cy")


@pytest.mark.parametrize("name", ['Robert "Bob"', '"Ace" Kim', "O'Test", "'Ace' Kim"])
def test_quotes_in_a_name_stay_as_typed(read, name):
    assert [p.name for p in read(f"{name}\n[a]\n{name} <a@example.test>").people] == [name]


def test_a_person_may_be_in_several_crews_or_in_none(read):
    roster = read("Cy\n[left]\nAnn\nBo\n\n[ Picker ]\nAnn <ann@example.test>")
    cy, ann, bo = roster.people
    assert (cy.name, ann.address) == ("Cy", "ann@example.test")
    assert roster.crews == {"left": [ann, bo], "Picker": [ann]}


@pytest.mark.parametrize(
    ("branch", "crew"),
    [
        ("LEFT", "left"),
        ("mob/left", "left"),
        ("mob/main-left", "left"),
        ("mob/left-spike", "left"),
        ("mob/main-far-left", "far-left"),
        ("main-left", ""),
        ("mob/main", ""),
    ],
)
def test_a_branch_belongs_to_the_crew_that_it_is_named_after(read, branch, crew):
    assert read("[left]\nAnn\n[far-left]\nBo").crew_on(branch) == crew


@pytest.mark.parametrize("first", ["Test, Ismail", "Ann Test", "Ann Test;", "[left]\nAnn"])
def test_a_name_above_the_first_address_is_not_a_header(read, first):
    assert len(read(f"{first}\nBo Test, bo@example.test").people) == 2


def test_a_header_may_stand_above_someone_with_no_address(read):
    assert [p.name for p in read("Nom;Email\nAda;\nBo;bo@example.test").people] == ["Ada", "Bo"]


@pytest.mark.parametrize(
    ("above", "skipped"),
    [
        ("Smith,Ann", ["1  'Smith,Ann' looks like a header"]),
        ("Mail,Ann", ["1  'Mail,Ann' looks like a header"]),
        ("Ann\nname,email", ["1  'Ann' looks like a title"]),
        ("Name", ["1  'Name' looks like a header"]),
        ("Nom,Courriel", []),
        ("sep=,\n\nname,email", []),
        ("# Smith,Ann", []),
    ],
)
def test_a_skipped_line_that_could_be_a_person_is_named(read, above, skipped):
    roster = read(f"{above}\nBo Two,bo@example.test")
    assert [person.name for person in roster.people] == ["Bo Two"]
    assert [r.partition("team.txt:")[2].partition(", so")[0] for r in roster.remarks] == skipped


def test_a_skipped_person_is_read_when_written_as_the_message_says(read):
    roster = read("Smith,Ann <ann@example.test>\nBo Two,bo@example.test")
    assert ([person.name for person in roster.people], roster.remarks) == (
        ["Smith,Ann", "Bo Two"],
        [],
    )


def test_first_and_last_names_between_tabs_are_one_name(read):
    assert read("First\tLast\tEmail\nAnn\tOne\ta@example.test").people[0].name == "Ann One"


def test_below_a_header_a_name_with_a_comma_and_no_address_is_still_a_name(read):
    assert read("name,email\nBo,bo@example.test\nDoe,Jo").people[1].name == "Doe,Jo"


def test_the_header_of_a_single_column_is_skipped_with_a_message(read):
    roster = read("Name\nAda\n[names]\nBen")
    assert [person.name for person in roster.people] == ["Ada", "Ben"]
    assert [remark.partition(", so")[0] for remark in roster.remarks] == [
        "team.txt:1  'Name' looks like a header"
    ]
