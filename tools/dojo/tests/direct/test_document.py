"""make team writes the drawing into the team's document, and replaces only what it wrote."""

import errno
import shutil
import sys
from pathlib import Path

import pytest
from sessions import play_a_session
from workspace import DOCUMENT

from dojo.review.account import read_account
from dojo.review.markup import MARKDOWN
from dojo.team.document import END, PLACEHOLDERS, START

ANN = "Ann Test <ann@example.test>"
REMEDY = "Move your own text below the end mark, delete the rest between the marks"
AS_RELEASE_1_4_WROTE_IT = """\
1 turn by 1 person.

| Person | Drove | Navigated |
| --- | --- | --- |
| Ann Test | 1 | 0 |

| What | When | By | With | Result | Runs | Edits | Subject |
| --- | --- | --- | --- | --- | --- | --- | --- |
| Turn 1 | 2020-02-02 10:00 +0000 | Ann Test |  | 1 of 2 examples pass |  |  | One |
"""
AS_RELEASE_1_5_WRITES_IT = """\
```text
1 turn by 1 person.

Ann Test: drove 1, navigated 0

Turn 1: One
  2020-02-02 10:00 +0000, Ann Test
  1 of 2 examples pass
```

<!-- record:checksum cc17ee4c36 -->
"""


def turn(starter, note="One", time="2020-02-02T10:00Z"):
    starter.commit(f"{note}\n\nKata-Examples: 1/2", ANN, GIT_AUTHOR_DATE=time)


def code_blocks(starter):
    tokens = MARKDOWN.parse(starter.read(DOCUMENT))
    return [token.content for token in tokens if token.type == "fence"]


def test_the_document_has_the_drawing_that_the_terminal_shows(starter, dojo, monkeypatch):
    play_a_session(starter)
    plain = dojo("team")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "\x1b[" in dojo("team")
    assert code_blocks(starter) == [plain.removesuffix(f"\nWritten to {DOCUMENT}.\n")]
    assert "  tests  ✗     ✗   ✗     ✗\n  code     ✓ ✓   ✓   ✓ ✓   ✓\n" in starter.read(DOCUMENT)


@pytest.mark.parametrize(
    "note",
    [END, START, "```", "````` <b>", "<!-- record:checksum 0 -->", "1999-01-01 10:00 +0000, Cy"],
)
def test_a_note_cannot_end_the_block_or_the_section(starter, dojo, note):
    turn(starter, f"{'x' * 70} {note}")  # so that the note starts a line
    dojo("team")
    turn(starter, "Two")
    dojo("team")
    [block] = code_blocks(starter)
    assert f"\n  {note}\n" in block
    assert "Turn 2: Two" in block
    assert starter.read(DOCUMENT).endswith(f" -->\n\n{END}\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_only_the_marked_section_is_written(starter, dojo, encoding):
    before = f"# Ours é\r\n\r\n{START}"
    after = f"{END}\r\nOur text stays below {END}  \r\n"
    starter.write(DOCUMENT, f"{before}\r\n{after}".encode(encoding))
    turn(starter)
    dojo("team")
    once = (starter.root / DOCUMENT).read_bytes()
    dojo("team")
    assert (starter.root / DOCUMENT).read_bytes() == once
    assert once.startswith(f"{before}\r\n\r\n```text\r\n1 turn by".encode(encoding))
    assert once.decode(encoding).endswith(after)


def test_a_record_that_a_team_has_stored_with_its_checksum_is_replaced(starter, dojo):
    turn(starter)
    turn(starter, "Two")
    starter.replace(DOCUMENT, PLACEHOLDERS[0], AS_RELEASE_1_5_WRITES_IT)
    dojo("team")
    assert "Turn 2: Two" in starter.read(DOCUMENT)


@pytest.mark.parametrize(("old", "new"), [("\n", "\r\n"), ("\n", "  \n\n"), ("  ", "\t")])
def test_white_space_does_not_count(starter, dojo, old, new):
    turn(starter)
    dojo("team")
    starter.write(DOCUMENT, starter.read(DOCUMENT).replace(old, new))
    turn(starter, "Two")
    dojo("team")
    assert "Turn 2: Two" in starter.read(DOCUMENT)


@pytest.mark.parametrize("placeholder", PLACEHOLDERS)
def test_a_starters_placeholder_is_replaced(starter, dojo, placeholder):
    starter.replace(DOCUMENT, PLACEHOLDERS[0], placeholder)
    dojo("team")
    assert placeholder not in starter.read(DOCUMENT)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Ann Test: drove", "Cy: drove"),
        ("drove 1", "drove 2"),
        (START, f"{START}\nWe swapped seats."),
        (END, f"We swapped seats.\n{END}"),
        ("record:checksum", "record:sum"),
    ],
    ids=["a name", "a number", "text above", "text below", "no checksum"],
)
def test_a_record_that_a_person_has_changed_is_not_replaced(starter, dojo, old, new):
    turn(starter)
    dojo("team")
    starter.replace(DOCUMENT, old, new)
    edited = starter.read(DOCUMENT)
    assert REMEDY in dojo("team", status=1)
    assert starter.read(DOCUMENT) == edited


def test_the_tables_of_an_earlier_release_stay_until_the_team_deletes_them(starter, dojo):
    turn(starter)
    starter.replace(DOCUMENT, PLACEHOLDERS[0], AS_RELEASE_1_4_WROTE_IT)
    assert REMEDY in dojo("team", status=1)
    starter.replace(DOCUMENT, AS_RELEASE_1_4_WROTE_IT, "")
    dojo("team")
    assert "Turn 1: One" in starter.read(DOCUMENT)


@pytest.mark.parametrize("has_tables", [False, True], ids=["the drawing", "tables"])
def test_the_written_record_outlives_the_history(starter, dojo, has_tables):
    turn(starter)
    if has_tables:
        starter.replace(DOCUMENT, PLACEHOLDERS[0], AS_RELEASE_1_4_WROTE_IT)
    else:
        dojo("team")
    written = starter.read(DOCUMENT)
    shutil.rmtree(starter.root / ".git")
    assert "This folder has no git history" in dojo("team", status=1)
    starter.git("init")
    starter.commit("A copy")
    assert "commits that git does not have here" in dojo("team", status=1)
    assert starter.read(DOCUMENT) == written
    account = read_account(starter.root)
    assert account.remarks[0] == "1 turn by 1 person."
    assert "Turn 1" in account.written_record
    assert "checksum" not in account.written_record


def test_a_page_without_marks_keeps_its_prose_and_one_with_half_of_them_is_refused(starter, dojo):
    starter.write(DOCUMENT, "Ours\n")
    dojo("team")
    assert starter.read(DOCUMENT).startswith("Ours\n\n## The record\n")
    starter.write(DOCUMENT, "<!-- record:start -->\nOurs\n")
    assert f"needs {START}, and then" in dojo("team", status=1)
    assert starter.read(DOCUMENT) == "<!-- record:start -->\nOurs\n"


def test_on_a_full_disk_the_document_stays_whole(starter, dojo, monkeypatch):
    def write_half(path, content):
        with path.open("wb") as file:
            file.write(content[:10])
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", write_half)
    said = dojo("team", status=1)
    assert said.endswith(f"write {DOCUMENT}: No space left on device. Nothing was changed.\n")
    assert starter.git("status", "--porcelain") == ""
