"""Install the packages that a command needs into .venv, unless they are there.

make runs this file before every command. So it uses the standard library alone, and it must be
quick when there is nothing to do. Its arguments are a group of pyproject.toml, and perhaps the
tools of that group which the command cannot do without.
"""

import json
import os
import re
import sys
import sysconfig
import tomllib
import zipfile
import zlib
from pathlib import Path
from typing import Any

VENV = Path(".venv")
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = VENV / "pins.txt"
LOG = VENV / "install.log"
ELSEWHERE = {"PIP_TARGET", "PIP_PREFIX", "PIP_ROOT"}  # settings that would install outside .venv


def main(group: str, *tools: str) -> None:
    if not (VENV.exists() and VENV.samefile(sys.prefix)):
        prepare_venv()
        sys.exit(run_python(__file__, group, *tools, logged=False))
    install(group, tools)


def install(group: str, tools: tuple[str, ...] = ()) -> None:
    wheels = list(Path(".dojo").glob("*.whl"))  # a starter's judge, which holds its pins
    if len(wheels) > 1:
        sys.exit(".dojo holds two judges. Delete that folder, and then copy the new one again.")
    kit = zipfile.Path(wheels[0], "dojo/kit/") if wheels else Path()
    dojo = project(kit / "tools/dojo")
    groups = dojo["optional-dependencies"]
    pins = (kit / "constraints.txt").read_text(encoding="utf-8")
    for_any_test = [*map(str, wheels), *dojo["dependencies"], *own_requirements()]

    # A command cannot run without `required`. If an `optional` tool fails, only its check is lost.
    required = for_any_test
    optional = []
    if group == "test":
        optional = [tool for tool in groups["tools"] if name_of(tool) == "ruff"]
    elif group == "tools":
        required = for_any_test + [tool for tool in groups[group] if name_of(tool) in tools]
        optional = [tool for tool in groups[group] if tool not in required]
    elif group == "build":
        required = groups[group]
    else:
        required = for_any_test + groups[group]

    marker = Marker(repr([sys.version_info[:2], for_any_test, pins]))
    wants_every_tool = group == "tools" and not tools
    if marker.missing(required + optional if wants_every_tool else required):
        print(f"Installing the '{group}' packages into .venv ...", file=sys.stderr)
        prepare_pip(pins)
        failed = install_packages(marker.missing(required + optional), marker)
        report(failed, can_go_on=not marker.missing(required))
    add_src_to_the_path()


class Marker:
    """The requirements that pip has installed. It counts only while their packages are there."""

    def __init__(self, basis: str) -> None:
        self.file = site_packages() / "kata-installed.json"
        self.basis = zlib.crc32(basis.encode())  # other pins or another judge need a new install
        self.requirements: list[str] = []
        try:
            stored = json.loads(self.file.read_bytes())
            if stored["basis"] == self.basis and installed_packages() >= set(stored["packages"]):
                self.requirements = list(stored["requirements"])
        except (OSError, ValueError, KeyError, TypeError):
            pass  # there is no marker, or it is damaged, so pip must look at everything

    def missing(self, requirements: list[str]) -> list[str]:
        return [one for one in dict.fromkeys(requirements) if one not in self.requirements]

    def add(self, requirements: list[str]) -> None:
        self.requirements += requirements
        stored = {
            "basis": self.basis,
            "requirements": self.requirements,
            "packages": sorted(installed_packages()),
        }
        self.file.write_text(json.dumps(stored), "utf-8")


def installed_packages() -> set[str]:
    return {folder.name.partition("-")[0].lower() for folder in site_packages().glob("*.dist-info")}


def site_packages() -> Path:
    """Each version of Python has its own, so a .venv whose Python has changed counts as empty."""
    return Path(sysconfig.get_path("purelib"))


def name_of(requirement: str) -> str:
    return re.split("[<>=]", requirement)[0]


def own_requirements() -> list[str]:
    """Return the libraries and the test packages that this folder's pyproject.toml names."""
    own = project(Path())
    lists = [own.get("dependencies", []), own.get("optional-dependencies", {}).get("test", [])]
    for names in lists:
        if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
            sys.exit('In pyproject.toml, write the libraries as a list: dependencies = ["regex"]')
    return [name for names in lists for name in names]


