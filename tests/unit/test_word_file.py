"""Word files as people save them. In the tables below, | stands for a line end."""

import io
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from wordle_kata.cli import word_file
from wordle_kata.cli.word_file import read_entries


@pytest.fixture
def remarks():
    return []


@pytest.fixture
def read(monkeypatch, remarks):
    """Return a function that puts bytes or text on standard input, and returns the entries."""

    def read(content, encoding=None, length=5):
        if isinstance(content, str):
            content = content.replace("|", "\n").encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
        return read_entries("-", encoding, length, remarks)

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
    "old line ends": "crane\récole\r",
    "blank lines and comments": "# words||  crane  # a bird||école|",
    "a comment with stars": "/*| * removed, wench| */|crane|école",
    "JSON": '[|  "crane",|  "\\u00e9cole"|]',
    "JSON under a comment": '# words|["crane", "école"]',
    "JSON in an object": '{|  "words": ["crane", "école", ""]|}',
    "JavaScript": "export const WORDS = [ // it's short|  'crane', /* new */ 'école',|];",
    "JavaScript with other code": "const WORDS = ['crane', 'école'];|draw(['no', 'yes'], level);",
    "records": '[{"word": "crane", "hint": "A bird, heron, or machine."}, {"word": "école"}]',
    "records with a number first": '[| {"day": 1, "word": "crane"},| {"day": 2, "word": "école"}]',
    "records in a program": 'const ALL: Entry[] = [{ "word": "crane" }, { "word" : "école" }];',
    "records in a program, within a record": (
        'let all = [{"word": "crane", "like": [{"word": "heron"}]}, {"word": "école"}]'
    ),
    "a line separator in a hint": '[{"word": "crane", "hint": "a\u2028bird"}, {"word": "école"}]',
    "records below other records": (
        '{"keys": [{"key": "enter"}], "solutions": [{"word": "crane"}, {"word": "école"}]}'
    ),
    "JSON with a gap": '["crane", null, "école"]',
    "JSON with a gap, in an object": '{"all": ["crane", null, "école"]}',
    "JSON in an array": '[["crane", "école"], [1, 2]]',
    "JSON with the key word": '{"word": ["crane", "école"]}',
    "words as keys, with numbers": '{"crane": 0.5, "école": 2}',
    "JavaScript with records in its code": 'all = ["crane", "école"]|draw([{x: 1}], {word: ""})',
    "JavaScript with an escape": 'all = ["crane", "\\u00e9cole"]',
    "records within a record": (
        '[{"word": "crane", "like": [{"word": "heron"}], "keyword": "birds", "tags": ["noun"]},'
        ' {"see": {"word": "lycée"}, "word": "école"}]'
    ),
    "records above code": (
        'all = [{"word": "crane"}, {"word": "école"}]|now = {word: "blank"}|keys = [{is: "enter"}]'
    ),
    "records below an array of letters": 'keys = ["a"]|all = [{"word":"crane"}, {"word":"école"}]',
    "records by length": '{"4": [{"word": "bird"}], "5": [{"word": "crane"}, {"word": "école"}]}',
    "arrays by length": '{"4": ["bird"], "5": ["crane", "école"]}',
    "C#": 'class Words|{|  string[] all =|  {|    "crane", "école"|  };|}',
    "a Python tuple": 'WORDS = ("crane", "école")',
    "a heading": "|Words|crane|école",
    "a heading that a spreadsheet has padded": '"word",,|crane, école',
    "a wrapped list": "crane; // a bird|12|école",
    "a list that is wrapped after tabs": "crane\t|\técole",
    "a decimal comma beside the words": "0,5;crane|1;école",
    "spaces on the only line": "# one line| crane  école|",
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
    "a comma at the end, above words": "word,notes,|crane,birds,|plant,green,",
    "an array in a cell": """word,synonyms|crane,"['heron']"|plant,['shrub']""",
    "a name in quotes, after a space": 'note, "word"|bird, crane|tree, plant',
    "a title with a comma, in quotes": '"Birds, trees",|word,used|crane,FALSE|plant,TRUE',
    "a link": "link,word|https://example.test/a,crane|https://example.test/b,plant",
    "a comment after a quote": 'note,WORDS|bird,"crane"  # tall|tree,"plant"',
    "old line ends": "word,used\rcrane,FALSE\rplant,TRUE",
    "an empty first cell before a tab": "id\tword\tnote|\tcrane\t|2\tplant\t",
    "a comment after a sentence": 'word,note|crane,"A bird." # tall|plant,"#00ff00"',
    "a byte-order mark inside a cell": "word,note|crane,a\ufeffheron|plant,green",
    "a title": "Birds|word,used|crane,FALSE|plant,TRUE",
    "a title that a spreadsheet has padded": "Birds, ,|,|word,used|crane,FALSE|plant,TRUE",
    "a comma to the right of the word": "id,word,hint|1,crane,a bird, heron|2,plant,green",
    "empty cells beyond the header": "hint,word|bird,crane,,|tree,plant",
    "a decimal comma": "share;word|0,5;crane|0,25;plant",
    "a comma in another name": "share, in all\tword|half, about\tcrane|small\tplant",
    "cells in quotes": 'note, word|"a bird, or|wench", crane|"tall, green", "plant"',
    "a space before a quote": 'used, note, word|TRUE, "big, wench", crane|TRUE, tall, plant',
    "a # to the left of the word": "puzzle,word|Wordle #1,crane|bonus,plant",
    "a # at the start of a row": "colour,word|#ff0000,crane|#2,plant",
    "a # as a title": "#,Word|1,crane|2,plant",
    "a // to the left of the word": "path,word|a//b,crane|c,plant",
    "comments": "/* a|list */|id,word # two|# 0,wench|1,crane # a bird| // 2,wench|3,plant /* x */",
    "a comma in a comment": "note,word|bird,crane # tall, grey|tree,plant",
    "a /* in quotes": 'word,note|crane,"see /* here"|plant,green',
    "spaces after a quote": 'note,word|bird,"crane"  |tree,plant',
    "the title words, beside one of five letters": "words,notes|crane,birds|plant,green",
    "the title words, beside others": "words,notes,used|crane,birds,no|plant,green,no",
    "a row that is too short": "used,word|FALSE|TRUE,crane|TRUE,plant",
}


