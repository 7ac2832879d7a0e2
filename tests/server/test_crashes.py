"""A short run of the benchmark that kills the server under play."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

BENCHMARK = Path(__file__).parents[2] / "benchmarks" / "crashes.py"


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmark reads /proc")
def test_nothing_is_lost_when_the_server_is_killed():
    sizes = ["--kills=2", "--tables=2", "--play=0.3", "--seed=4", "--limit=120"]
    clocks = ["--grace=60", "--turn=60"]  # so that a busy machine makes nobody late
    run = subprocess.run(
        [sys.executable, BENCHMARK, *sizes, *clocks], capture_output=True, text=True
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert "Traceback" not in run.stderr
    assert re.search(r"updates held against the log +[1-9]", run.stdout)
    assert re.search(r"answered actions sent again +[1-9]", run.stdout)
