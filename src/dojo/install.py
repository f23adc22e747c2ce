"""Install one group of tools into .venv. It runs before anything else, on the standard library."""

import importlib.util
import os
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

VENV = Path(".venv")
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Absent while pip is at work, so an interrupted install is noticed and started again.
INTACT = VENV / "intact"


def install(group: str) -> None:
    print(f"Installing the '{group}' packages into .venv, once ...", file=sys.stderr)
    project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
    groups = {"test", group}
    packages = [package for name in groups for package in project["optional-dependencies"][name]]
    if not (INTACT.exists() and PYTHON.exists()):
        create_venv()
    INTACT.unlink(missing_ok=True)
    pip = subprocess.run(
        [PYTHON, "-m", "pip", "install", "--quiet", "-c", "constraints.txt", *packages],
        capture_output=True,
    )
    # Failing to reach the network must not cost a team the tools that it already has.
    if pip.returncode == 0 or b"No matching distribution" in pip.stderr:
        INTACT.touch()
    if pip.returncode != 0:
        sys.stderr.buffer.write(pip.stderr)
        sys.exit("pip could not install the packages. Check the network, then try again.")
    for name in groups:
        (VENV / f"{name}.installed").touch()


def create_venv() -> None:
    if not importlib.util.find_spec("ensurepip"):
        sys.exit("This Python cannot make a venv: install python3-venv, then try again.")
    venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=True)
    # A relative path, unlike an editable install, still holds when the folder is moved or copied.
    site_packages = next(VENV.glob("**/site-packages"))
    (site_packages / "kata.pth").write_text(os.path.relpath("src", site_packages))


if __name__ == "__main__":
    try:
        install(sys.argv[1])
    except KeyboardInterrupt:
        sys.exit("Interrupted. The next run starts the install again.")
