import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from tests.support.cli import cli
from tests.support.model_server import ModelServer, calls
from tests.support.paths import ROOT
from tests.support.runs import CAREFUL

# A shell that runs tests in the background leaves Ctrl-C ignored in them.
START = (
    "import signal; signal.signal(2, signal.default_int_handler); import authoring.cli.main as m; m.main()"
)


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_the_same_command_resumes_losing_and_repeating_no_finished_trial(pool, name, status):
    """Three trials finish, and then both workers are left waiting for a reply."""
    waiting, both_waiting = threading.Semaphore(0), 2

    def hang(_):
        waiting.release()
        return calls(*CAREFUL).after(600)

    with ModelServer([calls(*CAREFUL)] * 3 + [hang] * both_waiting + [calls(*CAREFUL)] * 5) as server:
        command = ["run", "cases", *server.flags(), "--num-trials", "4", "--max-concurrency", "2"]
        environment = {**os.environ, "PYTHONPATH": str(ROOT)}
        process = subprocess.Popen(
            [sys.executable, "-c", START, *command], env=environment, stderr=subprocess.PIPE
        )
        try:
            assert all(waiting.acquire(timeout=120) for _ in range(both_waiting))
            assert "Another run is using" in cli(*command).err
            process.send_signal(getattr(signal, name))
            _, said = process.communicate(timeout=60)
        finally:
            process.kill()
        assert process.returncode == status
        assert b"Traceback" not in said
        finished = {path: path.stat().st_mtime_ns for path in Path("runs").glob("*/trials/*")}
        assert len(finished) == 3
        resumed = cli(*command)
    assert (resumed.code, len(server.requests)) == (0, 10)
    assert "5 trials left" in resumed.err
    assert finished == {path: path.stat().st_mtime_ns for path in finished}
    assert cli("score", "runs", "--format", "json").json["pooled"]["trials"] == 8