def project(folder: Path | zipfile.Path) -> dict[str, Any]:
    try:
        text = (folder / "pyproject.toml").read_text(encoding="utf-8")
        if text.startswith("\ufeff"):
            raise ValueError("it starts with a byte-order mark. Save it as UTF-8 without one.")
        return dict(tomllib.loads(text).get("project", {}))
    except (OSError, ValueError) as error:
        sys.exit(f"pyproject.toml cannot be read: {error}")


def prepare_venv() -> None:
    """Use the .venv that is there, whoever made it. A broken one is moved, and not deleted."""
    import importlib.util
    import tempfile
    import venv

    is_this_venv = f"import os, sys, tomllib; assert os.path.samefile(sys.prefix, '{VENV}')"
    if run_python("-c", is_this_venv) == 0:
        return
    if not importlib.util.find_spec("ensurepip"):
        sys.exit("This Python cannot make a venv. Install python3-venv, and then try again.")
    if os.path.lexists(VENV):
        kept = Path(tempfile.mkdtemp(prefix=".venv-old-", dir="."))
        (kept / ".gitignore").write_text("*\n")
        VENV.rename(kept / VENV)
        print(f".venv has no working Python 3.11, so it moves to {kept.name}.", file=sys.stderr)
    print("Making .venv ...", file=sys.stderr)
    venv.create(VENV, symlinks=os.name != "nt")


def prepare_pip(pins: str) -> None:
    LOG.unlink(missing_ok=True)
    PINS.write_text(pins, "utf-8")
    if "pip" not in installed_packages() and run_python("-m", "ensurepip") != 0:
        sys.exit(".venv has no pip, and cannot get one. Install python3-venv, and then try again.")


def install_packages(requirements: list[str], marker: Marker) -> list[str]:
    """Return those that could not be installed. One that fails does not hold the others back."""
    if run_pip(requirements):
        marker.add(requirements)
        return []
    failed = []
    for requirement in requirements:
        if len(requirements) > 1 and run_pip([requirement]):
            marker.add([requirement])
        else:
            failed.append(requirement)
    return failed


def report(failed: list[str], *, can_go_on: bool) -> None:
    if not failed:
        return
    message = (
        f"Could not install {', '.join(failed)}.\nCheck the network, the names, and whether your"
        f" package index needs a login.\n{LOG} has the details."
    )
    if not can_go_on:
        sys.exit(message)
    print(message, "The command goes on without that.", file=sys.stderr)


def add_src_to_the_path() -> None:
    """A relative path, unlike an editable install, still holds when the folder is moved."""
    file = site_packages() / "kata.pth"
    paths = "\n".join(os.path.relpath(path, site_packages()) for path in ("src", "tools/dojo/src"))
    if not file.exists() or file.read_text("utf-8") != paths:
        file.write_text(paths, "utf-8")


def run_pip(requirements: list[str]) -> bool:
    """Return whether it worked. pip fetches everything first, so a failure changes nothing."""
    options = ["-qqq", f"--log={LOG}", "--no-user", "--retries=2", f"--constraint={PINS}"]
    # The package index may ask for a login. That question must be on the screen, or not be asked.
    has_keyboard = sys.stdin.isatty()
    if not has_keyboard:
        options.append("--no-input")
    pip = ["-m", "pip", "install", *options, "--", *requirements]
    return run_python(*pip, logged=not has_keyboard) == 0


def run_python(*arguments: str, logged: bool = True) -> int:
    """Return the exit status of the Python of .venv. Its output goes to the log or the screen."""
    import subprocess

    command = [str(PYTHON), "-I", *arguments]
    environment = {name: value for name, value in os.environ.items() if name not in ELSEWHERE}
    if not logged:
        return subprocess.run(command, env=environment).returncode
    try:
        with LOG.open("ab") as log:
            return subprocess.run(command, env=environment, stdout=log, stderr=log).returncode
    except OSError:
        return 1


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("Interrupted. The next command continues the install.")
    except OSError as error:
        sys.exit(f"Cannot install: {error}")