@pytest.mark.parametrize("content", WITH_A_NAMED_COLUMN.values(), ids=WITH_A_NAMED_COLUMN.keys())
def test_a_header_that_names_the_words_chooses_their_column(read, remarks, content):
    assert read(content) == ["crane", "plant"]
    assert remarks == []


def test_a_line_end_in_a_cell_does_not_join_two_words(read):
    assert read('word,note|"ice|cream",cold') == ["ice\ncream"]


@pytest.mark.parametrize(
    ("content", "header"),
    [
        ("lemma,count|crane,3|plant,4", "lemma,count"),
        ("lemma,top100|crane,3|plant,4", "lemma,top100"),
        (",lemma|0,crane|1,plant", ",lemma"),
        ("Birds, trees|lemma;count|crane;|plant;4", "lemma;count"),
        (f"lemma,{'x' * 50}|crane,3|plant,4", f"lemma,{'x' * 34}"),
    ],
)
def test_a_header_above_numbers_is_skipped_and_named(read, remarks, content, header):
    assert read(content) == ["crane", "plant"]
    assert remarks == [f"Passed over the header, which ends with {header!r}."]


@pytest.mark.parametrize(
    ("content", "entries"),
    [
        ("words, crane, plant", "words crane plant"),
        ("words, crane, |plant", "words crane plant"),
        ("words, crane,|12|plant", "words crane plant"),
        ("words,|crane,|plant", "words crane plant"),
        ("crane|words|plant", "crane words plant"),
        ("crane;|words;|plant;", "crane words plant"),
        ("crane, level,|words, plant,|slate", "crane level words plant slate"),
        ('list = ["crane", "words"|, "plant"]', "crane words plant"),
        ('list = (|"crane", "words"|, "plant")', "crane words plant"),
    ],
)
def test_a_list_may_have_the_word_words(read, remarks, content, entries):
    assert read(content) == entries.split()
    assert remarks == []


