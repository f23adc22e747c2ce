"""Say whose work each commit is. The branch decides, because teams share their laptops."""

import re
from pathlib import Path

from dojo.support.git import TRUNKS, current_branch, git, trunks
from dojo.team.history import Commit
from dojo.team.roster import Roster, roster_in

# git's own message: Merge branch 'left', or Merge remote-tracking branch 'origin/left'
MERGED_BRANCH = re.compile(
    r"Merge (?:branch '|remote-tracking branch '(?:refs/remotes/)?[^/]+/)([^']+)'"
)


def crew_of_each(commits: list[Commit], roster: Roster, root: Path) -> dict[str, str]:
    """Return the crew by the commit's id. It is "" for the work of the whole team."""
    main = trunks(root)
    on_main = _first_parents(main, root)
    by_branch = _crews_of_merged_branches(commits, main, root)
    if main and (crew := roster.crew_on(current_branch(root))):
        by_branch |= dict.fromkeys(_first_parents(["HEAD", "--not", *main], root), crew)
    crews = {commit.sha: commit.crew for commit in commits}
    for commit in commits:
        if not (commit.made_by == "make turn" or commit.is_merge or commit.sha in on_main):
            crews[commit.sha] = by_branch.get(commit.sha, "")
    return crews


def _crews_of_merged_branches(commits: list[Commit], main: list[str], root: Path) -> dict[str, str]:
    """The merges of main count too, because a crew's branch does not contain its own merge."""
    crews: dict[str, str] = {}
    options = ["--merges", "--no-show-signature", "--format=%H %s"]
    for merge in git("log", *options, "HEAD", *main, "--", root=root).split("\n"):
        sha, _, subject = merge.partition(" ")
        branch = found[1] if (found := MERGED_BRANCH.match(subject)) else ""
        if sha and branch not in TRUNKS:
            work = _first_parents([f"{sha}^2", "--not", f"{sha}^1"], root)
            # git's message counts first, because a crew may cherry-pick a turn of another crew.
            named = {roster_in(sha, root).crew_on(branch)} - {""}
            named = named or {one.crew for one in commits if one.sha in work and one.crew}
            if len(named) == 1:
                crews |= dict.fromkeys(work, *named)
    return crews


def _first_parents(revisions: list[str], root: Path) -> set[str]:
    """Return the commits of a branch itself, without those that were merged into it."""
    return set(
        git("rev-list", "--first-parent", *revisions, "--", root=root, may_fail=True).split()
    )
