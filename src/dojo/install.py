"""Install one group of packages into .venv. It runs first, on the standard library alone."""

import importlib.util
import os
import subprocess
import sys
import tempfile
import tomllib
import venv
import zipfile
from pathlib import Path
from typing import Any

VENV = Path(".venv")
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS, LOG = VENV / "pins.txt", VENV / "install.log"
ELSEWHERE = {"PIP_TARGET", "PIP_PREFIX", "PIP_ROOT"}  # settings that would install outside .venv


def install(group: str) -> None:
    wheels = list(Path(".dojo").glob("*.whl"))  # a starter's judge, which holds its pins
    if len(wheels) > 1:
        sys.exit(".dojo holds two judges. Delete that folder, then copy the new one again.")
    kit = zipfile.Path(wheels[0], "dojo/kit/") if wheels else Path()
    groups = project(kit)["optional-dependencies"]
    libraries = project(Path()).get("dependencies", [])
    if not isinstance(libraries, list) or not all(isinstance(name, str) for name in libraries):
        sys.exit('In pyproject.toml, write the libraries as a list: dependencies = ["regex"]')
    needed = [*(map(str, wheels) if wheels else groups["reference"]), *groups["judge"], *libraries]
    needed += project(Path()).get("optional-dependencies", {}).get("test", [])
    pins = (kit / "constraints.txt").read_text(encoding="utf-8")

    prepare_venv()
    # git gives files new dates, which is no reason to need the network.
    marker, wanted = VENV / f"{group}.installed", repr([needed, groups, pins])
    judges = [VENV / f"{wheel.name}.judge" for wheel in wheels]
    is_current = marker.exists() and marker.read_text("utf-8") == wanted
    if not is_current or list(VENV.glob("*.judge")) != judges:
        print(f"Installing the '{group}' packages into .venv ...", file=sys.stderr)
        PINS.write_text(pins, "utf-8")
        LOG.unlink(missing_ok=True)
        install_packages(
            needed, [tool for tool in groups[group] if group != "test" and tool not in needed]
        )
        for earlier in VENV.glob("*.judge"):
            earlier.unlink()
        for judge in judges:
            judge.touch()
        for name in "test", group:
            (VENV / f"{name}.installed").write_text(wanted, "utf-8")
    marker.touch()


def project(folder: Path | zipfile.Path) -> dict[str, Any]:
    try:
        text = (folder / "pyproject.toml").read_text(encoding="utf-8")
        if text.startswith("\ufeff"):
            raise ValueError("it starts with a byte-order mark. Save it as UTF-8 without one.")
        return dict(tomllib.loads(text).get("project", {}))
    except (OSError, ValueError) as error:
        sys.exit(f"pyproject.toml cannot be read: {error}")


def prepare_venv() -> None:
    """Use the .venv that is there, whoever made it. One that cannot serve is moved, not deleted."""
    if not runs("-c", "import sys, tomllib; assert sys.prefix != sys.base_prefix"):
        if not importlib.util.find_spec("ensurepip"):
            sys.exit("This Python cannot make a venv: install python3-venv, then try again.")
        if os.path.lexists(VENV):
            kept = Path(tempfile.mkdtemp(prefix=".venv-old-", dir="."))
            (kept / ".gitignore").write_text("*\n")
            VENV.rename(kept / VENV)
            print(f".venv has no working Python 3.11, and moves to {kept.name}.", file=sys.stderr)
        print("Making .venv, once ...", file=sys.stderr)
        venv.create(VENV, symlinks=os.name != "nt")
    if not (site_packages() / "pip").exists() and not runs("-m", "ensurepip"):
        sys.exit(".venv has no pip, and cannot get one: install python3-venv, then try again.")
    # A relative path, unlike an editable install, still holds when the folder is moved or copied.
    (site_packages() / "kata.pth").write_text(os.path.relpath("src", site_packages()))


def install_packages(needed: list[str], tools: list[str]) -> None:
    """A tool that cannot be installed costs only its own check. If none can, the next run tries."""
    if run_pip(needed + tools):
        return
    failed = [package for package in needed + tools if not run_pip([package])]
    what = ", ".join(failed) or "these packages together"
    message = f"Could not install {what}. Check the network and the names; see {LOG}."
    if not failed or failed == tools or set(failed) & set(needed):
        sys.exit(message)
    print(message, "The other tools are ready.", file=sys.stderr)


def run_pip(packages: list[str]) -> bool:
    """Return whether it worked. pip fetches everything first, so a failure changes nothing."""
    return runs("-m", "pip", "install", "--no-user", "--retries=2", f"-c{PINS}", "--", *packages)


def runs(*arguments: str) -> bool:
    """Return whether the Python of .venv runs with these arguments. Its output goes to the log."""
    environment = {name: value for name, value in os.environ.items() if name not in ELSEWHERE}
    try:
        with LOG.open("ab") as log:
            command = [str(PYTHON), "-I", *arguments]
            return subprocess.run(command, env=environment, stdout=log, stderr=log).returncode == 0
    except OSError:
        return False


def site_packages() -> Path:
    return next(VENV.glob("**/site-packages"))


if __name__ == "__main__":
    try:
        install(sys.argv[1])
    except KeyboardInterrupt:
        sys.exit("Interrupted. The next run continues the install.")
