"""Each fact in a few words, with its verdict. The terminal and both pages say them alike."""

from dataclasses import dataclass

from dojo.evidence.bugs import caught
from dojo.evidence.readability import longest_function
from dojo.evidence.timing import SECONDS_FOR_A_CHECK, milliseconds
from dojo.review.facts import NOT_GREEN, Organising, Reading, Testing, Working
from dojo.review.markup import from_markdown
from dojo.spec.outcomes import SpecRun
from dojo.support.errors import NoResult
from dojo.support.terminal import one_line, plural, verdict


@dataclass(frozen=True)
class Finding:
    name: str
    status: str  # passed, failed, measured (where nothing is required) or no result
    summary: str

    def __str__(self) -> str:
        line = one_line(f"{self.name}: {self.summary}")
        is_judged = self.status in ("passed", "failed")
        return verdict(self.status == "passed", line) if is_judged else f"- {line}"


def _judged(name: str, passed: bool, summary: str) -> Finding:
    return Finding(name, "passed" if passed else "failed", summary)


def _unknown(name: str, fact: NoResult) -> Finding:
    return Finding(name, "no result", fact.reason)


def examples(run: SpecRun) -> Finding:
    if run.spec.problems:
        return Finding("Examples", "failed", str(run.spec.problems[0]))
    count = f"{run.passed(run.spec.examples)} of {run.total} pass: {run.shares}"
    return _judged("Examples", run.green, count)


def given(run: SpecRun) -> Finding:
    if run.spec.problems:
        return examples(run)
    passed, gone = run.passed(run.kept), len(run.given.missing)
    count = f"{passed} of {run.given_count} pass" + f"; {gone} gone or changed" * bool(gone)
    return _judged("Given examples", passed == run.given_count, count)


def added(run: SpecRun | NoResult) -> Finding:
    name = "Added examples"
    if isinstance(run, NoResult) or run.spec.problems:
        why = run.reason if isinstance(run, NoResult) else str(run.spec.problems[0])
        return Finding(name, "no result", f"not measured. {why}")
    if not run.added:
        return Finding(name, "measured", "none")
    passed = run.passed(run.added)
    return _judged(name, passed == len(run.added), f"{passed} of {len(run.added)} pass")


def proof(working: Working) -> Finding:
    if working.proof.proved or working.proof.failure:
        return _judged("Proof", not working.proof.failure, str(working.proof))
    return Finding("Proof", "no result", str(working.proof) or "not run")


def speed(working: Working) -> Finding:
    if isinstance(working.speed, NoResult):
        return _unknown("One check", working.speed)
    summary = f"{milliseconds(working.speed)}; the brief asks for under 10 ms"
    return _judged("One check", working.speed < SECONDS_FOR_A_CHECK, summary)


def tests(testing: Testing) -> Finding:
    if isinstance(suite := testing.suite, NoResult):
        return _unknown("Tests", suite)
    if not suite.tests:
        return Finding("Tests", "measured", str(suite))
    return _judged("Tests", not suite.failing, str(suite))


def coverage(testing: Testing) -> Finding:
    if isinstance(suite := testing.suite, NoResult):
        return _unknown("Coverage", suite)
    if not suite.coverage:
        return _unknown("Coverage", NOT_GREEN)
    summary = f"{suite.coverage.percent}% of lines and branches"
    if not suite.coverage.required:
        return Finding("Coverage", "measured", summary)
    return _judged("Coverage", suite.coverage.enough, summary)


def bugs(testing: Testing) -> Finding:
    if isinstance(trials := testing.bugs, NoResult):
        return _unknown("Known bugs", trials)
    return _judged("Known bugs", all(trial.example for trial in trials), caught(trials))


def mutants(testing: Testing) -> Finding:
    if isinstance(mutation := testing.mutation or NOT_GREEN, NoResult):
        return _unknown("Mutants", mutation)
    summary = str(mutation).replace(" mutants", "")
    if count := len(mutation.functions_left_out):
        summary += f"; none in {plural(count, 'function')}"
    return _judged("Mutants", mutation.passed, summary)


def evidence(testing: Testing) -> list[Finding]:
    return [tests(testing), coverage(testing), bugs(testing), mutants(testing)]


def readability(reading: Reading, organising: Organising) -> list[Finding]:
    if isinstance(reading.sources, NoResult):
        return [_unknown("Code", reading.sources)]
    findings = []
    if function := longest_function(reading.sources):
        length = f"{function.name}, {plural(function.length, 'line')}"
        findings.append(Finding("Longest function", "measured", length))
    if isinstance(reading.ruff, NoResult):
        findings.append(_unknown("ruff", reading.ruff))
    else:
        found = plural(len(reading.ruff), "finding") if reading.ruff else "finds nothing"
        findings.append(_judged("ruff", not reading.ruff, found))
    document = organising.document
    if isinstance(document, NoResult):
        return findings
    if answer := document.cold_reading:
        return [
            *findings,
            Finding(
                "Read cold", "measured", f"“{one_line(from_markdown(answer).striptags(), 180)}”"
            ),
        ]
    return [*findings, Finding("Read cold", "no result", "unanswered")]


def questions(organising: Organising) -> Finding:
    if isinstance(organising.document, NoResult):
        return _unknown("Questions", organising.document)
    return Finding("Questions", "measured", organising.document.answered)
