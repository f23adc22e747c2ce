"""A throw-away copy of the project, used as its users use it."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

from answers import RIGHT_PICKER, RIGHT_SCORER

PROJECT = Path(__file__).parents[2]
SCORER = "src/wordle_kata/scorer.py"
PICKER = "src/wordle_kata/picker.py"
REPEATS = "features/brief/3_repeated_letters.feature"
DOCUMENT = "docs/team-organization.md"
ROSTER = "Ann Test <ann@example.test>\nBjörn Test, bjorn@example.test\nCy\n"
NOT_INHERITED = ("GIT_", "MAKE", "MFLAGS", "NO_COLOR", "PYTEST_", "COV_", "COVERAGE_", "PYTHONPATH")
NO_NETWORK = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": "", "PIP_CONFIG_FILE": os.devnull}


class Workspace:
    def __init__(self, root):
        self.root = root
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(NOT_INHERITED)}
        # No identity and no settings, as on a borrowed laptop.
        self.env |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1", "TZ": "UTC"}
        self.env |= {"TERM": "xterm"}

    @classmethod
    def copy_of_project(cls, root):
        left_out = shutil.ignore_patterns(".git", ".venv", "build", "mutants", ".*_cache")
        shutil.copytree(PROJECT, root, ignore=left_out)
        return cls(root)

    def copy(self, root):
        shutil.copytree(self.root, root, ignore=shutil.ignore_patterns(".venv"))
        return Workspace(root).with_tools_of(self)

    def clone(self, root, origin=None):
        self.git("clone", "--branch=main", origin or self.root, root)
        return Workspace(root).with_tools_of(self)

    def with_tools_of(self, other):
        """Sharing one .venv spares an install."""
        (self.root / ".venv").symlink_to((other.root / ".venv").resolve())
        self.write(".git/info/exclude", ".venv\n")
        return self

    def solve(self, scorer=RIGHT_SCORER):
        self.write(SCORER, scorer)
        self.write(PICKER, RIGHT_PICKER)
        return self

    def make(self, *arguments, green=True, **options):
        """What it printed. `green` is what its exit status must say, unless it is None."""
        run = self.run("make", f"PYTHON={sys.executable}", *arguments, **options)
        assert green in (None, run.returncode == 0), run.stdout
        assert "Traceback" not in run.stdout, run.stdout
        return run.stdout

    def start(self, *arguments, **options):
        """For a make that is still to be running while the test goes on."""
        options = {"stdout": subprocess.PIPE, "encoding": "utf-8"} | options
        return subprocess.Popen(["make", *arguments], cwd=self.root, env=self.env, **options)

    def run(self, *command, stdin="", **env):
        """The finished process, with standard error among its `stdout`."""
        return subprocess.run(
            command,
            cwd=self.root,
            env=self.env | env,
            input=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=600,
        )

    def python(self, *arguments, **options):
        """With the copy's own .venv, or else with its code and the test run's packages."""
        if (self.root / ".venv").exists():
            return self.run(".venv/bin/python", *arguments, **options)
        return self.run(sys.executable, *arguments, PYTHONPATH=str(self.root / "src"), **options)

    def dojo(self, *arguments, **options):
        return self.python("-m", "dojo", *arguments, **options)

    def git(self, *arguments, **options):
        identity = ["-c", "user.name=Test Committer", "-c", "user.email=committer@example.test"]
        git = self.run("git", *identity, *arguments, **options)
        assert git.returncode == 0, git.stdout
        return git.stdout.strip()

    def commit(self, message, author="Test Author <author@example.test>", **env):
        self.git("add", "--all")
        self.git("commit", "--allow-empty", "--author", author, "-m", message, **env)

    def read(self, path):
        return (self.root / path).read_text("utf-8")

    def write(self, path, content):
        data = content if isinstance(content, bytes) else content.encode()
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_bytes(data)

    def append(self, path, text):
        self.write(path, self.read(path) + text)

    def replace(self, path, old, new):
        assert old in self.read(path)
        self.write(path, self.read(path).replace(old, new, 1))

    def line_of(self, path, text):
        """The place where the text first stands, as path:line."""
        return f"{path}:{self.read(path).partition(text)[0].count(chr(10)) + 1}"


def is_running(pid):
    try:
        return " Z " not in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return False


def eventually(condition):
    return any(condition() or time.sleep(0.02) for _ in range(1500))