def test_a_line_with_the_word_word_is_a_list_if_no_row_follows(read):
    assert read("bird, word|# the end|") == ["bird", "word"]


def test_an_array_in_a_cell_is_not_the_list(read):
    assert read("1,['heron']|2,plant") == ["['heron']", "plant"]


def test_the_length_chooses_the_array(read):
    arrays = '{"4": ["bird"], "5": ["crane"]}'
    assert read(arrays, length=4) == ["bird"]
    assert read(arrays, length=9) == ["bird"]  # the picker then finds no word


def test_a_comment_does_not_join_two_words(read):
    assert read("ice/* or */cream|crane") == ["ice cream", "crane"]


def test_a_comment_cannot_start_inside_quotes(read):
    assert read('["C#", "crane"]') == ["C#", "crane"]


@pytest.mark.parametrize("entry", ["lovin'", "'twas"])
def test_an_apostrophe_is_not_a_quote(read, entry):
    assert read(f"{entry} # it isn't here, wench|crane") == [entry, "crane"]


def test_a_space_separates_only_in_a_file_of_one_line(read):
    assert read("ice cream|crane") == ["ice cream", "crane"]


def test_a_space_does_not_separate_on_a_line_that_holds_more_than_words(read):
    assert read("404: Not Found") == ["Not Found"]


def test_a_comma_inside_quotes_does_not_separate(read):
    assert read('crane|  "bird, heron"') == ["crane", "bird, heron"]


def test_a_huge_entry_without_quotes_does_not_stop_the_list(read):
    huge = "a" * 200_000
    assert read(f"{huge},|crane") == [huge, "crane"]


def test_a_long_list_may_stand_on_one_line(read):
    assert read("crane," * 30_000) == ["crane"] * 30_000


def test_only_spaces_and_quotes_are_taken_from_the_ends_of_a_word(read):
    assert read(' "XEROX |XEROX|X') == ["XEROX", "XEROX", "X"]
    assert read("id,word|1,XEROX ") == ["XEROX"]


