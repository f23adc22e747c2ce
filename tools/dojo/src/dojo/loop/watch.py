"""make watch: do as make test does after every save."""

import os
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

import watchfiles
from watchfiles.main import _default_force_polling

from dojo.loop.make_test import started_pytest
from dojo.support.team_files import files_of, is_part
from dojo.support.terminal import clear_screen, show
from dojo.team.rotation import OVERDUE, read_rotation

Saves = Iterator[object]  # yields several times a second, and something true after a save
Sources = dict[Path, bytes]

SOURCE_SUFFIXES = {".py", ".feature", ".toml", ".ini", ".cfg"}
WATCHING = "Watching for a save. Ctrl-C stops. Run other commands in a second terminal."
SECONDS_BETWEEN_POLLS = 0.3
IS_NOT_NOISE = watchfiles.DefaultFilter()


def watch(only: str, arguments: Sequence[str]) -> bool:
    saves = polled_saves() if _default_force_polling(None) else _reported_saves()
    next(saves)  # from here on, no save is missed
    has_terminal = sys.stdout.isatty()
    # make passes no signal on when the terminal is closed.
    while sys.stdout.isatty() == has_terminal:
        clear_screen("Running ...")
        sources = _run(only, arguments, saves)
        next(saves)  # forget the files that the run itself has written
        if _sources() == sources:
            _wait_for_a_save(saves)
    return True


def _reported_saves() -> Saves:
    """Watch the whole folder, because Linux loses sight of a named file once that is replaced."""
    return watchfiles.watch(
        Path.cwd(),
        watch_filter=is_a_save,
        yield_on_timeout=True,
        rust_timeout=100,
        ignore_permission_denied=True,
    )


def polled_saves() -> Saves:
    """Where watchfiles must poll, as on WSL, it would poll all of .venv despite its filter."""
    before: set[tuple[Path, int]] = set()
    while True:
        now = set()
        for file in files_of(Path()):
            with suppress(OSError):  # an editor is replacing it
                now.add((file, file.stat().st_mtime_ns))
        yield any(is_a_save(watchfiles.Change.modified, str(file)) for file, _ in before ^ now)
        before = now
        time.sleep(SECONDS_BETWEEN_POLLS)


def is_a_save(change: watchfiles.Change, name: str) -> bool:
    root = Path.cwd()
    path = Path(os.path.relpath(name, root))
    if path.suffix == ".md" or (change is watchfiles.Change.modified and path.is_dir()):
        return False
    is_the_teams = all(
        not part.name.startswith(".") and is_part(root / part, root)
        for part in [path, *path.parents[:-1]]
    )
    return is_the_teams and IS_NOT_NOISE(change, name)


def _run(only: str, arguments: Sequence[str], saves: Saves) -> Sources:
    """Return the sources that the light is for. A change to them ends the run at once.

    A change to any other file does not, because a test may write that file on every run.
    """
    sources = _sources()
    with started_pytest("--cov", "--dojo-watch", only=only, arguments=arguments) as pytest:
        while pytest.poll() is None:
            if next(saves) and _sources() != sources:
                return {}
    return sources


def _wait_for_a_save(saves: Saves) -> None:
    """Meanwhile, say who drives. A turn in another terminal changes that."""
    has_terminal = sys.stdout.isatty()
    shown = ""
    looked = 0.0
    while sys.stdout.isatty() == has_terminal:
        if time.monotonic() > looked + 1:
            footer = f"{read_rotation().advice()}\n{WATCHING}".strip()
            if footer != shown:
                show(footer)
                _ring_if_overdue(footer)
            shown = footer
            looked = time.monotonic()
        if next(saves):
            return


@cache  # so it rings once, although each save shows the footer again
def _ring_if_overdue(footer: str) -> None:
    """The team looks at its editor, and would not see that the time of the turn is up."""
    if OVERDUE in footer:
        print("\N{BEL}", end="", flush=True)


def _sources() -> Sources:
    sources = {}
    for file in files_of(Path()):
        if file.suffix in SOURCE_SUFFIXES:
            with suppress(OSError):  # an editor is replacing it
                sources[file] = file.read_bytes()
    return sources
