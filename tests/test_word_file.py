import pytest

from wordle_kata.cli import word_file
from wordle_kata.cli.word_file import WordFileError, read_entries


@pytest.fixture
def remarks():
    return []


@pytest.fixture
def read(tmp_path, remarks):
    def read(content, encoding=None):
        path = tmp_path / "words.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_entries(str(path), encoding, remarks.append)

    return read


AS_PEOPLE_SAVE_THEM = {
    "clean": "crane\nécole\n",
    "CRLF, no last line end": "crane\r\nécole",
    "byte-order mark": "\ufeffcrane\nécole\n",
    "UTF-16": "crane\r\nécole\r\n".encode("utf-16"),
    "UTF-16, big end first": "\ufeffcrane\nécole\n".encode("utf-16-be"),
    "UTF-32": "crane\nécole\n".encode("utf-32"),
    "blank lines and comments": "# words\n\n  crane  # a bird\n\nécole\n",
    "JSON": '[\n  "crane",\n  "\\u00e9cole"\n]',
    "JSON under a comment": '# words\n["crane", "école"]',
    "JSON in an object": '{\n  "words": ["crane", "école", ""]\n}',
    "JavaScript": "export const WORDS = [ // it's short\n  'crane', /* new */ 'école',\n];",
    "C#": 'class Words\n{\n  string[] all =\n  {\n    "crane", "école"\n  };\n}',
    "a Python tuple": 'WORDS = ("crane", "école")',
    "UTF-16 with no mark": "crane\nécole\n".encode("utf-16-le"),
    "a number missing": "crane,120\nécole,\n",
    "a numbered list": "1. crane\n2) école\n",
    "quoted, before a number": "'crane' 120\n'école' 7\n",
    "two files joined": "\ufeffcrane\n\ufeffécole\n",
    "one word with numbers": "crane\nécole 4\n",
    "commas": "# one line\ncrane, école\n",
    "quoted, with semicolons": "\"crane\";'école';\n",
    "quoted, one a line": '"crane",\n"école",\n',
    "numbers after a space": "crane 120\nécole 7\n",
    "numbers after a tab": "crane\t0.25\t1e-3\nécole\t-1\t2%\n",
    "numbers in quotes": '"crane","1,200"\nécole,2021-06-19\n',
}


@pytest.mark.parametrize("content", AS_PEOPLE_SAVE_THEM.values(), ids=AS_PEOPLE_SAVE_THEM.keys())
def test_a_file_reads_as_the_clean_one(read, remarks, content):
    assert (read(content), remarks) == (["crane", "école"], [])


HEADER = "Passed over {}: it seems to be part of the header."
NO_LETTER = "expected letters with one small and one capital form"


@pytest.mark.parametrize(
    ("lines", "entries", "said"),
    [
        ("crane, slate,|house, mouse,|zesty,|level", "crane slate house mouse zesty level", []),
        ("crane|slate|plant 3|brick 4", "crane slate plant brick", []),
        ('w = ["crane", "slate",|"house", "mouse"]', "crane slate house mouse", []),
        ('"crane|slate|plant"', "crane slate plant", []),
        ("rank,word|1,crane|2,slate", "crane slate", [HEADER.format("2 entries, such as 'rank'")]),
        ("Words|word;share|crane;0,5|;", "crane", [HEADER.format("3 entries, such as 'word'")]),
        (
            "word,count|crane,|slate,n/a|plant,3|brick,4|level,5",
            "crane slate n/a plant brick level",
            [
                HEADER.format("2 entries, such as 'word'"),
                f"Passed over 1 entry, 'n/a': it contains '/'; {NO_LETTER}.",
            ],
        ),
        (
            "crane,noun,3",
            "crane noun",
            ["Several columns of the table hold words, and all were read."],
        ),
        (
            '{"a": ["crane"], "b": [["slate", 2]]}',
            "crane slate",
            ["The file holds 2 arrays, and all were read."],
        ),
        (
            'level|["crane"]',
            "crane",
            ["Passed over 1 entry, 'level': it stands outside the brackets."],
        ),
    ],
)
def test_no_word_is_lost_in_silence(read, remarks, lines, entries, said):
    assert (read(lines.replace("|", "\n")), remarks) == (entries.split(), said)


def test_spaces_do_not_part_entries(read, remarks):
    assert read("ice cream\ncrane") == ["ice cream", "crane"]
    assert "'ice cream': it contains ' '" in remarks[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_with_a_byte_order_mark_may_have_its_encoding_named(read, encoding):
    assert read("\ufeffécole".encode(encoding), encoding) == ["école"]


@pytest.mark.parametrize(
    ("content", "encoding", "cause"),
    [
        ("", None, "is empty"),
        ("# nothing yet\n\n", None, "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", None, "is not utf-8 text"),
        (b"crane\nhall\xe5\n", None, "is not utf-8 text.*--encoding"),
        ("crane", "klingon", "Unknown text encoding 'klingon'"),
        ('["' * 200_000, None, "Cannot split a line"),
        ("12\n13\n", None, "holds only figures"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_an_unreadable_file_is_refused_with_its_cause(read, content, encoding, cause):
    with pytest.raises(WordFileError, match=cause):
        read(content, encoding)


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(WordFileError, match="Cannot read"):
        read_entries(str(tmp_path), None)


def test_reading_stops_at_the_limit(read, monkeypatch):
    monkeypatch.setattr(word_file, "MAX_MEGABYTES", 1)
    assert read("crane #".ljust(1_000_000)) == ["crane"]
    with pytest.raises(WordFileError, match="larger than 1 MB"):
        read("crane #".ljust(1_000_001))


def test_a_list_parted_by_spaces_is_told_how_to_part_its_words(read, remarks):
    read("crane slate level")
    assert remarks[1] == "Put a line end or a comma between words, not a space."


@pytest.mark.parametrize("entry", ["lovin'", "'twas"])
def test_an_apostrophe_at_the_edge_of_a_word_is_not_a_quote(read, remarks, entry):
    assert read(f"{entry}\ncrane\n") == [entry, "crane"]
    assert remarks[0].startswith(f"Passed over 1 entry, {entry!r}: it contains")
