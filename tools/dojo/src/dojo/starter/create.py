"""Decide what a starter holds, and write all of it or nothing."""

import os
import re
import shutil
import tomllib
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import Environment, PackageLoader, StrictUndefined

from dojo.spec.model import TODO_TAG
from dojo.starter.wheel import build_judge
from dojo.support.errors import DojoError
from dojo.support.files import read_text
from dojo.support.git import git
from dojo.support.kit import BINDER, KIT, PACKAGE, STEPS, given_files, given_steps
from dojo.team.history import STARTER
from dojo.team.roster import Roster

COPIED = [Path(".gitignore"), Path("Makefile"), Path("conftest.py"), PACKAGE / "errors.py"]
COPIED_STEPS = [BINDER, STEPS / "checking.py", STEPS / "invisible.py", STEPS / "refusals.py"]
SCENARIO = re.compile(r"(?m)^( *)Scenario( Outline)?:")
TOOLING = ["dojo.mk", "install.py", "install.sh"]  # from tools/dojo/, for .dojo/


def create(target: Path, roster: Roster, features: str) -> None:
    try:
        if target.exists() and (not target.is_dir() or any(target.iterdir())):
            raise DojoError(f"{target} already exists. Name a new or empty folder.")
        if any(target.is_relative_to(KIT / name) for name in ("features", "src", "tests", "tools")):
            raise DojoError(
                f"{target} is inside a folder that make kata copies. Name another folder."
            )
        with TemporaryDirectory() as scratch:  # so that a failure leaves nothing behind
            _write(Path(scratch, "starter"), roster, features)
            shutil.copytree(Path(scratch, "starter"), target, dirs_exist_ok=True)
    except OSError as error:
        raise DojoError(f"Cannot create {target}: {error}") from None


def _write(target: Path, roster: Roster, features: str) -> None:
    (target / ".dojo").mkdir(parents=True)
    build_judge(target / ".dojo", features)
    for name, text in _files(roster, features).items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(text.encode())
    with chdir(target):
        git("init", "--initial-branch=main")
        git("add", "--all", "--force")  # whatever a global gitignore says
        _commit_as_the_starter()


def _commit_as_the_starter() -> None:
    """This commit is nobody's work, so it needs no git user, no hook and no signature."""
    git(
        *["-c", f"core.hooksPath={os.devnull}"],
        *["-c", "maintenance.auto=false"],  # it would write into .git while that is being copied
        *["commit", "--no-verify", "--no-gpg-sign", "--message=Start the Wordle kata"],
        GIT_AUTHOR_NAME=STARTER.name,
        GIT_AUTHOR_EMAIL=STARTER.address,
        GIT_COMMITTER_NAME=STARTER.name,
        GIT_COMMITTER_EMAIL=STARTER.address,
    )


def _files(roster: Roster, features: str) -> dict[Path, str]:
    """Return each file: a plain copy or a template. A template that comes out empty is left out."""
    three_functions = features in ("brief", "all")
    copied = [*COPIED, *COPIED_STEPS]
    if three_functions:
        copied += [PACKAGE / "__init__.py", PACKAGE / "results.py", *given_steps()]
    files = {(KIT / path).relative_to(KIT): read_text(KIT / path) for path in copied}
    for file in given_files(features):
        files[file.relative_to(KIT)] = SCENARIO.sub(rf"\1@{TODO_TAG}\n\g<0>", read_text(file))
    for name in TOOLING:
        files[Path(".dojo", name)] = read_text(KIT / "tools/dojo" / name)
    files[Path("Makefile")] = files[Path("Makefile")].replace("tools/dojo/", ".dojo/")
    templates = Environment(
        loader=PackageLoader("dojo.starter", "files"),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    templates.globals |= {
        "roster": roster,
        "features": features,
        "three_functions": three_functions,
        "sections": _sections,
        "ruff": tomllib.loads(read_text(KIT / "pyproject.toml"))["tool"]["ruff"],
    }
    for name in templates.list_templates(["jinja"]):
        if text := templates.get_template(name).render().strip():
            files[Path(name.removesuffix(".jinja"))] = f"{text}\n"
    return files


def _sections(page: str) -> dict[str, str]:
    """Return each section of one of this repository's pages, by its heading."""
    sections = read_text(KIT / page).split("\n## ")[1:]
    return {section.partition("\n")[0]: f"## {section}" for section in sections}
