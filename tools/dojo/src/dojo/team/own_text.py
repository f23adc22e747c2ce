"""Tell the lines that make team wrote, in this release or an earlier one, from a person's text."""

import re

from dojo.team.record_text import ABOUT_THE_LETTERS, escaped

CLOCK = r"\d{4}-\d\d-\d\d \d\d:\d\d [-+]\d{4}"  # 2026-02-02 10:00 +0100
# 3 turns by a pair, or: 4 turns and 1 commit by 4 people, in 2 crews
HEADLINE = (
    r"No turns or commits are recorded"
    r"|\d+ (?:turn|commit)s?(?: and \d+ commits?)? by "
    r"(?:[\d, ]|turns?|commits?|and|by|a pair|a mob of|person|people|authors?|not in team\.txt"
    r"|in|crews?)+"
)
REMARK = (
    r"This is a shallow clone, so earlier turns are unknown"
    r"|The work of [^.]+ is not merged, so it is not shown"
    r"|team\.txt cannot be read, so the names come from git"
    r"|team\.txt:\d+  '.*?' looks like a \w+, so it is skipped\. .*? start the line with \\#"
)
SENTENCES = [
    r"`make team` writes the (list of your turns here|record here, from git)\.",
    rf"({HEADLINE})\.( ({REMARK})\.)*",
    r"The light turned from green to red (\d+ times? after an edit to the [a-z ]+(, and |\.))+"
    r"( \d+ turns? do(es)? not say what was edited\.)?",
    r"Before the split|After the split|Outside the crews|Together again",
    re.escape(ABOUT_THE_LETTERS),
]
CREW_TITLE = r"Crew \S+: \d+ (turn|commit).* by .*"
# Each table: its header, and one of its rows. The cells are joined by |, without their padding.
TABLES = {
    r"Person(\|(Crews|Drove|Navigated|Commits))+": r".+\|(\d+|at least \d+|unknown)",
    r"What\|When\|By\|With\|Result\|Runs\|Edits\|Subject": (
        rf"(Turn \d+|Merge|Commit)\|{CLOCK}(\|[^|]*){{3}}\|[RGA]*\|[-TCB]*\|(?P<subject>.*)"
    ),
}
DASHES = r"[-:|]+"  # the line below a header
WORD = re.compile(r"[^\W\d]+")
OUR_WORDS = "Crew turn turns commit commits by and at least unknown"


def own_text(section: str, subjects: list[str], facts: str) -> str:
    """Return what make team did not write. A title or a row has only words that are in `facts`."""
    known_subjects = ["", *(escaped(subject).strip() for subject in subjects)]
    known_words = set(WORD.findall(f"{facts} {OUR_WORDS}"))
    kept = []
    row = CREW_TITLE  # inside a table, the pattern for its rows
    for line in section.splitlines():
        cells = re.sub(r" *(?<!\\)\| *", "|", line.strip()).removeprefix("|").removesuffix("|")
        if header := next((one for one in TABLES if re.fullmatch(one, cells)), None):
            row = f"{DASHES}|{TABLES[header]}"
        elif found := re.fullmatch(row, cells):
            subject = found.groupdict().get("subject") or ""
            if subject not in known_subjects or not known_words.issuperset(WORD.findall(line)):
                kept.append(line)
        elif not any(re.fullmatch(sentence, line.strip()) for sentence in SENTENCES):
            kept.append(line)
            row = row if line.strip() else CREW_TITLE
    return re.sub(r"\n{3,}", "\n\n", "\n".join(kept)).strip("\n")
