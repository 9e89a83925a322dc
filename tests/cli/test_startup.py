import json
import os
import re
import subprocess
import sys

import pytest

from authoring import __version__
from authoring.cli.commands import COMMANDS
from tests.support import meningitis
from tests.support.cli import cli
from tests.support.paths import ROOT

PROGRAM = """
import json, sys
from authoring.cli.main import main
try:
    main(sys.argv[1:])
except SystemExit as stop:
    print(json.dumps([stop.code or 0, sorted({name.partition(".")[0] for name in sys.modules})]))
"""


@pytest.mark.parametrize("command", ["--help", "validate", "dry-run"])
def test_neither_litellm_nor_textual_is_imported(tmp_path, command):
    arguments = [sys.executable, "-c", PROGRAM, command, meningitis.write(tmp_path)]
    output = subprocess.run(arguments, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    code, modules = json.loads(output.splitlines()[-1])
    assert code == 0 and "authoring" in modules
    assert not {"litellm", "textual"} & set(modules)


@pytest.mark.parametrize("command", [name for names in COMMANDS.values() for name in names])
def test_every_command_has_help(command):
    result = cli(command, "--help")
    assert result.code == 0 and command in result.out
    assert not re.search(r"<(bool|int|float|str|path|list)\b|\.\.\.}", result.out)


def test_version_and_completion():
    assert cli("--version").out == f"carebench-author {__version__}\n"
    assert "completion" in cli("--help").out


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_is_quiet_and_does_not_blame_the_cases(unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    arguments = [sys.executable, "-m", "authoring", "explain", "syntax"]
    environment = {**os.environ, "PYTHONUNBUFFERED": unbuffered}
    done = subprocess.run(
        arguments, cwd=ROOT, env=environment, stdout=writer, stderr=subprocess.PIPE, check=False
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (2, b"")


def test_bars_are_drawn_in_a_narrow_encoding(tmp_path):
    arguments = [sys.executable, "-m", "authoring", "pool", meningitis.write(tmp_path)]
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    assert (
        b"####"
        in subprocess.run(arguments, cwd=ROOT, env=environment, capture_output=True, check=True).stdout
    )
