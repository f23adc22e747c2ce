"""Word files as people save them. In the tables below, | stands for a line end."""

import io
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from wordle_kata.cli import word_file
from wordle_kata.cli.word_file import WordFileError, read_entries

NO_LETTER = "expected letters with one small and one capital form"
SEVERAL_COLUMNS = "Several columns of the table hold words, and all were read."


@pytest.fixture
def remarks():
    return []


@pytest.fixture
def read(monkeypatch, remarks):
    """Return a function that puts bytes or text on standard input, and returns the entries."""

    def read(content, encoding=None):
        if isinstance(content, str):
            content = content.replace("|", "\n").encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
        return read_entries("-", encoding, remarks)

    return read


AS_PEOPLE_SAVE_THEM = {
    "clean": "crane|école|",
    "CRLF, no last line end": "crane\r\nécole",
    "byte-order mark": "\ufeffcrane|école|",
    "UTF-16": "crane\r\nécole\r\n".encode("utf-16"),
    "UTF-16, big end first": "\ufeffcrane\nécole\n".encode("utf-16-be"),
    "UTF-16 with no mark": "crane\nécole\n".encode("utf-16-le"),
    "UTF-32": "crane\nécole\n".encode("utf-32"),
    "two files joined": "\ufeffcrane|\ufeffécole|",
    "blank lines and comments": "# words||  crane  # a bird||école|",
    "a comment with stars": "/*| * removed, wench| */|crane|école",
    "JSON": '[|  "crane",|  "\\u00e9cole"|]',
    "JSON under a comment": '# words|["crane", "école"]',
    "JSON in an object": '{|  "words": ["crane", "école", ""]|}',
    "JavaScript": "export const WORDS = [ // it's short|  'crane', /* new */ 'école',|];",
    "C#": 'class Words|{|  string[] all =|  {|    "crane", "école"|  };|}',
    "a Python tuple": 'WORDS = ("crane", "école")',
    "commas": "# one line|crane, école|",
    "quoted, with semicolons": "\"crane\";'école';|",
    "quoted, one a line": '"crane",|"école",|',
    "stray quotes": '"crane|école"',
    "a numbered list": "1. crane|2) école|",
    "a number missing": "crane,120|école,|",
    "the first number missing": "crane,|école,7|",
    "one word with numbers": "crane|école 4|",
    "quoted, before a number": "'crane' 120|'école' 7|",
    "numbers after a space": "crane 120|école 7|",
    "numbers after a tab": "crane\t0.25\t1e-3|école\t-1\t2%|",
    "numbers in quotes": '"crane","1,200"|école,2021-06-19|',
}


@pytest.mark.parametrize("content", AS_PEOPLE_SAVE_THEM.values(), ids=AS_PEOPLE_SAVE_THEM.keys())
def test_a_file_reads_as_the_clean_one(read, remarks, content):
    assert read(content) == ["crane", "école"]
    assert remarks == []


WITH_A_NAMED_COLUMN = {
    "as pandas saves it": ",word|0,crane|1,plant",
    "flags": "word,used|crane,FALSE|plant,TRUE",
    "a comma at the end, above numbers": "word,count,used,|crane,1,FALSE,|plant,2,TRUE,",
    "a decimal comma": "share;word|0,5;crane|0,25;plant",
    "a comma in another name": "share, in all\tword|half, about\tcrane|small\tplant",
    "an empty last column": "word;|crane;FALSE|plant;",
    "cells in quotes": 'note, word|"a bird, or|wench", crane|"tall, green", "plant"',
    "a space before a quote": 'used, note, word|TRUE, "big, wench", crane|TRUE, tall, plant',
    "a row that is too short": "used,word|FALSE|TRUE,crane|TRUE,plant",
}


@pytest.mark.parametrize("content", WITH_A_NAMED_COLUMN.values(), ids=WITH_A_NAMED_COLUMN.keys())
def test_a_header_that_names_the_words_chooses_their_column(read, remarks, content):
    assert read(content) == ["crane", "plant"]
    assert remarks == ["Only the column 'word' was read."]


@pytest.mark.parametrize("title", ["Birds", "Birds,", "Birds,|,"])
def test_a_title_above_such_a_header_is_skipped(read, remarks, title):
    assert read(f"{title}|WORDS,used|crane,FALSE") == ["crane"]
    assert remarks == [
        "Passed over 1 entry, 'Birds': it seems to be part of the header.",
        "Only the column 'WORDS' was read.",
    ]


@pytest.mark.parametrize(
    ("content", "skipped"),
    [
        ("Words|crane|plant", "1 entry, 'Words'"),
        ("|word|crane, plant", "1 entry, 'word'"),
        ("lemma,count|crane,3|plant,4", "2 entries, such as 'lemma'"),
        (",lemma|0,crane|1,plant", "1 entry, 'lemma'"),
        ("Birds, trees|lemma;count|crane;|plant;4", "4 entries, such as 'lemma'"),
    ],
)
def test_another_header_is_skipped_and_named(read, remarks, content, skipped):
    assert read(content) == ["crane", "plant"]
    assert remarks == [f"Passed over {skipped}: it seems to be part of the header."]


