import shutil
import subprocess
import sys

import pytest

from web.bundler.paths import ROOT


def build_with_only(folder, programs, *arguments):
    for name, script in programs.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    command = [shutil.which("bash"), ROOT / "build.sh", *arguments]
    return subprocess.run(
        command, cwd=folder, env={"PATH": str(folder)}, capture_output=True, text=True, check=False
    )


PYTHON = {"python3": f'exec "{sys.executable}" "$@"'}


@pytest.mark.parametrize(
    ("programs", "named", "remedy"),
    [
        ({}, "Python 3.11 or newer", "python.org"),
        ({"python3": "exit 1"}, "Python 3.11 or newer", "apt install python3"),
        (PYTHON, "`node` is not on PATH", "nodejs.org"),
        (PYTHON | {"node": "echo v22.1.0"}, "`npm` is not on PATH", "apt install nodejs npm"),
        (PYTHON | {"node": "echo v12.22.9", "npm": ""}, "this is v12.22.9", "nodejs.org"),
    ],
)
def test_a_missing_prerequisite_is_named_with_how_to_get_it(tmp_path, programs, named, remedy):
    result = build_with_only(tmp_path, programs)
    assert result.returncode == 1
    assert named in result.stderr
    assert remedy in result.stderr
    assert "Traceback" not in result.stderr


def test_help_needs_nothing_installed(tmp_path):
    result = build_with_only(tmp_path, PYTHON, "--help")
    assert result.returncode == 0
    assert all(word in result.stdout for word in ("serve", "test", "--prebuilt", "--runtime"))


@pytest.mark.parametrize("arguments", [["sevre"], ["--prebiult"], ["serve", "--port", "99999"]])
def test_a_mistyped_argument_is_named(tmp_path, arguments):
    result = build_with_only(tmp_path, PYTHON, *arguments)
    assert result.returncode == 2
    assert arguments[-1] in result.stderr
