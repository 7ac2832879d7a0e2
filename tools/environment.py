"""Making `.venv` from the pinned versions, for `./play` and `./check`.

This runs before anything is installed, so it uses only the standard library, and syntax that an
old Python can still read far enough to say that it is too old.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
IS_NEW_ENOUGH = "import sys; sys.exit(sys.version_info < (3, 11))"


def find_chromium() -> str | None:
    # The headless shell comes first, as it opens a page in a fraction of the time.
    usual = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    names = filter(None, (os.environ.get("MAO_CHROMIUM"), *usual))
    return next(filter(None, map(shutil.which, names)), None)


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def prepare(pins: str) -> None:
    """Install `requirements/<pins>.txt` and the project, unless that has been done already."""
    listed = ROOT / "requirements" / f"{pins}.txt"
    inputs = listed.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    wanted, stamp = hashlib.sha256(inputs).hexdigest(), VENV / f"{pins}.installed"
    if not succeeds(PYTHON, "-c", f"import pip; {IS_NEW_ENOUGH}"):
        _create()
    elif stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing into .venv. This takes a minute, the first time only.", flush=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    for arguments in (["-r", str(listed)], ["--no-deps", "--no-build-isolation", "-e", str(ROOT)]):
        if subprocess.run(pip + arguments).returncode:
            sys.exit("The install failed, as pip says above. Is this computer online?")
    stamp.write_text(wanted)


def _create() -> None:
    others = (shutil.which(f"python3.{minor}") for minor in range(11, 20))
    candidates = filter(None, (sys.executable, *others))
    python = next((one for one in candidates if succeeds(one, "-c", IS_NEW_ENOUGH)), None)
    if python is None:
        sys.exit("Mao Table needs Python 3.11 or later.")
    if subprocess.run([python, "-m", "venv", "--clear", str(VENV)]).returncode:
        sys.exit("Python could not create .venv. On Debian or Ubuntu, install python3-venv.")
