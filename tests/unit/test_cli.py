import errno
import io
import json
import os
import runpy
import sys
from tempfile import TemporaryFile
from unittest.mock import Mock

import pytest

from wordle_kata import __version__

NO_LETTER = "expected letters with one small and one capital form"


@pytest.fixture
def run(monkeypatch, capsys):
    """Run the command line as `python -m wordle_kata` does, and give status, output and errors."""

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["wordle-kata", *arguments])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as stop:
            runpy.run_module("wordle_kata", run_name="__main__")
        output, errors = capsys.readouterr()
        return stop.value.code, output, errors

    return run


def test_check_prints_one_result_a_line(run):
    assert run("check", "ALTEN", "alert", "boost") == (0, "ALe.t\n....t\n", "")


def test_score_prints_a_json_array(run):
    _, output, _ = run("score", "été", "tée")
    assert json.loads(output) == [
        {"letter": "T", "result": "misplaced"},
        {"letter": "É", "result": "misplaced"},
        {"letter": "E", "result": "incorrect"},
    ]
    assert "É" in output


def test_pick_takes_a_length_and_forbids_repeats(run):
    words = b"crane\nbook\nbird\nthat\n"
    picks = {run("pick", "-", "--length", "4", "--unique", stdin=words) for _ in range(9)}
    assert picks == {(0, "bird\n", "")}


def test_the_length_chooses_among_the_arrays_of_a_file(run):
    arrays = b'{"5": ["crane"], "4": ["bird"]}'
    assert run("pick", "-", "--length", "4", stdin=arrays) == (0, "bird\n", "")


def test_the_seed_decides_the_pick(run):
    words = b"crane\nlevel\nspeed\nabide\n"
    first = [run("pick", "-", "--seed", seed, stdin=words) for seed in "012345"]
    again = [run("pick", "-", "--seed", seed, stdin=words) for seed in "012345"]
    assert first == again
    assert len(set(first)) > 1


def test_pick_takes_an_encoding(run):
    assert run("pick", "-", "--encoding", "latin-1", stdin=b"hall\xe5\n") == (0, "hallå\n", "")


def test_one_line_says_how_many_entries_were_passed_over_and_why(run):
    assert run("pick", "-", stdin="kitap\nkırık\nsınıf\n".encode()) == (
        0,
        "kitap\n",
        f"wordle-kata: Passed over 2 entries, such as 'kırık': it contains 'ı'; {NO_LETTER}.\n",
    )


def test_a_list_in_a_script_without_case_is_refused_with_that_cause(run):
    assert run("pick", "-", stdin="שלומם\n".encode()) == (
        2,
        "",
        "wordle-kata: The list has no word of length 5."
        f" Passed over 1 entry, 'שלומם': it contains 'ש'; {NO_LETTER}.\n",
    )


def test_a_skipped_header_is_named(run):
    assert run("pick", "-", stdin=b"lemma,count\ncrane,3\n") == (
        0,
        "crane\n",
        "wordle-kata: Passed over the header, which ends with 'lemma,count'.\n",
    )


def test_a_word_within_a_longer_line_gets_advice(run):
    assert run("pick", "-", stdin=b"Apr 03 2023 Day 7 PLUMB\nApr 04 2023 Day 8 CRANE\n") == (
        2,
        "",
        "wordle-kata: The list has no word of length 5."
        f" Passed over 2 entries, such as 'Apr   Day  PLUMB': it contains ' '; {NO_LETTER}."
        " If the file is a word list, put one word on each line.\n",
    )


def test_a_list_that_does_not_fit_into_memory_is_refused_in_one_line(run, monkeypatch):
    monkeypatch.setattr("wordle_kata.cli.answers.read_entries", Mock(side_effect=MemoryError))
    refusal = "wordle-kata: There is not enough memory for this list. Use a shorter list.\n"
    assert run("pick", "-") == (2, "", refusal)


def test_ctrl_c_while_it_waits_for_words_is_quiet(run, monkeypatch):
    monkeypatch.setattr("wordle_kata.cli.answers.read_entries", Mock(side_effect=KeyboardInterrupt))
    assert run("pick", "-") == (130, "", "")


def test_a_reader_that_stops_early_gets_no_traceback(run, monkeypatch):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        monkeypatch.setattr(sys, "stdout", pipe)
        assert run("check", "ALTEN", "alert") == (0, "", "")


@pytest.mark.parametrize(
    ("number", "ending"),
    [
        (errno.EINVAL, (0, "", "")),
        (errno.ENOSPC, (2, "", "wordle-kata: Cannot write the answer: Why.\n")),
    ],
    ids=["a closed pipe on Windows", "a full disk"],
)
def test_only_a_closed_pipe_may_lose_the_output_in_silence(run, monkeypatch, number, ending):
    monkeypatch.setattr("builtins.print", Mock(side_effect=OSError(number, "Why")))
    with TemporaryFile("w") as output:
        monkeypatch.setattr(sys, "stdout", output)
        assert run("check", "ALTEN", "alert") == ending


def test_the_version_is_that_of_the_package(run):
    assert run("--version") == (0, f"wordle-kata {__version__}\n", "")


def test_a_narrow_output_encoding_does_not_lose_the_result(run, monkeypatch):
    written = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(written, "ascii", write_through=True))
    run("check", "größe", "grüße")
    assert written.getvalue().decode().strip() == "GR.ẞE"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["check", "ALTEN", "alerts"], "wordle-kata: The guess has length 6; expected 5."),
        (["check", "ALTEN", "alert", "al3rt"], "Guess 2: The guess contains '3'"),
        (["score", "ALTEN", "ale"], "length 3; expected 5"),
        (["pick", "no_file"], "No such file"),
        (["pick", "two\nlines"], "Cannot read"),
        (["pick", "-", "--encoding", "utf-32"], "The list in standard input is not utf-32 text."),
        (["pick", "-", "--length", "9"], "no word of length 9"),
        (["pick", "-", "--length", "five"], "invalid int value: 'five'"),
        (["check", "ALTEN"], "required: GUESS"),
        (["play" * 1000], "invalid choice"),
        ([], "required"),
    ],
)
def test_bad_input_gets_one_short_line_and_status_2(run, arguments, cause):
    status, output, errors = run(*arguments, stdin=b"crane\n")
    assert (status, output) == (2, "")
    assert cause in errors
    assert errors.count("\n") == 1
    assert len(errors) < 400
