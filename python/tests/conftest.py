import os
import subprocess

import pytest


@pytest.fixture
def command(tmp_path, monkeypatch):
    """Runs the program that Cargo built, in a folder of the test's own."""
    monkeypatch.chdir(tmp_path)

    def run(line, code=0):
        done = subprocess.run(
            [os.environ["MAZESMITH"], *line.split()], capture_output=True, check=False
        )
        assert done.returncode == code, done.stderr
        return (done.stderr if code else done.stdout).decode()

    return run
