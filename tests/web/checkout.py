import shutil
import subprocess
import sys

from web.bundler.paths import ROOT


class Checkout:
    """A copy of the project that a test may edit and build."""

    def __init__(self, folder):
        self.folder = folder
        self.site = folder / "build" / "web"
        self.dist = folder / "dist"
        unwanted = shutil.ignore_patterns("node_modules", "__pycache__")
        for name in ("game", "assets", "web"):
            shutil.copytree(ROOT / name, folder / name, ignore=unwanted)
        for name in ("main.py", "build.sh", "pyproject.toml", "README.md", ".gitignore"):
            shutil.copy(ROOT / name, folder / name)

    def start(self, *arguments):
        return subprocess.Popen(
            [sys.executable, "-m", "web.commands", *arguments],
            cwd=self.folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )

    def build(self, *arguments):
        with self.start(*arguments) as process:
            said, _ = process.communicate()
        return process.returncode, said

    def edit(self, name, old, new):
        file = self.folder / name
        text = file.read_text(encoding="utf-8")
        assert old in text
        file.write_text(text.replace(old, new), encoding="utf-8")
