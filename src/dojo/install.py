"""Install one group of tools into .venv. It runs before anything else, on the standard library."""

import importlib.util
import os
import re
import subprocess
import sys
import tomllib
import venv
import zipfile
from pathlib import Path
from typing import Any

VENV = Path(".venv")
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INTACT, PINS, LOG = VENV / "intact", VENV / "pins.txt", VENV / "install.log"


def install(group: str) -> None:
    wheels = sorted(Path(".dojo").glob("*.whl"))[-1:]  # a starter's: the judge, with its pins
    kit = zipfile.Path(wheels[0], "dojo/kit/") if wheels else Path()
    groups = project(kit)["optional-dependencies"]
    names = ["test", group] if wheels else ["test", "reference", group]
    tools = sorted({package for name in names for package in groups[name]})
    libraries = project(Path()).get("dependencies", [])
    if not isinstance(libraries, list) or not all(isinstance(name, str) for name in libraries):
        sys.exit('In pyproject.toml, write the libraries as a list: dependencies = ["regex"]')
    pins = (kit / "constraints.txt").read_text(encoding="utf-8")

    if not (INTACT.exists() and PYTHON.exists()):
        create_venv()
    # git gives files new dates, which is no reason to need the network.
    marker, wanted = VENV / f"{group}.installed", repr([*map(str, wheels), groups, libraries, pins])
    if not marker.exists() or marker.read_text("utf-8") != wanted:
        PINS.write_text(pins, "utf-8")
        run_pip([*map(str, wheels), *tools, *libraries], group)
    for name in "test", group:
        (VENV / f"{name}.installed").write_text(wanted, "utf-8")


def project(folder: Path | zipfile.Path) -> dict[str, Any]:
    try:
        text = (folder / "pyproject.toml").read_text(encoding="utf-8")
        return dict(tomllib.loads(text).get("project", {}))
    except ValueError as error:
        sys.exit(f"pyproject.toml cannot be read: {error}")


def create_venv() -> None:
    if not importlib.util.find_spec("ensurepip"):
        sys.exit("This Python cannot make a venv: install python3-venv, then try again.")
    print("Making .venv, once ...", file=sys.stderr)
    venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=True)
    # A relative path, unlike an editable install, still holds when the folder is moved or copied.
    (site_packages() / "kata.pth").write_text(os.path.relpath("src", site_packages()))
    INTACT.touch()


def run_pip(packages: list[str], group: str) -> None:
    """pip fetches everything before it changes anything, so a failure costs nothing."""
    print(f"Installing the '{group}' packages into .venv ...", file=sys.stderr)
    with LOG.open("wb") as log:
        command = [str(PYTHON), "-I", "-m", "pip", "install", "--retries=2", f"-c{PINS}"]
        pip = subprocess.run([*command, "--", *packages], stdout=log, stderr=log)
    if pip.returncode:
        have = {
            name_of(folder.stem.rpartition("-")[0]) for folder in site_packages().glob("*-info")
        }
        lacking = [p for p in packages if name_of(p) not in have and not p.endswith(".whl")]
        what = ", ".join(lacking) or "the versions asked for"
        sys.exit(f"Could not install {what}. Check the network and the names; see {LOG}.")


def name_of(package: str) -> str:
    return re.sub(r"[-.]", "_", re.split(r"[^\w.-]", package)[0]).lower()


def site_packages() -> Path:
    return next(VENV.glob("**/site-packages"))


if __name__ == "__main__":
    try:
        install(sys.argv[1])
    except KeyboardInterrupt:
        sys.exit("Interrupted. The next run goes on with the install.")
