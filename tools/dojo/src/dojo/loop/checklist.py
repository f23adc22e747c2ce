"""The rules of the features as a checklist, with a count for each rule."""

from dojo.run.pytest_run import PytestRun
from dojo.spec.model import Section
from dojo.support.terminal import paint, printable, signed, wrapped


def whole_checklist(run: PytestRun) -> str:
    lines = []
    for feature in run.spec.features:
        if feature.has_any(run.ran):
            lines += _feature_lines(run, feature)
    return "\n".join(lines)


def feature_summary(run: PytestRun) -> str:
    """Return one line for each feature."""
    features = [feature for feature in run.spec.features if feature.has_any(run.ran)]
    return "\n".join(_line(run, feature, width=5) for feature in features)


def short_checklist(run: PytestRun, last_red_file: str) -> str:
    """Return the feature that the team is working on."""
    current = _current_feature(run, last_red_file)
    return "\n".join(_feature_lines(run, current)) if current else ""


def _current_feature(run: PytestRun, last_red_file: str) -> Section | None:
    """Return the feature that fails, or else the one that failed last, or else the next one."""
    paths = [example.path for example in run.failed]
    paths.append(last_red_file)
    paths += [example.path for example in run.to_do]
    features = {part.path: part for part in run.spec.features if part.has_any(run.ran)}
    return next((features[path] for path in paths if path in features), None)


def _feature_lines(run: PytestRun, feature: Section) -> list[str]:
    rules = [_line(run, rule) for rule in feature.children if rule.has_any(run.ran)]
    return [paint(printable(feature.name), "bold"), *rules]


def _line(run: PytestRun, part: Section, width: int = 4) -> str:
    examples = [example for example in part.examples if example.place in run.outcomes]
    passed = sum(map(run.passes, examples))
    sign = "✓"
    title = part.name
    if part.has_any(run.failed):
        sign = "✗"
    elif passed < len(examples):
        sign = "·"
        title = f"to do: {title}"
    count = f"{passed}/{len(examples)}"
    line = wrapped(f"    {count:>{width}}  {printable(title)}", hanging=10)
    return f"  {signed(sign, line[4:])}"
