import pytest

from wordle_kata import word_file
from wordle_kata.word_file import WordFileError, read_entries


@pytest.fixture
def read(tmp_path):
    def read(content, encoding=None):
        path = tmp_path / "words.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_entries(str(path), encoding)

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
    "a figure missing": "crane,120\nécole,n/a\n",
    "commas": "# one line\ncrane, école\n",
    "quoted, with semicolons": "\"crane\";'école';\n",
    "quoted, one a line": '"crane",\n"école",\n',
    "figures after a space": "crane 120\nécole 7\n",
    "figures after a tab": "crane\t0.25\t1e-3\nécole\t-1\t2%\n",
    "figures under a header": 'word,count\n"crane","1,200"\nécole,7\n',
    "figures under a title and a header": "Words\nword;share\ncrane;0,5\nécole;0,5\n;\n",
}


@pytest.mark.parametrize("content", AS_PEOPLE_SAVE_THEM.values(), ids=AS_PEOPLE_SAVE_THEM.keys())
def test_a_file_reads_as_the_clean_one(read, content):
    assert read(content) == ["crane", "école"]


def test_one_word_with_figures_is_not_a_line_of_words(read):
    assert read("crane,120\n") == ["crane"]


def test_a_stray_figure_does_not_make_the_first_word_a_header(read):
    assert read("crane\nlevel\ncatch 22\nspeed\n") == ["crane", "level", "catch 22", "speed"]


def test_a_byte_order_mark_outranks_the_named_encoding(read):
    assert read("\ufeffécole", "latin-1") == ["école"]


@pytest.mark.parametrize(
    ("content", "encoding", "cause"),
    [
        ("", None, "is empty"),
        ("# nothing yet\n\n", None, "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", None, "is binary"),
        (b"\0\1\2", None, "is binary"),
        (b"crane\nhall\xe5\n", None, "is not utf-8 text.*--encoding"),
        ("crane", "klingon", "Unknown text encoding 'klingon'"),
        ('["crane", ', None, "is not valid JSON"),
        ("[" * 100_000, None, "is not valid JSON"),
        ('["crane", 5]', None, "expected an array of strings"),
        ('{"words": ["crane"]}', None, "expected an array of strings"),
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
    assert read("crane".ljust(1_000_000)) == ["crane"]
    with pytest.raises(WordFileError, match="larger than 1 MB"):
        read("crane".ljust(1_000_001))
