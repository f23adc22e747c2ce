"""A page says what failed and where, and quotes nothing that the team's code has read."""

import pytest
from answers import scorer_where, scorer_with
from prepared import review_of
from test_page_content import words_of
from workspace import DOCUMENT, REPEATS, SCORER

from dojo.review.compare import review_solution
from dojo.review.solutions import Solution

READ = "open('.env').read()"
TESTS = f"""\
import pytest
from wordle_kata import Wordle

def test_compares(): assert {READ} == "other"
def test_raises(): raise OSError({READ})
def test_in_parts(subtests):
    with subtests.test(secret={READ}): assert False

@pytest.mark.parametrize("secret", [{READ}])
def test_with_parameters(secret): assert Wordle("THOSE").check("there") == "TH..E"

@pytest.mark.parametrize("secret", [{READ}])
def test_fails_with_parameters(secret): assert False
"""
STEP = f'@then("it is secret")\ndef _(): assert {READ} == "other"\n'
HIDDEN_AND_GUESS = 'Given the hidden word is "AWARD"\nWhen I guess "adore"\n'


@pytest.fixture
def words(solved):
    """Return a function that judges the starter, and returns the words of both pages."""
    solved.write(".env", "PRIVATE")
    solved.append(".gitignore", "*local*\n")

    def words():
        reviewed = review_solution(Solution("ours", solved.root), "check")
        words = words_of(reviewed, "review") + words_of(reviewed, "compare")
        assert "PRIVATE" not in words.replace(" ", "")  # a word may be shown letter by letter
        return words

    return words


def test_a_failing_test_or_step_has_its_name_its_place_and_its_type(solved, words):
    solved.write("tests/test_ours.py", TESTS)
    solved.append("tests/steps/checking.py", STEP)
    solved.append(REPEATS, f"Scenario: Ours\n{HIDDEN_AND_GUESS}Then it is secret")
    said = words()
    assert "tests/test_ours.py::test_compares tests/test_ours.py:4 AssertionError" in said
    assert "tests/test_ours.py::test_raises tests/test_ours.py:5 OSError" in said
    assert "✓ tests/test_ours.py::test_with_parameters " in said
    place = solved.line_of("tests/steps/checking.py", "def _()")
    assert f"Then it is secret {place} AssertionError" in said


def test_a_test_or_an_example_that_git_ignores_is_only_counted(solved, words):
    test = "def test_PRIVATE(): assert Wordle('THOSE').check('there') == 'TH..E'"
    solved.write("tests/test_local.py", f"from wordle_kata import Wordle\n{test}\n")
    solved.append("tests/test_local.py", "def test_PRIVATE_too(): assert 'PRIVATE' == 1")
    scenario = f'Scenario: PRIVATE\n{HIDDEN_AND_GUESS}Then the result is "Ad.R."'
    solved.write("features/local.feature", f"Feature: PRIVATE\n{scenario}")
    said = words()
    assert ("1 test fails" in said, "adore" in said) == (True, False)
    assert "✓ features/local.feature" in said


CANNOT_RUN = {
    "code that raises": (SCORER, scorer_with(f"raise KeyError({READ})"), f"{SCORER}:16 KeyError"),
    "code that raises in the proof": (
        SCORER,
        scorer_where(check=f"if len(set(guess)) < 3: raise KeyError({READ})"),
        f"hidden A A A A A guess A A A A A {SCORER}:10 KeyError",
    ),
    "code that does not import": (SCORER, f"int({READ})", f"{SCORER}:1 ValueError"),
    "a missing module": (SCORER, "import nothing_here", "ModuleNotFoundError: nothing_here"),
    "a test that does not import": ("tests/test_local.py", "PRIVATE(", "local.py:1 SyntaxError"),
    "a mistake in Gherkin": ("features/local.feature", "PRIVATE", "A feature file has a mistake"),
    "an undefined step": (
        "features/ours.feature",
        "Feature: A\nScenario: B\nThen I win",
        "The step at features/ours.feature:3 is not defined",
    ),
    "one that git ignores": (
        "features/local.feature",
        "Feature: A\nScenario: B\nThen PRIVATE",
        "1 added example fails",
    ),
    "wrong settings": ("pytest.ini", "[pytest]\naddopts = --PRIVATE", "Run make test to see"),
}


@pytest.mark.parametrize(("path", "content", "shown"), CANNOT_RUN.values(), ids=CANNOT_RUN)
def test_an_error_has_its_type_and_its_place_and_not_its_text(solved, words, path, content, shown):
    solved.write(path, content)
    assert shown in words()


def test_a_test_that_stops_the_known_bugs_is_not_quoted(solved, words):
    solved.solve(scorer_where(check="if guess == 'erase': return 'wrong'"))
    test = f"def test_it(): assert Wordle('ABIDE').check('erase') == 'wrong', {READ}"
    solved.write("tests/test_ours.py", f"from wordle_kata import Wordle\n{test}")
    assert "Run make bugs to see" in words()


def test_no_code_is_shown_that_git_ignores_and_no_link_is_followed_out(solved, tmp_path):
    private = "def PRIVATE(): ..."
    (tmp_path / "outside").write_text(private)
    solved.append(".gitignore", "local*\n")
    solved.write("src/wordle_kata/local_settings.py", private)
    (solved.root / DOCUMENT).unlink()
    for link in "src/wordle_kata/linked.py", DOCUMENT:
        (solved.root / link).symlink_to(tmp_path / "outside")
    solved.write("tests/secret.py", private)
    (solved.root / "tests/link.py").symlink_to(tmp_path / "PRIVATE")
    solved.commit("By mistake")
    solved.git("rm", "--cached", "tests/secret.py")
    solved.append(".gitignore", "secret.py\n")
    words = words_of(review_of(solved))
    assert "PRIVATE" not in words
    assert "git would not share it: src/wordle_kata/linked.py and src/" in words


def test_a_page_shows_how_a_given_example_was_changed(solved, words):
    solved.replace(REPEATS, "..RE.", "..REe")
    assert 'now says: Given the hidden word is "SIREN"' in words()
