"""Build dojo into the one file that a starter carries."""

import hashlib
import shutil
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from flit_core.buildapi import build_wheel  # type: ignore[import-untyped]

from dojo.support.kit import BESIDE_A_SCORER, DOJO, KIT, NOTE, PACKAGE, STEPS

LEFT_OUT = shutil.ignore_patterns("__pycache__", "starter")
DOJO_PROJECT = Path("tools/dojo/pyproject.toml")


def build_judge(folder: Path, features: str) -> Path:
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
        return folder / str(build_wheel(str(folder)))
