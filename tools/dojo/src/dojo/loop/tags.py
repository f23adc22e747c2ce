"""Choose which @todo tags to remove, and remove them. Nothing else in a feature file changes."""

import io
import re
from collections.abc import Sequence

from dojo.run.pytest_run import PytestRun
from dojo.spec.model import TODO_TAG, Example, Section, Spec
from dojo.spec.reader import read_spec
from dojo.support.files import encoding_of, write_whole

TAG = re.compile(rf"@{TODO_TAG}(?=[\s@]|$)[^\S\r\n]*")


def passing_sections(run: PytestRun) -> list[Section]:
    """Return each scenario, or other section, that has the tag although its examples pass."""
    tagged = [section for section in run.spec.sections if section.has_todo and section.examples]
    return [section for section in tagged if all(map(run.passes, section.examples))]


def next_to_start(run: PytestRun, selected: list[Example]) -> Section | None:
    """Return the first rule that has a failing example, or that scenario if it is in no rule.

    A scenario without a Then is started by itself, because the team must finish it first.
    """
    for example in [example for example in run.to_do if example in selected]:
        around = [section for section in run.spec.sections if example in section.examples]
        return around[1] if example.ends_with_a_then else around[-1]  # the first is the feature
    return None


def sections_that_hide(spec: Spec, part: Section) -> list[Section]:
    """Return the sections whose tag lets the examples of this rule or scenario fail."""
    examples = [one for one in part.examples if one.ends_with_a_then] or part.examples
    return [one for one in spec.sections if one.has_todo and one.has_any(examples)]


def remove_tags(spec: Spec, sections: Sequence[Section]) -> list[Section]:
    """Return the sections that have lost their tag. A file that was edited meanwhile stays."""
    started = []
    for feature in spec.features:
        file = spec.root / feature.path
        in_this_file = [section for section in sections if section.path == feature.path]
        if in_this_file and read_spec(spec.root, [file]).features == [feature]:
            numbers = {tag.line for section in in_this_file for tag in section.tags}
            encoding = encoding_of(file)
            text = file.read_bytes().decode(encoding)
            write_whole(file, without_tags(text, numbers).encode(encoding))
            started += in_this_file
    return started


def without_tags(text: str, numbers: set[int]) -> str:
    """Return the text without @todo on these lines. A line that had nothing else goes too."""
    lines = []
    for number, line in enumerate(io.StringIO(text, newline=""), start=1):
        if number in numbers:
            tags, hash_sign, comment = line.partition(" #")
            line = TAG.sub("", tags) + hash_sign + comment
            line = re.sub(r"[ \t]+(?=[\r\n])", "", line)
            if not line.strip():
                continue
        lines.append(line)
    return "".join(lines)