@pytest.mark.parametrize(
    "content",
    [
        "words, crane, plant",
        "words, crane, |plant",
        "words,|crane,|plant",
        "crane|words|plant",
        "crane;|words;|plant;",
        "crane, level|words, plant|slate",
        'list = ["crane", "words"|, "plant"]',
    ],
)
def test_a_list_may_have_the_word_words(read, remarks, content):
    assert {"crane", "words", "plant"} <= set(read(content))
    assert remarks == []


def test_a_total_below_a_list_does_not_make_a_header_of_its_words(read):
    assert read("crane, plant, cat|Total: 3") == ["crane", "plant", "cat", "Total:"]


def test_several_columns_of_words_without_a_header_are_all_read(read, remarks):
    assert read("crane,noun,3") == ["crane", "noun"]
    assert remarks == [SEVERAL_COLUMNS]


def test_several_arrays_are_all_read(read, remarks):
    assert read('{"a": ["crane"], "b": [["slate", 2]]}') == ["crane", "slate"]
    assert remarks == ["The file holds 2 arrays, and all were read."]


def test_a_word_outside_the_brackets_is_named(read, remarks):
    assert read('level|["crane"]') == ["crane"]
    assert remarks == ["Passed over 1 entry, 'level': it stands outside the brackets."]


def test_a_comment_that_is_never_closed_is_named(read, remarks):
    assert read("crane|/* removed|wench") == ["crane"]
    assert remarks == [
        "A comment starts with /* and has no */, so the rest of the file was not read."
    ]


def test_a_comment_does_not_join_two_words(read):
    assert read("ice/* or */cream") == ["ice cream"]


def test_a_comment_cannot_start_inside_quotes(read):
    assert read('["C#", "crane"]') == ["C#", "crane"]


@pytest.mark.parametrize("entry", ["lovin'", "'twas"])
def test_an_apostrophe_is_not_a_quote(read, remarks, entry):
    assert read(f"{entry} # it isn't here, wench|crane") == [entry, "crane"]
    assert remarks == [f"""Passed over 1 entry, {entry!r}: it contains "'"; {NO_LETTER}."""]


def test_a_space_does_not_separate_words(read, remarks):
    assert read("crane slate level") == ["crane slate level"]
    assert remarks[1] == "Put a line end or a comma between words, not a space."


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_with_a_byte_order_mark_may_have_its_encoding_named(read, encoding):
    assert read("\ufeffécole".encode(encoding), encoding) == ["école"]


EMPTY = "The list in standard input is empty, or holds only figures."
NOT_UTF_8 = (
    "The list in standard input is not utf-8 text. Say what it is, as in --encoding latin-1."
)
UNREADABLE = {
    "empty": ("", EMPTY),
    "only a comment": ("# nothing yet||", EMPTY),
    "only figures": ("12|13|", EMPTY),
    "an empty column": ("word,count|,3", f"{EMPTY} Only the column 'word' was read."),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0", NOT_UTF_8),
    "Latin-1": (b"crane\nhall\xe5\n", NOT_UTF_8),
    "a huge cell": (
        '"' + "a" * 200_000,
        "Cannot split a line of standard input: field larger than field limit (131072).",
    ),
}


@pytest.mark.parametrize(("content", "message"), UNREADABLE.values(), ids=UNREADABLE.keys())
def test_an_unreadable_file_is_refused_with_its_cause(read, content, message):
    with pytest.raises(WordFileError) as refusal:
        read(content)
    assert str(refusal.value) == message


def test_an_unknown_encoding_is_refused(read):
    with pytest.raises(WordFileError, match="Unknown text encoding 'klingon'"):
        read("crane", "klingon")


def test_a_file_is_read_by_its_name(remarks):
    # Not tmp_path: mutmut runs pytest several times at once, and those runs clean up one folder.
    with TemporaryDirectory() as folder:
        file = Path(folder, "words.txt")
        file.write_bytes(b"crane")
        assert read_entries(str(file), None, remarks) == ["crane"]


def test_a_folder_is_refused(remarks):
    with pytest.raises(WordFileError, match=r"Cannot read '\.'"):
        read_entries(".", None, remarks)


def test_a_file_may_be_as_large_as_the_limit(read, monkeypatch):
    monkeypatch.setattr(word_file, "MAX_MEGABYTES", 1)
    assert read("crane #".ljust(1_000_000)) == ["crane"]


def test_reading_stops_at_the_first_byte_past_the_limit(remarks, monkeypatch):
    monkeypatch.setattr(word_file, "MAX_MEGABYTES", 1)
    stream = io.BytesIO(b"crane\n" * 200_000)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(stream))
    with pytest.raises(WordFileError, match="standard input is larger than 1 MB"):
        read_entries("-", None, remarks)
    assert stream.tell() == 1_000_001
