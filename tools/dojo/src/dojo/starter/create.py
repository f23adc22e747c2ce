"""Decide what a starter holds, and write all of it or nothing. dojo goes into it as one wheel."""

import hashlib
import os
import re
import shutil
import tomllib
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from flit_core.buildapi import build_wheel  # type: ignore[import-untyped]
from jinja2 import Environment, PackageLoader, StrictUndefined

from dojo.spec.model import TODO_TAG
from dojo.support.errors import DojoError
from dojo.support.files import read_text
from dojo.support.git import git
from dojo.support.kit import (
    BESIDE_A_SCORER,
    BINDER,
    DOJO,
    KIT,
    NOTE,
    PACKAGE,
    STEPS,
    given_files,
    given_steps,
)
from dojo.team.history import STARTER
from dojo.team.roster import Roster

COPIED = [Path(".gitignore"), Path("Makefile"), Path("conftest.py"), PACKAGE / "errors.py"]
COPIED_STEPS = [BINDER, STEPS / "checking.py", STEPS / "invisible.py", STEPS / "refusals.py"]
SCENARIO = re.compile(r"(?m)^( *)Scenario( Outline)?:")
TOOLING = ["dojo.mk", "install.py", "install.sh"]  # from tools/dojo/, for .dojo/
LEFT_OUT = shutil.ignore_patterns("__pycache__", "starter")
DOJO_PROJECT = Path("tools/dojo/pyproject.toml")


def create(target: Path, roster: Roster, features: str) -> None:
    try:
        if target.exists() and (not target.is_dir() or any(target.iterdir())):
            raise DojoError(f"{target} already exists. Name a new or empty folder.")
        if any(target.is_relative_to(KIT / name) for name in ("features", "src", "tests", "tools")):
            raise DojoError(
                f"{target} is inside a folder that make kata copies. Name another folder."
            )
        # A failure leaves nothing behind. git init tests the file system, so it must be the same.
        nearest = next(folder for folder in [target, *target.parents] if folder.exists())
        with TemporaryDirectory(dir=nearest) as scratch:
            _write(Path(scratch, "starter"), roster, features)
            shutil.copytree(Path(scratch, "starter"), target, dirs_exist_ok=True)
    except OSError as error:
        raise DojoError(f"Cannot create {target}: {error}") from None


def _write(target: Path, roster: Roster, features: str) -> None:
    (target / ".dojo").mkdir(parents=True)
    _build_the_wheel(target / ".dojo", features)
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


def _build_the_wheel(folder: Path, features: str) -> None:
    with TemporaryDirectory() as temporary, chdir(temporary):
        kit = shutil.copytree(DOJO, Path("dojo"), ignore=LEFT_OUT) / "kit"
        for name in "features", STEPS:
            shutil.copytree(KIT / name, kit / name, ignore=LEFT_OUT)
        (kit / PACKAGE).mkdir(parents=True)
        (kit / DOJO_PROJECT.parent).mkdir(parents=True)
        settings = [Path("pyproject.toml"), Path("constraints.txt"), DOJO_PROJECT]
        for file in [*settings, *BESIDE_A_SCORER]:
            shutil.copyfile(KIT / file, kit / file)
        Path(NOTE).write_text(f"{features}\n", "utf-8")
        # pip skips a version that it has installed, so other content must be another version.
        files = sorted(path for path in Path().rglob("*") if path.is_file())
        content = b"".join(file.read_bytes() for file in files)
        version = f'version = "1+h{hashlib.sha256(content).hexdigest()[:8]}"'
        project = (KIT / DOJO_PROJECT).read_text("utf-8").replace('version = "1"', version)
        Path("pyproject.toml").write_text(project, "utf-8")
        build_wheel(str(folder))