def test_a_list_may_be_wrapped_after_a_tab(read):
    assert read("crane\tplant\t |slate") == ["crane", "plant", "slate"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_with_a_byte_order_mark_may_have_its_encoding_named(read, encoding):
    assert read("\ufeffécole".encode(encoding), encoding) == ["école"]


EMPTY = "The list in standard input is empty, or holds only figures."
NOT_UTF_8 = (
    "The list in standard input is not utf-8 text. Say what it is, as in --encoding latin-1."
)
BAD_QUOTE = (
    "Cannot split a line of standard input: {}. Put quotes around a whole cell, or use none."
)
NO_LIST = 'The file has no list of words. Write JSON: ["crane", "plant"] or [{"word": "crane"}].'
BAD_JSON = "The records in standard input are not valid JSON. {}."
BLOCK_COMMENT = "A table has a /* comment. Start its lines with // instead."
NO_KEY = 'A record has no string under the key "word". Write {"word": "crane"}.'
TWO_LISTS = "Several lists have words that fit, such as {} and {}. Keep only one list."
TWO_ENTRIES = (
    "A line has several entries, such as {!r} and {!r}. Put one word on each line, or give the"
    " table a header with the title word, as in word,notes."
)
REFUSED = {
    "empty": ("", EMPTY),
    "only a comment": ("# nothing yet||", EMPTY),
    "only figures": ("12|13|", EMPTY),
    "an empty column": ("word,count|,3", EMPTY),
    "a header without a row": ("word,count,notes|", EMPTY),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0", NOT_UTF_8),
    "Latin-1": (b"crane\nhall\xe5\n", NOT_UTF_8),
    "a comment that never ends": (
        "crane|/* removed|wench",
        "A comment starts with /* and never ends. Close it with */.",
    ),
    "a huge cell": (
        '"' + "a" * 200_000,
        BAD_QUOTE.format("field larger than field limit (131072)"),
    ),
    "an open quote": (
        'word\tclue|crane\t"A bird|plant\tgreen',
        BAD_QUOTE.format("unexpected end of data"),
    ),
    "a comma to the left of the word": (
        "hint,word|A bird,heron,crane",
        "The row ['A bird', 'heron', 'crane'] has too many cells."
        " Put quotes around each cell of text.",
    ),
    "a /* below the header": ("id,word|/* 1,wench */|2,crane", BLOCK_COMMENT),
    "a /* that goes on in the next row": ("word,note|crane,bird /* old|wench,*/", BLOCK_COMMENT),
    "a # to the left of a row with too many cells": (
        "hint,word|#1 bird,heron,crane",
        "The row ['#1 bird', 'heron', 'crane'] has too many cells."
        " Put quotes around each cell of text.",
    ),
    "records with another key": ('[{"lemma": "crane", "tags": ["birds"]}]', NO_LIST),
    "one record without the key": ('[{"word": "crane"}, {"hint": "green"}]', NO_KEY),
    "records that are cut off": (
        '[{"word": "crane"},\r\n{"word": "pla',
        BAD_JSON.format("Unterminated string starting at: line 2 column 10 (char 29)"),
    ),
    "records that are not JSON": ("all = [{ word: 'crane', tags: ['birds'] }]", NO_LIST),
    "such records with another key": ("all: Entry[] = [{ a: 'crane', tags: ['birds'] }]", NO_LIST),
    "tags above such records": ("tags = ['birds']|all = [{ word: 'crane' }]", NO_LIST),
    "brackets without end": (
        "[" * 200_000,
        "The brackets in standard input are nested too deeply.",
    ),
    "two arrays of records": (
        '{"easy": [{"word": "crane"}], "hard": [{"word": "fjord"}]}',
        TWO_LISTS.format("['crane'] (of 1)", "['fjord'] (of 1)"),
    ),
    "two arrays of records in a program": (
        'easy = [{"word": "crane"}]|hard = [{"word": "fjord"}]',
        TWO_LISTS.format("['crane'] (of 1)", "['fjord'] (of 1)"),
    ),
    "an array above records in a program": (
        'all = ["crane"]|history = [{"word": "hello"}]',
        TWO_LISTS.format("['crane'] (of 1)", "['hello'] (of 1)"),
    ),
    "records inside the only record": ('{"word": "crane", "like": [{"word": "heron"}]}', NO_LIST),
    "records inside JSON Lines": ('{"word": "crane", "like": [{"word": "heron"}]}|{}', NO_LIST),
    "tags above records": (
        '{"tags": ["birds"], "all": [{"word": "crane"}]}',
        TWO_LISTS.format("['birds'] (of 1)", "['crane'] (of 1)"),
    ),
    "an array in the code": (
        'const pool = ["crane"];|if (["blank", "typed"].includes(state)) redraw();',
        TWO_LISTS.format("['crane'] (of 1)", "['blank', 'typed'] (of 2)"),
    ),
    "two arrays that start alike": (
        '[["empty", "a", "b", "c", "d", "e"], ["empty", "wrong"]]',
        TWO_LISTS.format("['empty', 'a', 'b', 'c', 'd'] (of 6)", "['empty', 'wrong'] (of 2)"),
    ),
    "an array for each word": (
        '[["crane", 1], ["plant", 2], ["slate", 3]]',
        TWO_LISTS.format("['crane'] (of 1)", "['plant'] (of 1)"),
    ),
    "words as keys, with hints": ('{"crane": "a bird, heron, or machine"}', NO_LIST),
    "keys with more than numbers": ('{"count": 1, "shown": true}', NO_LIST),
    "one record": ('{"word": "crane", "tags": ["birds"]}', NO_LIST),
    "a record on each line": ('{"word": "crane", "tags": ["birds"]}|{"word": "plant"}', NO_LIST),
    "another key on each line": ('{"text": "crane", "tags": ["birds"]}|{"text": "plant"}', NO_LIST),
    "an array without quotes": ("WORDS = [crane, plant, slate]", NO_LIST),
    "flags": ("lemma,used|crane,FALSE|plant,TRUE", TWO_ENTRIES.format("lemma", "used")),
    "a header in a comment": (
        "# word,notes|crane,birds|plant,green",
        TWO_ENTRIES.format("crane", "birds"),
    ),
    "two columns beside numbers": (
        "lemma,kind,count|crane,noun,3|plant,verb,4",
        TWO_ENTRIES.format("crane", "noun"),
    ),
    "one row below a header": (
        "words,notes,count|crane,birds,1",
        TWO_ENTRIES.format("crane", "birds"),
    ),
    "one word in each column": (
        "crane\ta bird|a tree\tplant",
        TWO_ENTRIES.format("crane", "a bird"),
    ),
    "an array in a cell": ("crane,['heron']|plant", TWO_ENTRIES.format("crane", "['heron']")),
    "a total below a list": ("crane, plant|Total: 2", TWO_ENTRIES.format("crane", "plant")),
    "rows that all end with a comma": (
        "crane,birds,|plant,green,",
        TWO_ENTRIES.format("crane", "birds"),
    ),
    "rows of which one ends with a comma": (
        "crane,birds,|plant,green|slate,stone",
        TWO_ENTRIES.format("crane", "birds"),
    ),
    "rows with the word words": (
        "about, above, words, abuse|crane, plant, house, mouse",
        TWO_ENTRIES.format("about", "above"),
    ),
    "three cells with the word words": (
        "about, words, abuse|crane, plant, house",
        TWO_ENTRIES.format("about", "words"),
    ),
    "a meaning": ("crane - a bird, heron", TWO_ENTRIES.format("crane - a bird", "heron")),
    "SQL": (
        "INSERT INTO w VALUES (1, false, 'crane');",
        TWO_ENTRIES.format("INSERT INTO w VALUES", "false"),
    ),
    "a call in Java": (
        'Arrays.asList("crane", "plant", "heron");',
        TWO_ENTRIES.format('Arrays.asList("crane', "plant"),
    ),
    "a setting": ("all=crane,plant", TWO_ENTRIES.format("all=crane", "plant")),
}


@pytest.mark.parametrize(("content", "message"), REFUSED.values(), ids=REFUSED.keys())
def test_an_unreadable_or_unclear_file_is_refused_with_its_cause(read, content, message):
    with pytest.raises(ValueError, match=f"^{re.escape(message)}$"):
        read(content)


def test_an_unknown_encoding_is_refused(read):
    with pytest.raises(ValueError, match="Unknown text encoding 'klingon'"):
        read("crane", "klingon")


def test_a_file_is_read_by_its_name(remarks):
    # Not tmp_path: mutmut runs pytest several times at once, and those runs clean up one folder.
    with TemporaryDirectory() as folder:
        file = Path(folder, "words.txt")
        file.write_bytes(b"crane")
        assert read_entries(str(file), None, 5, remarks) == ["crane"]


def test_a_folder_is_refused(remarks):
    with pytest.raises(ValueError, match=r"Cannot read '\.'"):
        read_entries(".", None, 5, remarks)


def test_a_file_may_be_as_large_as_the_limit(read, monkeypatch):
    monkeypatch.setattr(word_file, "MAX_MEGABYTES", 1)
    assert read("crane #".ljust(1_000_000)) == ["crane"]


def test_reading_stops_at_the_first_byte_past_the_limit(remarks, monkeypatch):
    monkeypatch.setattr(word_file, "MAX_MEGABYTES", 1)
    stream = io.BytesIO(b"crane\n" * 200_000)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(stream))
    with pytest.raises(ValueError, match="standard input is larger than 1 MB"):
        read_entries("-", None, 5, remarks)
    assert stream.tell() == 1_000_001
