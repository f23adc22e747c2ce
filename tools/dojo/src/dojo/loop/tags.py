"""Choose which @todo tags to remove, and remove them. Nothing else in a feature file changes."""

import io
import re
from collections.abc import Sequence

from dojo.judge.example_run import ExampleRun
from dojo.spec.model import TODO_TAG, Example, Section, Spec
from dojo.spec.reader import read_spec
from dojo.support.files import encoding_of, write_whole

TAG = re.compile(rf"@{TODO_TAG}(?=[\s@]|$)[^\S\r\n]*")


def passing_sections(run: ExampleRun) -> list[Section]:
    """Return each rule, or other section, that has the tag although all its examples pass."""
    return [section for section in _tagged(run.spec) if all(map(run.passes, section.examples))]


def next_sections(run: ExampleRun, selected: list[Example]) -> list[Section]:
    """Return the first tagged section that fails, and any inside it that would hide its failure."""
    failing = run.failing(selected)
    sections = []
    for section in _tagged(run.spec):
        if section.has_any(failing):
            sections.append(section)
            removed = {tag for chosen in sections for tag in chosen.tags}
            if any(removed.issuperset(e.todo_tags) for e in failing if e in section.examples):
                break
    return sections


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


def _tagged(spec: Spec) -> list[Section]:
    return [part for part in spec.sections if any(tag.name == TODO_TAG for tag in part.tags)]
