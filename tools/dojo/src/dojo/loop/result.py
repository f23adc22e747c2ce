"""What a whole run of the loop hands to the screen, to make next and to make turn."""

from dataclasses import dataclass, field

from dojo.loop.log import RunLine
from dojo.run.run import Run
from dojo.spec.model import Example


@dataclass(frozen=True)
class Hindsight:
    """What has changed since the last run."""

    broken: list[Example] = field(default_factory=list)  # started, and failing since an edit
    lost: list[Example] = field(default_factory=list)  # with @todo, and failing since an edit
    last_red_file: str = ""


@dataclass(frozen=True)
class Result:
    run: Run
    hindsight: Hindsight = field(default_factory=Hindsight)
    line: RunLine | None = None  # what the log got
