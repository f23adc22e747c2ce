"""Install the packages that a command needs into .venv, unless they are there.

make runs this file before every command. So it uses the standard library alone, and it must be
quick when there is nothing to do. Its arguments are a group of dojo's pyproject.toml, and perhaps
the tools of that group which the command cannot do without.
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
ELSEWHERE = {"PIP_TARGET", "PIP_PREFIX", "PIP_ROOT"}  # settings that would install outside .venv


def main(group: str, *tools: str) -> None:
    if not (VENV.exists() and VENV.samefile(sys.prefix)):
        prepare_venv()
        sys.exit(run_python(__file__, group, *tools))
    install(group, tools)


def install(group: str, tools: tuple[str, ...] = ()) -> None:
    wheels = list(Path(".dojo").glob("*.whl"))  # a starter's dojo, which holds its pins
    if len(wheels) > 1:
        sys.exit(".dojo holds two wheels. Delete that folder, and then copy the new one again.")
    kit = zipfile.Path(wheels[0], "dojo/kit/") if wheels else Path()
    dojo = read_pyproject(kit / "tools/dojo")["project"]
    groups = dojo["optional-dependencies"]
    pins = (kit / "constraints.txt").read_text(encoding="utf-8")
    for_any_test = [*map(str, wheels), *dojo["dependencies"]]
    own = own_requirements()

    # A command cannot run without `required`. If an `optional` tool fails, only its check is lost.
    required = for_any_test + own
    optional = []
    if group == "test":
        optional = [tool for tool in groups["tools"] if name_of(tool) == "ruff"]
    elif group == "tools":
        required += [tool for tool in groups[group] if name_of(tool) in tools]
        optional = [tool for tool in groups[group] if tool not in required]
    elif group == "build":
        required = groups[group]
    else:
        required += groups[group]

    marker = Marker(repr([sys.version_info[:2], for_any_test, pins]))
    wants_every_tool = group == "tools" and not tools
    if marker.missing(required + optional if wants_every_tool else required):
        print(f"Installing the '{group}' packages into .venv ...", file=sys.stderr)
        prepare_pip(pins)
        # Our pins do not bind what a team has chosen. That comes last, so its versions win.
        chosen = [one for one in own if wheels and one not in for_any_test]
        install_required([one for one in required if one not in chosen], marker, pinned=True)
        install_optional(optional, marker)
        install_required([one for one in required if one in chosen], marker, pinned=False)
    add_src_to_the_path()


class Marker:
    """The requirements that pip has installed. It counts only while their packages are there."""

    def __init__(self, basis: str) -> None:
        self.file = site_packages() / "kata-installed.json"
        self.basis = zlib.crc32(basis.encode())  # other pins or another dojo need a new install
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
    return re.split(r"[<>=\[]", requirement)[0]


def own_requirements() -> list[str]:
    """Return what this folder's pyproject.toml names for its code, its tests and its dev group."""
    pyproject = read_pyproject(Path())
    project = pyproject.get("project", {})
    lists = [
        project.get("dependencies", []),
        project.get("optional-dependencies", {}).get("test", []),
        pyproject.get("dependency-groups", {}).get("dev", []),
    ]
    if not all(isinstance(entries, list) for entries in lists):
        sys.exit('In pyproject.toml, write the libraries as a list: dependencies = ["regex"]')
    requirements = [entry for entries in lists for entry in entries if isinstance(entry, str)]
    # The dev group names the project itself, as in our-wordle-kata[test].
    return [one for one in requirements if name_of(one) != project.get("name")]


def read_pyproject(folder: Path | zipfile.Path) -> dict[str, Any]:
    try:
        text = (folder / "pyproject.toml").read_text(encoding="utf-8")
        if text.startswith("\ufeff"):
            raise ValueError("it starts with a byte-order mark. Save it as UTF-8 without one.")
        return tomllib.loads(text)
    except (OSError, ValueError) as error:
        sys.exit(f"pyproject.toml cannot be read: {error}")


def prepare_venv() -> None:
    """Use the .venv that is there, whoever made it. A broken one is moved, and not deleted."""
    import importlib.util
    import tempfile
    import venv

    is_this_venv = f"import os, sys, tomllib; assert os.path.samefile(sys.prefix, '{VENV}')"
    if run_python("-c", is_this_venv, quietly=True) == 0:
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
    import shutil

    PINS.write_text(pins, "utf-8")
    # pip writes this file last. Without it, a package is half installed, and pip would not notice.
    for folder in site_packages().glob("*.dist-info"):
        if not (folder / "INSTALLER").exists():
            shutil.rmtree(folder)
    if "pip" not in installed_packages() and run_python("-m", "ensurepip", quietly=True) != 0:
        sys.exit(".venv has no pip, and cannot get one. Install python3-venv, and then try again.")


def install_required(requirements: list[str], marker: Marker, *, pinned: bool) -> None:
    missing = marker.missing(requirements)
    if missing and not run_pip(missing, pinned=pinned):
        sys.exit("pip could not install the packages. Its own lines above say why.")
    marker.add(missing)


def install_optional(tools: list[str], marker: Marker) -> None:
    """One tool that cannot be installed does not hold the others back."""
    missing = marker.missing(tools)
    if len(missing) > 1 and run_pip(missing, pinned=True):
        marker.add(missing)
    for tool in marker.missing(tools):
        if run_pip([tool], pinned=True):
            marker.add([tool])
        else:
            print(f"The command goes on without {name_of(tool)}.", file=sys.stderr)


def add_src_to_the_path() -> None:
    """A relative path, unlike an editable install, still holds when the folder is moved."""
    file = site_packages() / "kata.pth"
    folders = filter(os.path.isdir, ["src", "tools/dojo/src"])  # a starter has only the first
    paths = "\n".join(os.path.relpath(folder, site_packages()) for folder in folders)
    if not file.exists() or file.read_text("utf-8") != paths:
        file.write_text(paths, "utf-8")


def run_pip(requirements: list[str], *, pinned: bool) -> bool:
    """Return whether it worked. pip has the terminal, for its errors and to ask for a login."""
    import subprocess

    options = ["-qq", "--disable-pip-version-check", "--no-user", "--retries=2"]
    if pinned:
        options.append(f"--constraint={PINS}")
    if not sys.stdin.isatty():
        options.append("--no-input")
    command = [str(PYTHON), "-I", "-m", "pip", "install", *options, "--", *requirements]
    environment = {name: value for name, value in os.environ.items() if name not in ELSEWHERE}
    return subprocess.run(command, env=environment).returncode == 0


def run_python(*arguments: str, quietly: bool = False) -> int:
    """Return the exit status of the Python of .venv."""
    import subprocess

    try:
        return subprocess.run([PYTHON, "-I", *arguments], capture_output=quietly).returncode
    except OSError:
        return 1


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("Interrupted. The next command continues the install.")
    except OSError as error:
        sys.exit(f"Cannot install: {error}")
