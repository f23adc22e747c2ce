import re
import shutil

import pytest
from answers import RIGHT_PICKER, RIGHT_SCORER
from workspace import DOCUMENT, PICKER, SCORER

MOB_NEXT = "mob next [ci-skip] [ci skip] [skip ci]"
ANN, BO = "Ann Test <ann@example.test>", "Bo Test <bo@example.test>"
CY, DEE = "Cy Test <cy@example.test>", "Dee Test <dee@example.test>"


def record(starter):
    return re.sub(r"  +", " | ", starter.make("team"))


def turn(starter, people, progress, crew=""):
    """As make turn writes it. With no crew, that is the first version of the format too."""
    trailers = [f"Co-authored-by: {person}" for person in people[1:]]
    trailers += [f"Kata-Crew: {crew}"] * bool(crew) + [f"Kata-Examples: {progress}"]
    starter.append(SCORER, f"# {people[0]} at {progress}\n")
    starter.commit("A turn\n\n" + "\n".join(trailers), author=people[0])


def test_a_roster_and_a_history_of_the_first_format_read_as_before(starter):
    starter.write("team.txt", f"# Ours\n{ANN}\nBo Test, bo@example.test\nCy\nminutes: 7\n")
    cy = "Cy <3d30f595@kata.invalid>"
    for people, progress in [
        ([ANN, BO, cy], "9/24"),
        ([BO, cy, ANN], "unknown"),
        ([cy, ANN, BO], "24/24"),
    ]:
        turn(starter, people, progress)
    assert re.sub(r"\d{4}-.*?\+0000", "T", record(starter)) == (
        "3 turns by a mob of 3. Turn 3 finished the spec (24 examples).\n\n"
        "Person | Drove | Navigated\nAnn Test | 1 | 2\nBo Test | 1 | 2\nCy | 1 | 2\n\n"
        "Turn | Ended | Driver | Navigators | Passing | Result | Subject\n"
        "1 | T | Ann Test | Bo Test, Cy | 9/24 | red | A turn\n"
        "2 | T | Bo Test | Cy, Ann Test | unknown | unknown | A turn\n"
        "3 | T | Cy | Ann Test, Bo Test | 24/24 | green | A turn\n\n"
        f"Written to {DOCUMENT}.\n"
    )
    assert "Ann Test is driving" in starter.make("spec", green=False)


def test_plain_commits_show_who_did_what_under_the_rosters_names(starter):
    assert record(starter).startswith("No turns or commits are recorded.")
    starter.write("team.txt", "Cy Three <cy@example.test>")
    for author, card in (ANN, "Check"), (BO, "Score"), ("cy-t <CY@example.test>", "Pick"):
        starter.commit(card, author=author)
    said = record(starter)
    assert said.startswith("3 commits by 3 people.\n\nPerson | Commits | Co-authored\n")
    assert "| Cy Three | none | Pick\n" in said


def test_a_pair_that_credits_each_other_is_a_pair(starter):
    starter.commit(f"Pair on it\n\nco-authored-by: {BO}", author=ANN)
    said = record(starter)
    assert said.startswith("1 commit by a pair.")
    assert "| Ann Test | Bo Test | Pair on it" in said


def test_a_turn_that_a_hook_has_added_to_is_still_a_turn(starter):
    starter.commit(f"One\n\nCo-authored-by: {BO}\nKata-Examples: 1/2\n\nTicket 7", author=ANN)
    assert record(starter).startswith("1 turn by a pair.")


PAIRS = {"left": [ANN, BO], "right": [CY, DEE]}
HOW_PAIRS_ARE_KNOWN = {
    "by crews": lambda crew, pair: (pair, crew),
    "by their own rosters": lambda crew, pair: (pair, ""),
    "by who drove": lambda crew, pair: (
        pair + [p for p in (ANN, BO, CY, DEE) if p not in pair],
        "",
    ),
}


def two_pairs_work(starter, known=HOW_PAIRS_ARE_KNOWN["by crews"]):
    for crew, pair in PAIRS.items():
        starter.git("switch", "-c", crew, "main")
        for order, passed in (1, 9), (-1, 12), (1, 24 if crew == "left" else 20):
            people, trailer = known(crew, pair[::order])
            turn(starter, people, f"{passed}/24", trailer)
    starter.git("switch", "main")


@pytest.mark.parametrize("known", HOW_PAIRS_ARE_KNOWN.values(), ids=HOW_PAIRS_ARE_KNOWN)
@pytest.mark.parametrize("first_merge", ["--no-ff", "--ff-only"])
def test_two_pairs_have_a_lane_each_and_the_merge_shows_the_choice(starter, known, first_merge):
    two_pairs_work(starter, known)
    starter.git("merge", "--no-edit", first_merge, "left")
    starter.git("merge", "--no-edit", "-s", "ours", "right")
    said = record(starter)
    assert said.startswith("6 turns by two pairs in parallel. A merge kept the code of ")
    assert ", and set the code of right aside." in said
    assert ": 3 turns by Ann Test and Bo Test. Turn 3 finished the spec (24 examples)." in said
    assert "right: 3 turns by Cy Test and Dee Test. No turn finished the spec." in said
    assert "Dee Test | 1 | 2\n" in said


def test_a_merge_that_takes_some_of_each_says_so(starter):
    two_pairs_work(starter)
    starter.git("merge", "--no-ff", "--no-edit", "left")
    starter.git("merge", "--no-commit", "-s", "ours", "right")
    starter.replace(SCORER, f"# {BO} at 12/24", f"# {DEE} at 12/24")
    starter.commit("Take the best of both")
    assert "A merge combined the code of left and right." in record(starter)


