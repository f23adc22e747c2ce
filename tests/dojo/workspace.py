"""A throw-away copy of the project, used as its users use it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).parents[2]
SCORER = "src/wordle_kata/scorer.py"
PICKER = "src/wordle_kata/picker.py"
ROSTER = "Ann Test <ann@example.test>\nBjörn Test, bjorn@example.test\nCy\n"
NOT_INHERITED = ("GIT_", "MAKE", "MFLAGS", "NO_COLOR", "PYTEST_", "COV_", "COVERAGE_", "PYTHONPATH")


class Workspace:
    def __init__(self, root):
        self.root = root
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(NOT_INHERITED)}
        # No identity and no settings, as on a borrowed laptop.
        self.env |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1", "TZ": "UTC"}
        self.env |= {"PYTHONDONTWRITEBYTECODE": "1", "TERM": "xterm"}

    @classmethod
    def copy_of_project(cls, root):
        left_out = shutil.ignore_patterns(".git", ".venv", "build", "mutants", ".*_cache")
        shutil.copytree(PROJECT, root, ignore=left_out)
        return cls(root)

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
        """With this copy's code and the test run's packages, which spares an install."""
        return self.run(sys.executable, *arguments, PYTHONPATH=str(self.root / "src"), **options)

    def dojo(self, *arguments, **options):
        return self.python("-m", "dojo", *arguments, **options)

    def git(self, *arguments, **options):
        git = self.run("git", *arguments, **options)
        assert git.returncode == 0, git.stdout
        return git.stdout.strip()

    def commit(self, message, author="Test Author <author@example.test>", **env):
        identity = ["-c", "user.name=Test Committer", "-c", "user.email=committer@example.test"]
        self.git("add", "--all")
        self.git(*identity, "commit", "--allow-empty", "--author", author, "-m", message, **env)

    def read(self, path):
        return (self.root / path).read_text("utf-8")

    def write(self, path, content):
        data = content if isinstance(content, bytes) else content.encode()
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_bytes(data)

    def replace(self, path, old, new):
        assert old in self.read(path)
        self.write(path, self.read(path).replace(old, new, 1))

    def line_of(self, path, text):
        """The place where the text first stands, as path:line."""
        return f"{path}:{self.read(path).partition(text)[0].count(chr(10)) + 1}"
