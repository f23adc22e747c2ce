"""A throw-away folder, with what the tests do to one."""

import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

from answers import RIGHT_PICKER, RIGHT_SCORER

from dojo.run.start import run_teams_files

PROJECT = Path(__file__).parents[3]
SCORER = "src/wordle_kata/scorer.py"
PICKER = "src/wordle_kata/picker.py"
REPEATS = "features/brief/3_repeated_letters.feature"
FIRST = "features/brief/1_check_a_guess.feature"
PICKING = "features/brief/5_pick_a_word.feature"
TAG = "    @todo\n"
DOCUMENT = "docs/team-organization.md"
ROSTER = "Ann Test <ann@example.test>\nBjörn Test, bjorn@example.test\nCy\n"
NO_NETWORK = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": "", "PIP_CONFIG_FILE": os.devnull}


class Workspace:
    def __init__(self, root):
        self.root = root

    @classmethod
    def copy_of_project(cls, root):
        left_out = shutil.ignore_patterns(
            ".git", ".venv", "build", "mutants", ".*_cache", ".coverage*", "__pycache__"
        )
        shutil.copytree(PROJECT, root, ignore=left_out)
        return cls(root)

    def copy(self, root):
        shutil.copytree(self.root, root, symlinks=True)
        return Workspace(root)

    def clone(self, root):
        self.git("clone", "--branch=main", self.root, root)
        return Workspace(root)

    def with_tools(self, venv):
        """Sharing one .venv saves an install."""
        (self.root / ".venv").symlink_to(venv)
        return self

    def solve(self, scorer=RIGHT_SCORER):
        self.write(SCORER, scorer)
        self.write(PICKER, RIGHT_PICKER)
        return self

    def start_all(self):
        """Delete every @todo, as a team may do by hand."""
        for file in self.root.glob("features/**/*.feature"):
            file.write_text(re.sub(r" *@todo\n", "", file.read_text("utf-8")), "utf-8")
        return self

    def start_rules(self, count):
        """Delete the @todo tags of the first few rules that have some."""
        for _ in range(count):
            path = next(path for path in self.features if "@todo" in self.read(path))
            rules = self.read(path).split("  Rule:")
            first = next(place for place, rule in enumerate(rules) if TAG in rule)
            rules[first] = rules[first].replace(TAG, "")
            self.write(path, "  Rule:".join(rules))
        return self

    def with_tags_on_the_rules(self):
        """As a starter of release 1.2 has them."""
        for path in self.start_all().features:
            self.write(path, self.read(path).replace("  Rule:", "  @todo\n  Rule:"))
        return self

    @property
    def features(self):
        files = sorted(self.root.glob("features/**/*.feature"))
        return [file.relative_to(self.root).as_posix() for file in files]

    @property
    def tags_left(self):
        return sum(self.read(path).count("@todo") for path in self.features)

    def run_files(self):
        return run_teams_files(self.root)

    def make(self, *arguments, green=True, **options):
        """Return what it printed. `green` is what its exit status must say."""
        run = self.run("make", *arguments, **options)
        assert green == (run.returncode == 0), run.stdout
        assert "Traceback" not in run.stdout, run.stdout
        return run.stdout

    def start(self, *arguments, **options):
        """Return a make that runs while the test goes on."""
        options = {"stdout": subprocess.PIPE, "encoding": "utf-8"} | options
        return subprocess.Popen(["make", *arguments], cwd=self.root, **options)

    def run(self, *command, stdin="", **env):
        """Return the finished process, with standard error in its `stdout`."""
        return subprocess.run(
            command,
            cwd=self.root,
            env=os.environ | env,
            input=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=600,
        )

    def pytest(self, *arguments):
        return self.run(sys.executable, "-m", "pytest", "-p", "no:hypothesispytest", *arguments)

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
        """Return the place where the text first stands, as path:line."""
        assert text in self.read(path)
        return f"{path}:{self.read(path).partition(text)[0].count(chr(10)) + 1}"


def first_failure(outcome):
    return str(next(iter(outcome.failures.values())))


def is_running(pid):
    try:
        return " Z " not in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return False


def eventually(condition):
    return any(condition() or time.sleep(0.02) for _ in range(1500))