def test_lanes_survive_a_rebase(starter):
    two_pairs_work(starter)
    starter.git("rebase", "-X", "theirs", "left", "right", GIT_COMMITTER_DATE="2090-01-01T00:00Z")
    said = record(starter)
    assert said.startswith("6 turns by two pairs in parallel.")
    assert "left: 3 turns by Ann Test and Bo Test. Turn 3 finished" in said


def test_pairs_that_took_over_from_each_other_were_not_parallel(starter):
    turn(starter, PAIRS["left"], "9/24", "left")
    turn(starter, PAIRS["right"], "24/24", "right")
    assert record(starter).startswith("2 turns by two pairs, one after the other.")


def test_a_mob_that_forgot_to_pull_is_still_a_mob(starter):
    starter.git("branch", "behind")
    turn(starter, [ANN, BO, CY], "9/24")
    starter.git("switch", "behind")
    turn(starter, [BO, CY, ANN], "9/24")
    starter.git("switch", "main")
    starter.git("merge", "-s", "ours", "-m", "Merge branch 'main' of somewhere", "behind")
    assert record(starter).startswith("2 turns by a mob of 3.")


def test_cards_with_plain_commits_and_work_that_is_not_merged_yet(starter):
    starter.write("team.txt", f"[check]\n{ANN}\n[pick]\n{BO}")
    starter.git("commit", "-am", "Name the cards", "--author", ANN)
    for card, author, path, code in (
        ("check", ANN, SCORER, RIGHT_SCORER),
        ("pick", BO, PICKER, RIGHT_PICKER),
    ):
        starter.git("switch", "-c", card, "main")
        starter.write(path, code)
        starter.commit(f"Solve {card}", author=author)
    assert "Not written on a crew's branch" in record(starter)
    starter.git("switch", "main")
    starter.git("merge", "check")
    assert "Not merged, so not shown: work of pick." in record(starter)
    starter.git("merge", "--no-edit", "pick")
    assert record(starter).startswith("3 commits by 2 people on separate cards.")


@pytest.mark.parametrize("starts_anew", [False, True])
def test_the_written_record_outlives_the_history(starter, starts_anew):
    starter.commit("One\n\nKata-Examples: 1/2", GIT_AUTHOR_DATE="2020-02-02T10:00Z")
    record(starter)
    written = starter.read(DOCUMENT)
    shutil.rmtree(starter.root / ".git")
    if starts_anew:
        starter.git("init")
        starter.git("commit", "--allow-empty", "-m", "A copy")
    assert "stays" in starter.make("team", green=False)
    assert starter.read(DOCUMENT) == written


def test_what_mob_sh_does_not_record_is_unknown(starter):
    starter.commit(
        f"{MOB_NEXT}\n\nlastFile:x", author=ANN, GIT_AUTHOR_DATE="2020-02-02T10:00+01:00"
    )
    starter.commit(MOB_NEXT, author=BO)
    starter.commit("mob next steps", author=BO)
    said = record(starter)
    assert "2 turns by at least 2 people. No turn is known to have finished the spec." in said
    assert "Ann Test | 1 | unknown | 0 | 0\nBo Test | 1 | unknown | 1 | 0\n" in said
    assert "1 | 2020-02-02 10:00 +0100 | Ann Test | unknown | unknown | unknown | mob next" in said


def test_mailmap_joins_authors_and_co_authors(starter):
    starter.write(".mailmap", f"{ANN} <laptop@example.test>\n")
    starter.commit(
        f"One\n\nCo-authored-by: {BO}\nKata-Examples: 1/2", author="a <laptop@example.test>"
    )
    starter.commit("Two\n\nCo-authored-by: A <laptop@example.test>\nKata-Examples: 3/2", author=BO)
    said = record(starter)
    assert "Ann Test | 1 | 1\nBo Test | 1 | 1\n\n" in said
    assert "Bo Test | Ann Test | unknown | unknown | Two" in said


def test_someone_who_adds_an_address_stays_one_person_and_namesakes_stay_two(starter):
    starter.make("turn")
    starter.write("team.txt", f"{ANN}\nCy <cy@example.test>\nAnn Test <other@example.test>")
    starter.make("turn")
    said = record(starter)
    assert "\nCy | 1 | 1\n" in said
    assert "\nAnn Test (other@example.test) | 0 | 1\n" in said
    assert "kata.invalid" not in said


def test_a_spec_that_was_finished_and_then_broken_is_not_shown_as_finished(starter):
    starter.commit("One\n\nKata-Examples: 2/2")
    starter.commit("Two\n\nKata-Examples: 1/2")
    assert "Turn 1 finished the spec (2 examples). The last turn's result is red." in record(
        starter
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_only_the_marked_section_is_written_and_subjects_stay_text(starter, encoding):
    before, after = "# Ours é\r\n\r\n<!-- record:start -->", "<!-- record:end -->\r\nMore  \r\n"
    starter.write(DOCUMENT, f"{before}old{after}".encode(encoding))
    starter.commit("<!-- record:end --> a|b *c*\n\nKata-Examples: 1/2")
    record(starter)
    once = (starter.root / DOCUMENT).read_bytes()
    record(starter)
    assert (starter.root / DOCUMENT).read_bytes() == once
    assert once.startswith(before.encode(encoding))
    assert once.decode(encoding).endswith(f"\\<!-- record:end --\\> a\\|b \\*c\\* |\r\n\r\n{after}")


def test_a_page_without_marks_keeps_its_prose_and_one_with_half_of_them_is_refused(starter):
    starter.write(DOCUMENT, "Ours\n")
    record(starter)
    assert starter.read(DOCUMENT).startswith("Ours\n\n## The record\n")
    starter.write(DOCUMENT, "<!-- record:start -->\nOurs\n")
    assert starter.dojo("team").returncode == 1
    assert starter.read(DOCUMENT) == "<!-- record:start -->\nOurs\n"
