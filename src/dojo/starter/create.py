"""Decide what a starter holds, and write all of it or nothing."""

import re
import shutil
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from dojo.starter.wheel import build_judge
from dojo.support.errors import DojoError
from dojo.support.files import read_text
from dojo.support.kit import BINDER, KIT, PACKAGE, given_files, given_steps
from dojo.team.git import commit_tree, git
from dojo.team.history import STARTER
from dojo.team.roster import ROSTER

NOT_FOR_CHECK_ALONE = {"picker.py", "picking.py", "results.py", "scoring.py"}


def create(target: Path, team: Path | None, features: str) -> None:
    try:
        if target.exists() and (not target.is_dir() or any(target.iterdir())):
            raise DojoError(f"{target} is in use. Name a new or empty folder.")
        if any(target.is_relative_to(KIT / name) for name in ("features", "src", "tests")):
            raise DojoError(f"{target} is among the files to be copied. Name another folder.")
        new_folders = [folder for folder in (target, *target.parents) if not folder.exists()]
        try:
            _write(target, team, features)
        except BaseException:
            _remove(new_folders[-1:] or list(target.iterdir()))
            raise
    except OSError as error:
        raise DojoError(f"Cannot create {target}: {error}") from None


def _write(target: Path, team: Path | None, features: str) -> None:
    (target / ".dojo").mkdir(parents=True)
    build_judge(target / ".dojo", features)
    for name, text in (_shared_files(features) | _own_files(features)).items():
        if features != "check" or Path(name).name not in NOT_FOR_CHECK_ALONE:
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            (target / name).write_bytes(text.encode())
    if team:
        shutil.copyfile(team, target / ROSTER)
    git("init", "--initial-branch=main", root=target)
    git("add", "--all", "--force", root=target)  # whatever a global gitignore says
    tree = git("write-tree", root=target)
    commit_tree(tree, "Start the Wordle kata\n", STARTER.name, STARTER.address, "", root=target)


def _shared_files(features: str) -> dict[str, str]:
    """What has one source, here, less what a starter lacks."""
    names = [".gitignore", "Makefile", "docs/brief.md", "docs/ways-of-working.md"]
    paths = [
        *map(Path, names),
        BINDER,
        PACKAGE / "results.py",
        *given_steps(),
        *given_files(features),
    ]
    files = {(KIT / p).relative_to(KIT).as_posix(): read_text(KIT / p) for p in paths}
    files[".dojo/install.py"] = read_text(KIT / "src/dojo/install.py")
    if features != "all":
        files["docs/brief.md"] = files["docs/brief.md"].partition("\n## Decisions")[0]
    if features == "check":
        brief = files["docs/brief.md"].replace(", with two further exercises", "")
        files["docs/brief.md"] = re.sub(r"(?m)^\| `(score|pick_word)\(.*\n", "", brief)
        files["docs/ways-of-working.md"] = files["docs/ways-of-working.md"].replace("pick", "case")
    return files


def _own_files(features: str) -> dict[str, str]:
    templates = Environment(
        loader=PackageLoader("dojo.starter", "files"),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    return {
        name.removesuffix(".jinja"): templates.get_template(name).render(whole=features != "check")
        for name in templates.list_templates(["jinja"])
    }


def _remove(paths: list[Path]) -> None:
    for path in paths:
        if path.is_dir():
            shutil.rmtree(path)
        elif path.exists():
            path.unlink()
