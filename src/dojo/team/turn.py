"""make turn: commit the work as it is, under the names of those who did it."""

from dataclasses import dataclass
from pathlib import Path

from dojo.evidence.proof import prove_what_passes
from dojo.evidence.suite import start_suite
from dojo.spec.runner import run_spec
from dojo.support.errors import DojoError, NoResult, or_why_not
from dojo.support.terminal import capped, listed, one_line, paint, plural, printable
from dojo.team import history
from dojo.team.git import commit_all, current_branch, git, has_changes, is_repository
from dojo.team.history import Progress
from dojo.team.roster import ROSTER
from dojo.team.rotation import Rotation, read_rotation

UNFINISHED = {
    "MERGE_HEAD": "a merge",
    "rebase-merge": "a rebase",
    "rebase-apply": "a rebase",
    "CHERRY_PICK_HEAD": "a cherry-pick",
    "REVERT_HEAD": "a revert",
}


@dataclass(frozen=True)
class Standing:
    examples: Progress | None = None
    tests: Progress | None = None
    proof_failed: bool = False
    why_unknown: str = ""


def end_turn(typed_driver: str) -> None:
    _require_calm_repository()
    rotation = read_rotation()
    if not rotation:
        raise DojoError(f"There is no roster. Write one name a line in {ROSTER}.")
    driver = rotation.roster.find(typed_driver, rotation.crew) if typed_driver else rotation.driver

    standing = _measure()
    subject = _subject(standing.examples, rotation)
    if faults := history.other_faults(standing.tests, standing.proof_failed):
        subject += f", but {listed(faults)}"
    trailers = [(history.CO_AUTHOR, person.contact) for person in rotation.after(driver)] + [
        (history.CREW, rotation.crew),
        (history.TYPIST, git("config", "user.email", may_fail=True) * rotation.uses_mob_sh),
        (history.TESTS, str(standing.tests or "")),
        (history.PROOF, "failed" * standing.proof_failed),
        (history.EXAMPLES, str(standing.examples or "unknown")),
    ]
    body = "".join(f"{key}: {value}\n" for key, value in trailers if value)
    commit_all(f"{subject}\n\n{body}", driver.name, driver.address)

    turn = f"Turn {len(rotation.turns) + 1}{f' of {rotation.crew}' * bool(rotation.crew)}"
    lines = [
        "" if typed_driver else rotation.stranger,
        f"{turn}, driven by {rotation.name(driver)}: {subject}.",
        standing.why_unknown,
        _new_files(),
        "Run mob next now, or the next mob start throws this turn away." * rotation.uses_mob_sh,
        (read_rotation() or rotation).status("drives next"),
    ]
    *told, last = filter(None, lines)
    print(*told, paint(last, "bold"), sep="\n")


def _require_calm_repository() -> None:
    if not is_repository():
        raise DojoError("This folder is no git repository. Start one with git init.")
    git_folder = Path(git("rev-parse", "--git-dir"))
    for marker, operation in UNFINISHED.items():
        if (git_folder / marker).exists():
            raise DojoError(f"git is in the middle of {operation}. Finish or abort it first.")
    if git("ls-files", "--unmerged"):
        raise DojoError("Some files have merge conflicts. Resolve and git add them first.")
    if not current_branch():
        raise DojoError("git is on no branch, so the turn could get lost. See git switch.")


def _measure() -> Standing:
    with start_suite() as child:
        run = run_spec()
        if run.spec.problems:
            return Standing(why_unknown=one_line(str(run.spec.problems[0])))
        proof_failed = run.green and bool(prove_what_passes(run).failure)
        suite = or_why_not(child.result)
    # Tests that cannot run to their end count as one that fails.
    tests = (
        Progress(0, 1) if isinstance(suite, NoResult) else Progress(suite.passed, len(suite.tests))
    )
    examples = Progress(run.passed(run.spec.examples), run.total)
    return Standing(examples, tests if tests.total else None, proof_failed)


def _subject(now: Progress | None, rotation: Rotation) -> str:
    if not now:
        return "Hand over while the spec cannot run"
    standing = f"{now.passed} of {now.total} pass"
    before: Progress | None = Progress(0, now.total)
    has_other_work = any(c.crew != rotation.crew or not c.is_turn for c in rotation.commits)
    for commit in rotation.commits:
        if commit.is_merge or (commit.progress and commit.was_moved and has_other_work):
            before = None  # an earlier count was of other code
        elif commit.progress:
            before = commit.progress
    if not before:
        return f"Go on from the joined work: {standing}"
    if now.green and not before.green:
        return f"Finish the spec: {standing}"
    if now.total != before.total:
        verb = "Add" if now.total > before.total else "Remove"
        return f"{verb} {plural(abs(now.total - before.total), 'example')}: {standing}"
    if now.passed != before.passed:
        verb = "Solve" if now.passed > before.passed else "Break"
        return f"{verb} {plural(abs(now.passed - before.passed), 'example')}: {standing}"
    if not has_changes():
        return f"Hand over with no change: {standing}"
    return f"{'Tidy up' if now.green else 'Work on the next example'}: {standing}"


def _new_files() -> str:
    options = ["-r", "--root", "--no-commit-id", "--name-only", "--diff-filter=A", "-z"]
    paths = [Path(name) for name in git("diff-tree", *options, "HEAD").split("\0") if name]
    sizes = {path: path.lstat().st_size // 1_000_000 if path.exists() else 0 for path in paths}
    names = [
        f"{path.as_posix()}{f' ({sizes[path]} MB)' * bool(sizes[path])}"
        for path in sorted(paths, key=lambda path: -sizes[path])
    ]
    return printable(f"New files: {', '.join(capped(names, 10))}") if names else ""
