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
    "blank lines and comments": "# words||  crane  # a bird||école|",
    "a comment with stars": "/*| * removed, wench| */|crane|école",
    "JSON": '[|  "crane",|  "\\u00e9cole"|]',
    "JSON under a comment": '# words|["crane", "école"]',
    "JSON in an object": '{|  "words": ["crane", "école", ""]|}',
    "JavaScript": "export const WORDS = [ // it's short|  'crane', /* new */ 'école',|];",
    "JavaScript with other code": "const WORDS = ['crane', 'école'];|draw(['no', 'yes'], level);",
    "records": '[{"word": "crane", "hint": "A bird, heron, or machine."}, {"word": "école"}]',
    "records with a number first": '[| {"day": 1, "word": "crane"},| {"day": 2, "word": "école"}]',
    "records in TypeScript": "const ALL: Entry[] = [{ word: 'crane' }, { 'word' : 'école' }];",
    "records with brackets in a hint": """[{hint: 'it\\'s ]', word: "crane"}, {word: "école"}]""",
    "records within a record": (
        '[{"word": "crane", "like": [{"word": "heron"}], "keyword": "birds", "tags": ["noun"]},'
        ' {"see": {"word": "lycée"}, "word": "école"}]'
    ),
    "records above code": (
        'all = [{word: "crane"}, {word: "école"}]|state = {word: "blank"}|keys = [{name: "enter"}]'
    ),
    "records by length": '{"4": [{"word": "bird"}], "5": [{"word": "crane"}, {"word": "école"}]}',
    "arrays by length": '{"4": ["bird"], "5": ["crane", "école"]}',
    "C#": 'class Words|{|  string[] all =|  {|    "crane", "école"|  };|}',
    "a Python tuple": 'WORDS = ("crane", "école")',
    "a heading": "|Words|crane|école",
    "a heading that a spreadsheet has padded": '"word",,|crane, école',
    "a wrapped list": "crane; // a bird|12|école",
    "a list that is wrapped after tabs": "crane\t|\técole",
    "a decimal comma beside the words": "0,5;crane|1;école",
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
    "a title": "Birds|word,used|crane,FALSE|plant,TRUE",
    "a title that a spreadsheet has padded": "Birds, ,|,|word,used|crane,FALSE|plant,TRUE",
    "a comma to the right of the word": "id,word,hint|1,crane,a bird, heron|2,plant,green",
    "empty cells beyond the header": "hint,word|bird,crane,,|tree,plant",
    "a decimal comma": "share;word|0,5;crane|0,25;plant",
    "a comma in another name": "share, in all\tword|half, about\tcrane|small\tplant",
    "cells in quotes": 'note, word|"a bird, or|wench", crane|"tall, green", "plant"',
    "a space before a quote": 'used, note, word|TRUE, "big, wench", crane|TRUE, tall, plant',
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


def test_a_total_below_a_list_does_not_make_a_header_of_its_words(read):
    assert read("crane, plant, cat|Total: 3") == ["crane", "plant", "cat", "Total:"]


@pytest.mark.parametrize("cell", ["['heron']", "\"['heron']\""])
def test_an_array_in_a_cell_is_not_the_list(read, cell):
    assert read(f"crane,{cell}|plant") == ["crane", "['heron']", "plant"]


def test_the_length_chooses_the_array(read):
    arrays = '{"4": ["bird"], "5": ["crane"]}'
    assert read(arrays, length=4) == ["bird"]
    assert read(arrays, length=9) == ["bird"]  # the picker then finds no word


def test_a_comment_does_not_join_two_words(read):
    assert read("ice/* or */cream") == ["ice cream"]


def test_a_comment_cannot_start_inside_quotes(read):
    assert read('["C#", "crane"]') == ["C#", "crane"]


@pytest.mark.parametrize("entry", ["lovin'", "'twas"])
def test_an_apostrophe_is_not_a_quote(read, entry):
    assert read(f"{entry} # it isn't here, wench|crane") == [entry, "crane"]


def test_a_space_does_not_separate_words(read):
    assert read("crane slate level") == ["crane slate level"]


def test_a_huge_entry_without_quotes_does_not_stop_the_list(read):
    huge = "a" * 200_000
    assert read(f"{huge}|crane") == [huge, "crane"]


def test_a_long_list_may_stand_on_one_line(read):
    assert read("crane," * 30_000) == ["crane"] * 30_000


def test_only_spaces_and_quotes_are_taken_from_the_ends_of_a_word(read):
    assert read(' "XEROX |XEROX') == ["XEROX", "XEROX"]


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
NO_ARRAY = 'The file has brackets, but no array of words. Write ["crane", "plant"].'
NO_KEY = 'A record has no string under the key "word". Write {"word": "crane"}.'
TWO_ARRAYS = (
    "Several arrays have a word of length 5, such as '{}' and '{}'."
    " Put the words to pick from into one array, in a file of their own."
)
TWO_COLUMNS = (
    "Words stand in two columns, such as '{}' and '{}'. Put one word on each line, or name"
    " every column in a header such as word,notes. It replaces any other header, and has the"
    " separator of the rows."
)
REFUSED = {
    "empty": ("", EMPTY),
    "only a comment": ("# nothing yet||", EMPTY),
    "only figures": ("12|13|", EMPTY),
    "an empty column": ("word,count|,3", EMPTY),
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
    "records with another key": ('[{"lemma": "crane", "tags": ["birds"]}]', NO_KEY),
    "one record without the key": ('[{"word": "crane"}, {"hint": "green"}]', NO_KEY),
    "records that are cut off": ('[{"word": "crane"}, {"word": "pla', NO_KEY),
    "two arrays of records": (
        '{"easy": [{"word": "crane"}], "hard": [{"word": "fjord"}]}',
        TWO_ARRAYS.format("crane", "fjord"),
    ),
    "tags above records": (
        '{"tags": ["birds"], "all": [{"word": "crane"}]}',
        TWO_ARRAYS.format("birds", "crane"),
    ),
    "an array in the code": (
        'const pool = ["crane"];|if (["blank", "typed"].includes(state)) redraw();',
        TWO_ARRAYS.format("crane", "blank"),
    ),
    "an array for each word": (
        '[["crane", 1], ["plant", 2], ["slate", 3]]',
        TWO_ARRAYS.format("crane", "plant"),
    ),
    "words as keys, with hints": ('{"crane": "a bird, heron, or machine"}', NO_ARRAY),
    "words as keys, with numbers": ('{"crane": 0.5}', NO_ARRAY),
    "a record on each line": ('{"word": "crane", "tags": ["birds"]}|{"word": "plant"}', NO_ARRAY),
    "another key on each line": (
        '{"text": "crane", "tags": ["birds"]}|{"text": "plant"}',
        NO_ARRAY,
    ),
    "an array without quotes": ("WORDS = [crane, plant, slate]", NO_ARRAY),
    "flags": ("lemma,used|crane,FALSE|plant,TRUE", TWO_COLUMNS.format("lemma", "used")),
    "notes": ("answer,notes|crane,birds|plant,green", TWO_COLUMNS.format("answer", "notes")),
    "a header in a comment": (
        "# word,notes|crane,birds|plant,green",
        TWO_COLUMNS.format("crane", "birds"),
    ),
    "two columns beside numbers": (
        "lemma,kind,count|crane,noun,3|plant,verb,4",
        TWO_COLUMNS.format("crane", "noun"),
    ),
    "one word in each column": (
        "crane\ta bird|a tree\tplant",
        TWO_COLUMNS.format("crane", "plant"),
    ),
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
